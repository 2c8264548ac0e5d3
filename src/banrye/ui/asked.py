"""The JSON of a request, read field by field. Anything else than the page sends is an error in words."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

from banrye.errors import BanryeError, in_words
from banrye.i18n import _

Word = TypeVar("Word", bound=str)


class FieldError(BanryeError):
    """The page shows it beside the `field` of its form."""

    def __init__(self, field: str, message: str) -> None:
        super().__init__(message)
        self.field = field


@contextmanager
def about(field: str) -> Iterator[None]:
    try:
        yield
    except FieldError:
        raise
    except (BanryeError, OSError) as error:
        raise FieldError(field, in_words(error)) from None


class Asked:
    def __init__(self, fields: object, name: str = "") -> None:
        if not isinstance(fields, dict):
            raise _wrong(name or "{}")
        self._fields = fields

    @classmethod
    def from_json(cls, body: bytes) -> Asked:
        try:
            return cls(json.loads(body))
        except (ValueError, RecursionError):
            raise _wrong("{}") from None

    def text(self, key: str) -> str:
        """Empty where it is missing. JSON can spell a NUL and half a letter, which no text file may hold."""
        value = self._fields.get(key) or ""
        if not isinstance(value, str):
            raise _wrong(key)
        return value.replace("\0", "").encode(errors="replace").decode()

    def number(self, key: str) -> int:
        value = self._fields.get(key, -1)
        if not isinstance(value, int):
            raise _wrong(key)
        return value

    def one_of(self, key: str, words: Sequence[Word]) -> Word:
        for word in words:
            if word == self._fields.get(key):
                return word
        raise _wrong(key)

    def part(self, key: str) -> Asked:
        return Asked(self._fields.get(key) or {}, key)


def _wrong(key: str) -> BanryeError:
    return BanryeError(_("`{key}` is missing or of the wrong type").format(key=key))
