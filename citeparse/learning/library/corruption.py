"""The damage that real references suffer from PDF extraction, OCR and typing. Each fragment keeps its field."""

import random
import re
import unicodedata
from collections.abc import Callable

from citeparse.learning.library.templates import Fragment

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


def corrupt(fragments: list[Fragment], rng: random.Random) -> list[Fragment]:
    """One to three kinds of damage."""
    fragments = list(fragments)
    for damage in rng.choices(_DAMAGES, _WEIGHTS, k=rng.choice((1, 1, 2, 3))):
        damage(fragments, rng)
    return fragments


def _change_one(
    fragments: list[Fragment], rng: random.Random, fits: Callable[[Fragment], object], change: Callable[[str], str]
) -> None:
    if places := [index for index, fragment in enumerate(fragments) if fits(fragment)]:
        index = rng.choice(places)
        fragments[index] = fragments[index]._replace(text=change(fragments[index].text))


def _at_a_letter(edit: Callable[[str, random.Random], str]) -> Callable[[list[Fragment], random.Random], None]:
    """Damage that turns one character of a field into other text."""

    def damage(fragments: list[Fragment], rng: random.Random) -> None:
        def change(text: str) -> str:
            at = rng.randrange(1, len(text) - 1)
            return text[:at] + edit(text[at], rng) + text[at + 1 :]

        _change_one(
            fragments,
            rng,
            lambda fragment: len(fragment.text) > 4 and fragment.field and fragment.field not in _NUMBERS,
            change,
        )

    return damage


def _other_mark(fragments: list[Fragment], rng: random.Random) -> None:
    """A slip in the punctuation between two fields."""
    _change_one(
        fragments,
        rng,
        lambda fragment: not fragment.field and _SPACED_MARK.search(fragment.text),
        lambda text: _SPACED_MARK.sub(rng.choice(_MARKS), text, count=1),
    )


def _lost_space(fragments: list[Fragment], rng: random.Random) -> None:
    _change_one(
        fragments,
        rng,
        lambda fragment: re.search(r"[.,:;)] ", fragment.text),
        lambda text: re.sub(r"([.,:;)]) ", r"\1", text),
    )


def _spaced_marks(fragments: list[Fragment], rng: random.Random) -> None:
    marks = re.compile(rng.choice((r"([:;])", r"([,:;])", r"([-–])", r"([()])", r"([.,:;])")))
    fragments[:] = [
        fragment if fragment.field in ("URL", "DOI") else fragment._replace(text=marks.sub(r" \1 ", fragment.text))
        for fragment in fragments
    ]


def _other_quotes(fragments: list[Fragment], rng: random.Random) -> None:
    table = str.maketrans("“”", rng.choice(_QUOTES)) if rng.random() < 0.8 else str.maketrans("", "", "“”")
    fragments[:] = [fragment._replace(text=fragment.text.translate(table)) for fragment in fragments]


def _loose_accents(fragments: list[Fragment], _: random.Random) -> None:
    fragments[:] = [
        fragment._replace(text=unicodedata.normalize("NFD", fragment.text).translate(_LOOSE_ACCENTS))
        for fragment in fragments
    ]


def _broken_address(fragments: list[Fragment], rng: random.Random) -> None:
    def change(text: str) -> str:
        at = rng.choice([found.end() for found in re.finditer(r"[/.\-_]", text)] or [0])
        return f"{text[:at]} {text[at:]}"

    _change_one(fragments, rng, lambda fragment: fragment.slot in ("URL", "DOI"), change)


def _other_ending(fragments: list[Fragment], rng: random.Random) -> None:
    ending = fragments.pop().text.rstrip(". ") if not fragments[-1].field else ""
    fragments.append(Fragment(ending + rng.choice(("", "", "", ";", ","))))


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
