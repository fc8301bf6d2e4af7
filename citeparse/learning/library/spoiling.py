"""The damage that real references suffer from PDF extraction, OCR and typing. Each piece keeps its field."""

import random
import re
import unicodedata
from collections.abc import Callable

from citeparse.learning.library.patterns import Piece

_MISREAD = {
    "l": "1I",
    "i": "lí",
    "I": "l1",
    "1": "lI",
    "0": "O",
    "O": "0",
    "e": "c",
    "c": "e",
    "m": ["rn"],
    "n": "u",
    "u": "n",
}
_LOOSE_ACCENTS = str.maketrans("\u0301\u0300\u0308\u0302\u0303", "´`¨ˆ˜")
_MARKS = (".", ",", ",", ";", ":", "", "", " -", ". –")
_SPACED_MARK = re.compile(r"[.,:;](?= |$)")
_QUOTES = ('""', "''", "“”", "‘’", "«»", "„“", "»«")
_NUMBERS = {"issued", "accessed", "volume", "issue", "page", "citation-number"}


def spoil(pieces: list[Piece], rng: random.Random) -> list[Piece]:
    """One to three kinds of damage."""
    pieces = list(pieces)
    for damage in rng.choices(_DAMAGES, _WEIGHTS, k=rng.choice((1, 1, 2, 3))):
        damage(pieces, rng)
    return pieces


def _change_one(
    pieces: list[Piece], rng: random.Random, fits: Callable[[Piece], object], change: Callable[[str], str]
) -> None:
    if places := [index for index, piece in enumerate(pieces) if fits(piece)]:
        index = rng.choice(places)
        pieces[index] = pieces[index]._replace(text=change(pieces[index].text))


def _at_a_letter(edit: Callable[[str, random.Random], str]) -> Callable[[list[Piece], random.Random], None]:
    """Damage that turns one character of a field into other text."""

    def damage(pieces: list[Piece], rng: random.Random) -> None:
        def change(text: str) -> str:
            at = rng.randrange(1, len(text) - 1)
            return text[:at] + edit(text[at], rng) + text[at + 1 :]

        _change_one(
            pieces, rng, lambda piece: len(piece.text) > 4 and piece.field and piece.field not in _NUMBERS, change
        )

    return damage


def _other_mark(pieces: list[Piece], rng: random.Random) -> None:
    """A slip in the punctuation between two fields."""
    _change_one(
        pieces,
        rng,
        lambda piece: not piece.field and _SPACED_MARK.search(piece.text),
        lambda text: _SPACED_MARK.sub(rng.choice(_MARKS), text, count=1),
    )


def _lost_space(pieces: list[Piece], rng: random.Random) -> None:
    _change_one(
        pieces, rng, lambda piece: re.search(r"[.,:;)] ", piece.text), lambda text: re.sub(r"([.,:;)]) ", r"\1", text)
    )


def _spaced_marks(pieces: list[Piece], rng: random.Random) -> None:
    marks = re.compile(rng.choice((r"([:;])", r"([,:;])", r"([-–])", r"([()])", r"([.,:;])")))
    pieces[:] = [
        piece if piece.field in ("URL", "DOI") else piece._replace(text=marks.sub(r" \1 ", piece.text))
        for piece in pieces
    ]


def _other_quotes(pieces: list[Piece], rng: random.Random) -> None:
    table = str.maketrans("“”", rng.choice(_QUOTES)) if rng.random() < 0.8 else str.maketrans("", "", "“”")
    pieces[:] = [piece._replace(text=piece.text.translate(table)) for piece in pieces]


def _loose_accents(pieces: list[Piece], _: random.Random) -> None:
    pieces[:] = [
        piece._replace(text=unicodedata.normalize("NFD", piece.text).translate(_LOOSE_ACCENTS)) for piece in pieces
    ]


def _broken_address(pieces: list[Piece], rng: random.Random) -> None:
    def change(text: str) -> str:
        at = rng.choice([found.end() for found in re.finditer(r"[/.\-_]", text)] or [0])
        return f"{text[:at]} {text[at:]}"

    _change_one(pieces, rng, lambda piece: piece.slot in ("URL", "DOI"), change)


def _other_ending(pieces: list[Piece], rng: random.Random) -> None:
    ending = pieces.pop().text.rstrip(". ") if not pieces[-1].field else ""
    pieces.append(Piece(ending + rng.choice(("", "", "", ";", ","))))


_DAMAGES, _WEIGHTS = zip(
    (_other_mark, 30),
    (_other_ending, 20),
    (_lost_space, 8),
    (_spaced_marks, 5),
    (_other_quotes, 12),
    (_loose_accents, 2),
    (_broken_address, 8),
    (_at_a_letter(lambda letter, rng: rng.choice(_MISREAD.get(letter, letter))), 8),
    (_at_a_letter(lambda letter, rng: letter + rng.choice(("- ", "-", " ")) if letter.isalpha() else letter), 8),
    (_at_a_letter(lambda letter, rng: rng.choice(("", letter * 2))), 6),
    strict=True,
)
