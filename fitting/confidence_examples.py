"""References with exact tags on which to fit the confidence: rendered ones, and ones that no style would print.

A network is seldom wrong on what it has practised, and real references are full of what it has not. So many of the
renderer's patterns are given a mishap that training does not know.
"""

import random
import re
import string
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby, pairwise

from citeparse.learning.library.patterns import Piece
from citeparse.learning.library.renderer import Pattern, Renderer
from citeparse.learning.library.shelves import Shelves
from citeparse.reference import Span, Tag

Pieces = list[Piece]
_WORDY = ("title", "container-title", "collection-title", "publisher", "publisher-place")
_JOINTS = ((". ", ""), (". ", ""), (", ", ""), (", ", ""), (", ", ""), (" (", ")"), (": ", ""), (" – ", ""))
_CUT_SHORT, _RUN_TOGETHER = 0.02, 0.01


def examples(
    renderer: Renderer, tags: Sequence[Tag], odd: float, rng: random.Random
) -> Iterator[tuple[str, list[Span]]]:
    """Texts and their true spans, of which about the share `odd` have a mishap."""
    plain, mishaps, before = renderer.patterns, Mishaps(renderer.shelves, rng), ""
    drawn = rng.choices(plain, k=renderer.each_pass)
    renderer.patterns = [mishaps.befall(pattern) if rng.random() < odd else pattern for pattern in drawn]
    for tokens, labels in renderer.references(rng):
        text, spans, chance = tokens.text, tokens.tagged([tags[label].name for label in labels]), rng.random()
        if chance < odd * _CUT_SHORT:
            text = text[: rng.choice(tokens.offsets())[1]]
            spans = [Span(start, min(end, len(text)), label) for start, end, label in spans if start < len(text)]
        elif before and chance < odd * (_CUT_SHORT + _RUN_TOGETHER):
            text, spans = f"{text} {before}", [*spans, Span(len(text) + 1, len(text) + 1 + len(before), "note")]
        before = tokens.text
        yield text, spans
    renderer.patterns = plain


class Mishaps:
    def __init__(self, shelves: Shelves, rng: random.Random) -> None:
        self._shelves, self._rng = shelves, rng
        self._kinds: dict[Callable[[Pieces], Pieces], float] = {
            self._added: 3,
            self._swapped: 0.5,
            self._dropped: 1,
            self._repunctuated: 1,
            self._remark: 2.5,
            self._helper: 1.5,
            self._numbered: 1,
        }

    def befall(self, pattern: Pattern) -> Pattern:
        (mishap,) = self._rng.choices(list(self._kinds), list(self._kinds.values()))
        pieces = mishap(list(pattern.pieces))
        return Pattern(pattern.kind, pieces) if len({piece.field for piece in pieces} - {""}) > 1 else pattern

    def _added(self, pieces: Pieces) -> Pieces:
        """A field that the style does not print: a series, a journal's town, the body behind a site."""
        lacking = [field for field in _WORDY[1:] if all(piece.field != field for piece in pieces)]
        field = self._rng.choice(lacking or ["collection-title"])
        return self._inserted(pieces, Piece(self._shelves.value(field, "", self._rng), field))

    def _remark(self, pieces: Pieces) -> Pieces:
        words = self._shelves.value("title", "", self._rng).split()
        return self._inserted(pieces, Piece(" ".join(words[: self._rng.choice((1, 2, 3, 5, 20))]), "note"))

    def _helper(self, pieces: Pieces) -> Pieces:
        """Someone who had a part in the work, after a word that is no cue."""
        word, family = (self._shelves.value(field, "", self._rng).split()[0] for field in ("title", "family"))
        return self._inserted(pieces, Piece(f"{word} {self._rng.choice(string.ascii_uppercase)}. {family}", "note"))

    def _numbered(self, pieces: Pieces) -> Pieces:
        """The bare number of a part."""
        if any(piece.field == "volume" for piece in pieces):
            return self._added(pieces)
        return self._inserted(pieces, Piece(str(self._rng.randint(1, self._rng.choice((4, 30, 300)))), "volume"))

    def _inserted(self, pieces: Pieces, piece: Piece) -> Pieces:
        ends = [run.stop for field, run in _runs(pieces) if field in _WORDY] or [len(pieces)]
        at, (opening, closing) = self._rng.choice(ends), self._rng.choice(_JOINTS)
        if at < len(pieces) and not pieces[at].field and (quote := re.match(r"[.,]?[”»“’\"')]", pieces[at].text)):
            pieces[at : at + 1] = Piece(quote[0].lstrip(".,")), Piece(pieces[at].text[quote.end() :] or " ")
            at += 1
        return [*pieces[:at], Piece(opening), piece, Piece(closing), *pieces[at:]]

    def _swapped(self, pieces: Pieces) -> Pieces:
        pairs = [(one, other) for (_, one), (_, other) in pairwise(_runs(pieces)[1:])]
        if not pairs:
            return pieces
        one, other = self._rng.choice(pairs)
        between = pieces[one.stop : other.start]
        return [*pieces[: one.start], *pieces[other], *between, *pieces[one], *pieces[other.stop :]]

    def _dropped(self, pieces: Pieces) -> Pieces:
        (_, one), (_, other) = self._rng.choice(list(pairwise(_runs(pieces))))
        return [*pieces[: one.start], *pieces[other.start :]]

    def _repunctuated(self, pieces: Pieces) -> Pieces:
        """One mark between all fields, or none at one of the joints."""
        joints, mark = list(pairwise(_runs(pieces))), self._rng.choice((", ", ", ", ". ", " ", " "))
        for (_, one), (_, other) in reversed([self._rng.choice(joints)] if mark == " " else joints):
            pieces[one.stop : other.start] = [Piece(mark)]
        return pieces


def _runs(pieces: Pieces) -> list[tuple[str, slice]]:
    """Each field, and the pieces from its first to its last."""
    placed = [(piece.field, place) for place, piece in enumerate(pieces) if piece.field]
    runs = [(field, [place for _, place in run]) for field, run in groupby(placed, key=lambda pair: pair[0])]
    return [(field, slice(places[0], places[-1] + 1)) for field, places in runs]
