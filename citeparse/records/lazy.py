"""Regular expressions that are compiled when first used, so that one reference does not pay for every script's."""

import re
from typing import Any, cast


class _LazyPattern:
    def __init__(self, source: str, flags: int) -> None:
        self._source, self._flags = source, flags

    def __getattr__(self, name: str) -> Any:
        method = getattr(re.compile(self._source, self._flags), name)
        setattr(self, name, method)  # later calls go straight to the compiled pattern
        return method


def pattern(source: str, flags: int = 0) -> re.Pattern[str]:
    """Like `re.compile`, but put off until a method is called."""
    return cast("re.Pattern[str]", _LazyPattern(source, flags))
