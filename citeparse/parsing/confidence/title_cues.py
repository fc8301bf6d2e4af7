"""A cue word for one field that stands inside another, where the network took it for part of a title."""

import re

from citeparse.lexicon import Lexicon
from citeparse.records.lazy import pattern
from citeparse.reference import Doubt, Record

TITLES = {"book": "title", "chapter": "container-title"}  # an article's title may well name a part
_CODES = {"volume": "volume-in-title", "editor": "editor-in-title"}


class TitleCues:
    def __init__(self, lexicon: Lexicon) -> None:
        volume, editor = (_any_of(lexicon, name) for name in ("volume_word", "editor_word"))
        self._pattern = pattern(
            rf"[.,:(] ?(?:(?P<volume>{volume}\.? (?:[0-9]{{1,3}}|[IVX]+)\b)|(?P<editor>{editor}[.:]? [A-Z]))"
        )

    def __call__(self, record: Record) -> tuple[Doubt, ...]:
        """For a book or a chapter.

        >>> cues = TitleCues(Lexicon({"volume_word": ["vol"], "editor_word": ["eds"]}))
        >>> [doubt.reason for doubt in cues({"type": "book", "title": "Tides, Vol. 2: The North Sea"})]
        ['holds what may be the number of a volume']
        """
        variable = TITLES.get(record["type"], "title")
        found = self._pattern.search(record.get(variable, ""))
        if not found or not found.lastgroup or found.lastgroup in record:
            return ()
        return (Doubt(_CODES[found.lastgroup], field=variable),)


def _any_of(lexicon: Lexicon, name: str) -> str:
    """A pattern for the words of a class, less those of one letter, which are more often initials."""
    words = sorted(re.escape(word) for word in lexicon.folded(name) if len(word) > 1)
    return f"(?i:{'|'.join(words) or '(?!)'})"
