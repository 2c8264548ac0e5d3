"""Every way to change an input.

`vary` makes one bold change by a format, and its result is valid. So are those of the finer `moves`, of
`editable` and of `growing`, which only a guided search imports. The others go by tokens alone, so they need
no format; their results stay close to the input, and many are invalid.
"""

from banrye.formats.vary.fields import vary
from banrye.formats.vary.tokens import grafted, nudged, planted, substituted

__all__ = ["grafted", "nudged", "planted", "substituted", "vary"]
