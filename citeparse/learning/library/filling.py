"""Filling a pattern's slots with other values, and adding what writers type but CSL does not print."""

import random
import re

from citeparse.learning.library.patterns import Piece
from citeparse.learning.library.shelves import SWAPPED
from citeparse.learning.library.variation import Variation
from citeparse.reference import Record

_MONTH_AND_YEAR = re.compile(r"([^\W\d]{3,}\.?),? (\d{4})")
_BRACKETS = (("[", "] "), ("[", "] "), ("", ". "), ("(", ") "), ("", " "), ("", ") "))


def filled(pattern: list[Piece], donor: Record, variation: Variation, rng: random.Random) -> list[Piece]:
    pieces, values = [], dict[str, str]()
    for piece in pattern:
        if piece.slot in SWAPPED or piece.slot in ("family", "organisation"):
            value = values.setdefault(piece.text, variation.value(piece.slot, donor) or piece.text)
            shouted = piece.text.isupper() and (piece.slot == "family" or len(piece.text) > 12)
            piece = piece._replace(text=value.upper() if shouted else value)
        elif piece.slot == "issued":
            piece = piece._replace(text=_date(piece.text, donor["type"], rng))
        elif not piece.field and piece.text[:2] in ("”,", "”.") and rng.random() < 0.6:
            piece = Piece(piece.text[1::-1] + piece.text[2:])  # the American way, which citeproc-py lacks
        pieces.append(piece)
        if piece.slot == "title" and donor["type"] == "book" and rng.random() < 0.03:
            pieces += [Piece(", "), Piece(variation.volume_count(), "volume")]
    if pieces[0].field == "author" and rng.random() < 0.012:
        pieces = [Piece(variation.dash(), "author"), *_after_authors(pieces)]
    return _renumbered(pieces, rng)


def _after_authors(pieces: list[Piece]) -> list[Piece]:
    end = next(index for index, piece in enumerate(pieces) if piece.field not in ("", "author"))
    gap = "" if pieces[end - 1].field else pieces[end - 1].text.lstrip()
    return [Piece(gap if gap[:1] in (".", ",", ":") else f". {gap}"), *pieces[end:]]


def _date(text: str, kind: str, rng: random.Random) -> str:
    if len(text) == 4 and text.isdigit() and rng.random() < 0.07:
        if kind != "book" or rng.random() < 0.6:
            return text + rng.choice("aabbc")
        return text + rng.choice("-–/") + str(int(text) + rng.randint(1, 9))[rng.choice((0, 2)) :]
    if kind == "paper-conference" and (found := _MONTH_AND_YEAR.fullmatch(text)) and rng.random() < 0.5:
        first = rng.randint(1, 24)
        days = f"{first}{rng.choice('-–')}{first + rng.randint(1, 5)}"
        return rng.choice((f"{days} {found[1]} {found[2]}", f"{found[1]} {days}, {found[2]}"))
    return text


def _renumbered(pieces: list[Piece], rng: random.Random) -> list[Piece]:
    """Every rendering is the first of its list. Many lose their number, and a few gain one."""
    first, second, *_ = (index for index, piece in enumerate(pieces) if piece.field)
    if pieces[first].field == "citation-number":
        if rng.random() < 0.5:
            return pieces[second:]
        before, rest = pieces[:first], pieces[first + 1 :]
    elif rng.random() < 0.04:
        opening, closing = rng.choice(_BRACKETS)
        before, rest = [Piece(opening)], [Piece(closing), *pieces]
    else:
        return pieces
    name = next((piece.text for piece in pieces if piece.slot == "family"), "")
    keyed = name and before == [Piece("[")] and rng.random() < 0.25
    label = _key(name, rng) if keyed else str(rng.randint(1, rng.choice((30, 200))))
    return [*before, Piece(label, "citation-number"), *rest]


def _key(name: str, rng: random.Random) -> str:
    """A label of the kinds that LaTeX makes."""
    year = str(rng.randint(1950, 2029))
    short = (name[:3] + year[2:], name[:4].upper() + year[2:], f"{name[:3].upper()}+{year[2:]}", name[:2].upper())
    return rng.choice((*short, f"{name} {year}", f"{name} et al., {year}", f"{name}({year})"))
