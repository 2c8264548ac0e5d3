"""The remote's page: a remote to try, the routes on a number line, and the best one replayed."""

from __future__ import annotations

from banrye.explain.remote import RemoteExplanation
from banrye.i18n import _
from banrye.views.explanation import remote_wording as wording
from banrye.views.explanation.page import number_line
from banrye.views.numbers import short
from banrye.views.page.document import assemble

REPLAY_FRAMES = 12
LABEL_WIDTH = 9


def remote_page(remote: RemoteExplanation, title: str, source: str | None) -> str:
    origins = [remote.origin(each.route) for each in remote.candidates if each.route]
    positions = number_line.positions([remote.target, *origins])
    return assemble(
        __package__,
        "remote.html",
        title=title,
        source=source,
        styles=["remote.css"],
        scripts=["remote.js"],
        context={
            "remote": remote,
            "text": _template_text(remote),
            "routes": [
                {
                    "name": wording.way_name(remote, each.way),
                    "costs": list(zip(wording.cost_labels(), wording.costs(each.route), strict=True)),
                    "wins": remote.wins(each),
                    "origin": positions[remote.origin(each.route)] if each.route else None,
                    "steps": wording.steps(each.route) if each.route else "",
                }
                for each in remote.candidates
            ],
            "target_position": positions[remote.target],
            "stops": [(short(channel, LABEL_WIDTH), position) for channel, position in positions.items()],
            "buttons": wording.buttons(remote.best),
            "remarks": wording.remarks(remote),
        },
        data={
            "text": _script_text(),
            "start": str(remote.start),
            "target": str(remote.target),
            "fewest": str(remote.best.presses),
            "stops": [[str(channel), position] for channel, position in positions.items()],
            "replay": [
                [frame.button, str(frame.channel), str(frame.presses)]
                for frame in remote.replay(REPLAY_FRAMES)
            ],
        },
    )


def _template_text(remote: RemoteExplanation) -> dict[str, str]:
    return {
        "headline": wording.headline(remote),
        "broken_digits": wording.broken_digits(remote),
        "routes_heading": wording.routes_heading(),
        "why": wording.why_these_routes(),
        "buttons_heading": wording.buttons_heading(),
        "nothing_to_press": wording.nothing_to_press(),
        "try_heading": _("Try it yourself"),
        "remote": _("Remote control"),
        "broken_button": _("{digit}, broken"),
        "up": _("Channel up"),
        "down": _("Channel down"),
        "channel": _("Channel"),
        "target": _("Target"),
        "presses": _("Presses"),
        "fewest": _("Fewest"),
        "restart": _("Start again"),
        "replay": _("Replay the best route"),
        "remote_keys": _("Keyboard: the digits, + and −, and Esc to start again."),
        "best": _("best"),
        "line": _("The routes on a number line, not to scale. The triangle is the channel now showing."),
    }


def _script_text() -> dict[str, str]:
    return {
        "begin": _("Reach channel {target}. Digits pressed in a row make one channel number."),
        "already": wording.nothing_to_press(),
        "progress": _("On channel {channel}. Presses so far: {presses}."),
        "floor": _("There is no channel below 0, and that press still counts."),
        "broken": _("Button {digit} is broken."),
        "perfect": _("You reached channel {target} in the fewest presses possible: {presses}."),
        "slower": _(
            "You reached channel {target}. Presses: {presses}, which is {extra} more than the fewest."
        ),
        "replaying": _("Replaying the best route…"),
        "replayed": _("That was the best route. Presses: {presses}."),
    }
