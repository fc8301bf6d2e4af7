"""Finding the lexicon's entries in a field. Tables are cached for each lexicon, so two models never share one."""

from functools import lru_cache

from citeparse.lexicon import WORD, Lexicon, fold

per_lexicon = lru_cache(maxsize=16)
"""Decorates a function that builds tables from a lexicon."""

_UNSPACED = "\u3000"  # the scripts after this character, such as Han, put no spaces between words
_REACH = 80  # the longest that an entry can be in a text


class Cue:
    """An entry found at `text[start:end]`, and the class that it is from."""

    __slots__ = ("end", "kind", "start")

    def __init__(self, start: int, end: int, kind: str) -> None:
        self.start, self.end, self.kind = start, end, kind


class Cues:
    """The entries of some classes, matched as whole words. An entry of several classes counts for the last named."""

    def __init__(self, lexicon: Lexicon, names: tuple[str, ...]) -> None:
        self.kinds = {entry: name for name in names for entry in lexicon.folded(name)}
        runs = [entry.split(" ") for entry in self.kinds if " " in entry]
        self._beginnings = {" ".join(run[:size]) for run in runs for size in range(1, len(run))}
        self.first_words = frozenset(entry.partition(" ")[0] for entry in self.kinds)
        self.last_words = frozenset(entry.rpartition(" ")[2] for entry in self.kinds)
        self.unspaced = tuple(sorted((entry for entry in self.kinds if entry > _UNSPACED), key=len, reverse=True))

    def leading(self, text: str, start: int = 0) -> Cue | None:
        """The longest entry that begins with the first word from this position.

        >>> cue = Cues(Lexicon({"editor_word": ["ed", "ed by"]}), ("editor_word",)).leading("(Ed. by A. Quill)")
        >>> cue.start, cue.end, cue.kind
        (1, 7, 'editor_word')
        """
        said, opening, found = "", start, None
        for word in WORD.finditer(text, start, start + _REACH):
            if said:
                said = f"{said} {word[0].casefold()}"
            else:
                said, opening = word[0].casefold(), word.start()
            if said in self.kinds:
                found = Cue(opening, word.end(), self.kinds[said])
            if said not in self._beginnings:
                break
        return found

    def trailing(self, text: str) -> Cue | None:
        """The longest entry that ends with the last word."""
        words = list(WORD.finditer(text, max(0, len(text) - _REACH)))
        if words and words[-1][0].casefold() in self.last_words:
            for word in words:
                if word[0].casefold() in self.first_words and (kind := self.kinds.get(fold(text[word.start() :]))):
                    return Cue(word.start(), words[-1].end(), kind)
        return None

    def search(self, text: str) -> Cue | None:
        """The first entry in the text."""
        if not self.first_words.isdisjoint(WORD.findall(text.casefold())):
            for word in WORD.finditer(text):
                if word[0].casefold() in self.first_words and (found := self.leading(text, word.start())):
                    return found
        if not text.isascii() and max(text) > _UNSPACED:
            for entry in self.unspaced:
                if (at := text.find(entry)) >= 0:
                    return Cue(at, at + len(entry), self.kinds[entry])
        return None

    def stripped(self, text: str) -> str:
        """The text less a leading entry and the marks after it."""
        found = self.leading(text)
        return text[found.end :].lstrip(" .:") if found else text


@lru_cache(maxsize=512)
def cues(lexicon: Lexicon, *names: str) -> Cues:
    """The entries of these classes."""
    return Cues(lexicon, names)


@lru_cache(maxsize=64)
def words_in(lexicon: Lexicon, *names: str) -> frozenset[str]:
    """Each word of each entry of these classes."""
    return frozenset(word for entry in lexicon.folded(*names) for word in entry.split())
