"""The model's command, and one file that it is asked for until that will do."""

from __future__ import annotations

import re
import threading
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Literal, TypeVar

from banrye import i18n
from banrye.errors import BanryeError
from banrye.i18n import _
from banrye.learning.model import prompts
from banrye.running.commands import CommandLimits, CommandRun, run_command

Asked = Literal["format", "reference", "checker", "validator"]  # the values of BANRYE_ASKS
T = TypeVar("T")

PROMPTS_A_FILE = 3
_REPLY_MEGABYTES = 1
_FILE_CHARACTERS = 50_000
_SILENCES_A_REPLY = 5  # a reply that keeps coming gets so many times as long as a silent one
_FENCE = re.compile(r"( *)(`{3,}(?=[^`]*$)|~{3,})(.*)")


class NoReply(BanryeError):
    """The command failed. Asking it again would only fail again."""


class Unfit(BanryeError):
    """What the model wrote will not do. The message is for the model, and in the end for the user."""


class LanguageModel:
    """Prompts of different kinds run at once. Those of one kind take turns, as a command may keep notes."""

    def __init__(
        self, command: str, folder: Path, seconds: float, tell: Callable[[Asked, bool], None]
    ) -> None:
        """`tell` hears of each prompt, and whether it is for a correction."""
        self._command, self._folder, self._tell = command, folder, tell
        self._limits = CommandLimits(seconds, _SILENCES_A_REPLY * seconds, _REPLY_MEGABYTES << 20)
        self._stopped = threading.Event()
        self._failures: dict[Asked, NoReply] = {}
        self._lanes: defaultdict[Asked, ThreadPoolExecutor] = defaultdict(
            lambda: ThreadPoolExecutor(1, initializer=i18n.speak, initargs=(i18n.language(),))
        )
        self.asked: list[Asked] = []

    def ask(self, asked: Asked, prompt: str, is_correction: bool) -> Future[str]:
        return self._lanes[asked].submit(self._reply, asked, prompt, is_correction)

    def stop(self) -> None:
        self._stopped.set()

    def close(self) -> None:
        self.stop()
        for lane in self._lanes.values():
            lane.shutdown(cancel_futures=True)

    def _reply(self, asked: Asked, prompt: str, is_correction: bool) -> str:
        if asked not in self._failures:
            self.asked.append(asked)
            self._tell(asked, is_correction)
            given, variables = prompt.encode(errors="replace"), {"BANRYE_ASKS": asked}
            run = run_command(
                self._command, given, variables, self._folder, self._limits, self._stopped.is_set
            )
            if run.ending == "exit" and not run.status:
                return run.output.decode("utf-8-sig", errors="replace")
            self._failures[asked] = NoReply(self._failure(run))
        raise self._failures[asked]

    def _failure(self, run: CommandRun) -> str:
        if run.ending == "flood":
            return _("the model printed more than {limit} MB").format(limit=_REPLY_MEGABYTES)
        if run.ending == "exit":
            said = run.errors.decode(errors="replace").strip().splitlines()[-3:]
            ending = _("the model's command failed with exit code {status}").format(status=run.status)
            return "\n".join([ending, *(line[-200:] for line in said)])
        message = _(
            "the model timed out after {seconds:g} s; modelSeconds in your settings.yaml gives it longer"
        )
        return message.format(
            seconds=self._limits.silence if run.ending == "silence" else self._limits.seconds
        )


class Order:
    """One file. It is asked for at once, so that the model works while other files are tried."""

    def __init__(self, model: LanguageModel, asked: Asked, prompt: str) -> None:
        self._model, self._prompt, self._left = model, prompt, PROMPTS_A_FILE - 1
        self.asked: Asked = asked
        self._reply, self._text = model.ask(asked, prompt, False), ""

    def fit(self, test: Callable[[str], T]) -> T:
        """What `test` makes of the first reply that it does not find Unfit."""
        while True:
            try:
                self._text = ""
                self._text = last_block(self._reply.result())
                return test(self._text)
            except Unfit as fault:
                if not self.has_prompts_left:
                    raise
                self.send_back(str(fault))

    @property
    def has_prompts_left(self) -> bool:
        return self._left > 0

    def send_back(self, fault: str) -> None:
        self._left -= 1
        self._reply = self._model.ask(self.asked, prompts.again(self._prompt, self._text, fault), True)


def last_block(reply: str) -> str:
    """As in Markdown, a block ends at a fence no shorter than its first, or with the reply."""
    block: list[str] = []
    lines: list[str] = []
    opening = None
    for line in re.split(r"\r\n?|\n", reply):
        fence = _FENCE.fullmatch(line)
        if not opening:
            opening, lines = fence, []
        elif fence and fence[2].startswith(opening[2]) and not fence[3].strip():
            opening, block = None, lines
        else:
            lines.append(line.removeprefix(opening[1]))
    if opening and "".join(lines).strip():
        block = lines
    text = "\n".join(block).strip("\n")
    if not text.strip():
        raise Unfit(_("The reply has no fenced block with a file in it."))
    if len(text) > _FILE_CHARACTERS or "\0" in text:
        raise Unfit(
            _("The file must be text of at most {limit:,} characters.").format(limit=_FILE_CHARACTERS)
        )
    return text + "\n"
