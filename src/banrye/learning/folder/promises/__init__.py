"""Moved to `learning/guessing/`."""

from banrye.learning.guessing import proposals

__all__ = ["proposals"]
