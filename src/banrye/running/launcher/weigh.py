"""Running a program whose memory limit is too small for `wait4` to measure."""

from __future__ import annotations

from . import fresh, ptrace

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .protocol import Ending


class WeighRunner(fresh.FreshRunner):
    def run(self, args: list[str]) -> Ending:
        pid = fresh.fork_child(())
        if not pid:
            ptrace.call(ptrace.TRACEME, 0)  # where a system forbids it, the program runs all the same
            fresh.execute(self.launch["command"] + args, self.launch["environment"])
        self.supervisor.follow(pid, self.launch)
        return self.supervisor.finish(*ptrace.wait_and_weigh(pid))


RUNNER = WeighRunner
