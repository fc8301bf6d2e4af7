"""Alignment: which words of a reference print which value of its work's record. It knows nothing of styles."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import accumulate

from rapidfuzz import fuzz
from rapidfuzz.distance import LCSseq

from citeparse.bibliography.identity.folding import fold, squash
from citeparse.bibliography.identity.profile import year_of
from citeparse.bibliography.identity.vocabulary import FUNCTION_WORDS
from citeparse.formats.variables import Name
from citeparse.reference import Record
from citeparse.text.tokens import Tokens

_ROLES = ("author", "editor", "translator")
_PHRASES = ("title", "container-title", "collection-title", "publisher", "publisher-place")
_NUMBERS = ("page", "issued", "volume", "issue")
VARIABLES = ("DOI", "URL", *_PHRASES, *_ROLES, *_NUMBERS)

_NEARLY, _SHORTEST_INEXACT = 88, 20  # the similarity, in percent, of a value with a slip; and its letters
_MOST_INITIALS = 3  # in one word


def align(tokens: Tokens, record: Record) -> list[str | None] | None:
    """The variable that each word prints, if it prints one. None if two numbers cannot be told apart.

    >>> from citeparse.text.tokens import tokenize
    >>> align(tokenize("1999 / Tides by Voss I"), {"title": "Tides", "author": [{"family": "Voss", "given": "Ida"}]})
    [None, 'title', None, 'author', 'author']
    """
    alignment = _Alignment(tokens)
    for variable in ("DOI", "URL"):
        alignment.find_address(variable, squash(record.get(variable, "")))
    # The longest values go first, since a short one may also stand inside them.
    alignment.find_phrase("title", record.get("title", ""))
    for variable in ("container-title", "container-title-short"):
        if alignment.find_phrase("container-title", record.get(variable, "")):
            break
    else:
        alignment.find_abbreviation("container-title", record.get("container-title", ""))
    for role in _ROLES:
        for name in record.get(role, ()):
            alignment.find_name(role, name)
    for variable in ("collection-title", "publisher", "publisher-place"):
        alignment.find_phrase(variable, record.get(variable, ""))
    numbers = {name: re.findall(r"[^\W\d_]+|\d+", fold(str(record.get(name, "")))) for name in _NUMBERS}
    numbers["issued"] = [str(year)] if (year := year_of(record.get("issued"))) else []
    if not numbers["volume"]:  # a journal's only number is its issue in one source, and its volume in the next
        del numbers["issue"]
    return alignment.variables if alignment.find_numbers(numbers) else None


class _Alignment:
    """Each word is given to one value at most."""

    def __init__(self, tokens: Tokens) -> None:
        self._tokens, self._words = tokens, list(map(squash, tokens.words))
        self._starts = [0, *accumulate(map(len, self._words))]  # in the letters of all the words, run together
        self.variables: list[str | None] = [None] * len(tokens)

    def find_address(self, variable: str, address: str) -> None:
        for index, word in enumerate(self._words):
            if address and address.removeprefix("https").removeprefix("http") in word and self._is_free(index):
                self.variables[index] = variable

    def find_phrase(self, variable: str, phrase: str) -> bool:
        """Whole, or with a slip, or without its subtitle."""
        whole, main = squash(phrase), squash(re.split(r"[:(]", phrase)[0])
        return any(self._take(variable, found) for found in (self._exact(whole), self._near(phrase), self._exact(main)))

    def find_abbreviation(self, variable: str, name: str) -> None:
        """The longest run of words that shorten those of the name, in order; or else its acronym."""
        telling = [word for word in fold(name).split() if word not in FUNCTION_WORDS]
        runs = [self._shortening(start, telling) for start in range(len(self._words))]
        if (run := max(runs, key=len)) and 2 * len(run) > len(telling):
            self._take(variable, [run])
        elif len(telling) > 2:
            self._take(variable, self._exact("".join(word[0] for word in telling)))

    def find_name(self, role: str, name: Name) -> None:
        """Its family name, with the given names, initials and particles on either side."""
        others = fold(" ".join(str(part) for key, part in name.items() if key not in ("family", "literal"))).split()
        found = self._exact(squash(name.get("family") or name.get("literal", "")))
        self._take(role, sorted((self._widened(run, others) for run in found), key=len, reverse=True))

    def find_numbers(self, numbers: dict[str, list[str]]) -> bool:
        """A value that can stand in one place only takes it, which may settle another. False if some stay unsettled."""
        waiting = {variable: parts for variable, parts in numbers.items() if parts}
        while True:
            places = {variable: self._places(variable, parts) for variable, parts in waiting.items()}
            rivals = [runs[0] for runs in places.values() if runs]
            settled = [variable for variable, runs in places.items() if len(runs) == 1 and rivals.count(runs[0]) == 1]
            if not settled:
                return len(rivals) == len(set(rivals))
            self._take(settled[0], places[settled[0]])
            del waiting[settled[0]]

    def _places(self, variable: str, parts: list[str]) -> list[range]:
        """A range of pages may be printed as 318-326, 318-26 or 318."""
        forms = [parts]
        if variable == "page" and len(parts) == 2 and parts[0].isdigit():
            last = parts[0][: -len(parts[1])] + parts[1]
            forms = [*([parts[0], last[cut:]] for cut in range(len(last))), parts[:1]]
        for form in forms:
            if runs := [run for run in self._exact("".join(form)) if len(run) <= len(form)]:
                return runs
        if variable == "issued":  # 2020a
            lettered = (index for index, word in enumerate(self._words) if word.rstrip("abcdefgh") == parts[0])
            return [range(index, index + 1) for index in lettered if self._is_free(index)]
        return []

    def _exact(self, letters: str) -> list[range]:
        runs = []
        for start in range(len(self._words)) if letters else ():
            end = bisect_left(self._starts, self._starts[start] + len(letters))
            if letters.startswith(self._words[start]) and "".join(self._words[start:end]) == letters:
                runs.append(range(start, end))
        return [run for run in runs if all(map(self._is_free, run))]

    def _near(self, phrase: str) -> list[range]:
        """It begins and ends with words of the phrase, so that a shortened one does not take in its neighbours."""
        letters, text = squash(phrase), "".join(self._words)
        found = len(letters) >= _SHORTEST_INEXACT and fuzz.partial_ratio_alignment(letters, text, score_cutoff=_NEARLY)
        if not found:
            return []
        first, end = bisect_right(self._starts, found.dest_start) - 1, bisect_left(self._starts, found.dest_end)
        blocks = LCSseq.opcodes(fold(phrase).split(), self._words[first:end]).as_matching_blocks()[:-1]
        run = range(first + blocks[0].b, first + blocks[-1].b + blocks[-1].size) if blocks else range(0)
        return [run] if all(map(self._is_free, run)) else []

    def _shortening(self, start: int, telling: list[str]) -> range:
        end = start
        remaining = iter(telling)
        for index in range(start, len(self._words)):
            word = self._words[index]
            if not (word and self._is_free(index)):
                break
            if word in FUNCTION_WORDS and len(word) > 1 and index > start:
                continue
            if not any(_shortens(word, full) for full in (remaining if index > start else [next(remaining, "")])):
                break
            end = index + 1
        return range(start, end)

    def _widened(self, run: range, others: list[str]) -> range:
        """Each part of a name is printed once, so a neighbour's initial is not taken as well."""
        start, end, unused = run.start, run.stop, list(others)
        while start > 0 and self._is_free(start - 1) and self._uses(start - 1, unused):
            start -= 1
        while end < len(self._words) and self._is_free(end) and self._uses(end, unused):
            end += 1
        return range(start, end)

    def _uses(self, index: int, unused: list[str]) -> bool:
        """Whether the word is one of those parts, or stands for some. If so, they are taken off the list."""
        word, initials = self._words[index], "".join(part[0] for part in unused)
        if word in unused:
            unused.remove(word)
        elif self._tokens.words[index].isupper() and len(word) <= _MOST_INITIALS and word in initials:
            del unused[initials.index(word) : initials.index(word) + len(word)]
        elif self._tokens.words[index].istitle() and word[:1] in unused:  # the record has only the initial
            unused.remove(word[0])
        else:
            return False
        return True

    def _is_free(self, index: int) -> bool:
        return self.variables[index] is None

    def _take(self, variable: str, runs: Sequence[range]) -> bool:
        """Give the first of the runs to the variable, if there is one."""
        run = runs[0] if runs else range(0)
        for index in run:
            self.variables[index] = variable
        return bool(run)


def _shortens(word: str, full: str) -> bool:
    """As "Natl" does "National". Either may be the shorter."""
    return word[:1] == full[:1] and LCSseq.similarity(word, full) == min(len(word), len(full))
