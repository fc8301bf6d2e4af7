"""Filling a template's slots with other values, and adding what writers type but CSL does not print."""

import random
import re

from citeparse.learning.library.augmentation import Augmenter
from citeparse.learning.library.record_pool import SWAPPED
from citeparse.learning.library.templates import Fragment
from citeparse.reference import Record

_MONTH_AND_YEAR = re.compile(r"([^\W\d]{3,}\.?),? (\d{4})")
_BRACKETS = (("[", "] "), ("[", "] "), ("", ". "), ("(", ") "), ("", " "), ("", ") "))


def filled(template: list[Fragment], donor: Record, augmenter: Augmenter, rng: random.Random) -> list[Fragment]:
    fragments, values = [], dict[str, str]()
    for fragment in template:
        if fragment.slot in SWAPPED or fragment.slot in ("family", "organisation", "series"):
            value = values.setdefault(fragment.text, augmenter.value(fragment.slot, donor) or fragment.text)
            shouted = fragment.text.isupper() and (fragment.slot == "family" or len(fragment.text) > 12)
            fragment = fragment._replace(text=value.upper() if shouted else value)
        elif fragment.slot == "issued":
            fragment = fragment._replace(text=_date(fragment.text, donor["type"], rng))
        elif not fragment.field and fragment.text[:2] in ("”,", "”.") and rng.random() < 0.6:
            fragment = Fragment(fragment.text[1::-1] + fragment.text[2:])  # the American way, which citeproc-py lacks
        fragments.append(fragment)
        if fragment.slot == "title" and donor["type"] == "book" and rng.random() < 0.03:
            fragments += [Fragment(", "), Fragment(augmenter.volume_count(), "volume")]
    if fragments[0].field == "author" and rng.random() < 0.012:
        fragments = [Fragment(augmenter.dash(), "author"), *_after_authors(fragments)]
    return _renumbered(fragments, rng)


def _after_authors(fragments: list[Fragment]) -> list[Fragment]:
    end = next(index for index, fragment in enumerate(fragments) if fragment.field not in ("", "author"))
    gap = "" if fragments[end - 1].field else fragments[end - 1].text.lstrip()
    return [Fragment(gap if gap[:1] in (".", ",", ":") else f". {gap}"), *fragments[end:]]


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


def _renumbered(fragments: list[Fragment], rng: random.Random) -> list[Fragment]:
    """Every rendering is the first of its list. Many lose their number, and a few gain one."""
    first, second, *_ = (index for index, fragment in enumerate(fragments) if fragment.field)
    if fragments[first].field == "citation-number":
        if fragments[first].slot != "citation-number":  # a label made of names
            return fragments
        if rng.random() < 0.5:
            return fragments[second:]
        before, rest = fragments[:first], fragments[first + 1 :]
    elif rng.random() < 0.04:
        opening, closing = rng.choice(_BRACKETS)
        before, rest = [Fragment(opening)], [Fragment(closing), *fragments]
    else:
        return fragments
    name = next((fragment.text for fragment in fragments if fragment.slot == "family"), "")
    keyed = name and before == [Fragment("[")] and rng.random() < 0.25
    label = _key(name, rng) if keyed else str(rng.randint(1, rng.choice((30, 200))))
    return [*before, Fragment(label, "citation-number"), *rest]


def _key(name: str, rng: random.Random) -> str:
    """A label of the kinds that LaTeX makes."""
    year = str(rng.randint(1950, 2029))
    short = (name[:3] + year[2:], name[:4].upper() + year[2:], f"{name[:3].upper()}+{year[2:]}", name[:2].upper())
    return rng.choice((*short, f"{name} {year}", f"{name} et al., {year}", f"{name}({year})"))
