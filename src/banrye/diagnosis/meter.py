"""How long an experiment has worked, on the diagnosis's clock, which leaves out waiting for a core."""

from __future__ import annotations

from banrye.finder.effort import Allowance


class Meter:
    def __init__(self, backstop: Allowance) -> None:
        self.backstop, self._began = backstop, backstop.clock()

    @property
    def spent(self) -> float:
        return self.backstop.clock() - self._began

    def until(self, seconds: float) -> Allowance:
        """It ends where `past` would say so."""
        return self.backstop._replace(deadline=min(self.backstop.deadline, self._began + seconds))

    def past(self, seconds: float) -> bool:
        return self.spent >= seconds or self.backstop.expired
