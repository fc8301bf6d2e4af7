"""Setting a record in a style that is drawn for it alone, from a grammar of how styles are built.

A published style is one point among many. A grammar also covers the combinations that no style in hand has, so the
network cannot learn a style by heart. grammar/common.yaml has the rules that most styles share, and each family
replaces some of them.
"""

import random
import re
from collections.abc import Mapping
from functools import cache, partial
from typing import Any, NamedTuple

from citeparse.learning.library.augmentation import Augmenter
from citeparse.learning.library.derivation import CUE, Derivation, Grammar, Value, parse_grammar
from citeparse.learning.library.invention import grammar_file, value_rules
from citeparse.learning.library.templates import Fragment
from citeparse.reference import Record

_FILES = ("sciences", "humanities", "standards", "informal")
# A variable of the grammar: the CSL variable that it prints, its field, and its slot.
_VARIABLES = {
    "title": ("title", "title", "title"),
    "container": ("container-title", "container-title", "container-title"),
    "series": ("collection-title", "collection-title", "series"),
    "publisher": ("publisher", "publisher", "publisher"),
    "place": ("publisher-place", "publisher-place", "publisher-place"),
    "volume": ("volume", "volume", "volume"),
    "issue": ("issue", "issue", ""),
    "edition": ("edition", "edition", ""),
    "genre": ("genre", "genre", "genre"),
    "number": ("number", "number", ""),
    "doi": ("DOI", "DOI", "DOI"),
    "url": ("URL", "URL", "URL"),
    "isbn": ("ISBN", "identifier", ""),
}
_LETTERS = re.compile(r"[^\W\d_]+")
_LAST_DELIMITER = re.compile(r"(?:[,:;] ?|\.? )\Z")


class Family(NamedTuple):
    grammar: Grammar
    plan: Mapping[str, Any]  # its weight and types, and how records are varied for it, as for a group of CSL styles


@cache
def families() -> dict[str, Family]:
    common = value_rules() | parse_grammar(grammar_file("common")["rules"])
    plans = {name: plan for file in _FILES for name, plan in grammar_file(file).items()}
    return {name: Family(common | parse_grammar(plan["rules"]), plan) for name, plan in plans.items()}


def derived(record: Record, family: Family, augmenter: Augmenter, rng: random.Random) -> list[Fragment] | None:
    """The record as a template, or None if it comes out with a word that is in no field."""
    derivation = Derivation(family.grammar, grammar_file("common")["habits"], dict(augmenter.inventor.values), rng)
    derivation.values |= {name: list for name in family.plan.get("switches", ()) if name in record}
    derivation.values |= {name: partial(list, [fragment]) for name, fragment in _fragments(record, rng).items()}
    derivation.values |= _Names(derivation, augmenter, rng).values(record)
    fragments = _tidied(derivation.expand(record["type"]))
    return None if any(fragment.field == CUE for fragment in fragments) else fragments


def _fragments(record: Record, rng: random.Random) -> dict[str, Fragment]:
    found = {
        name: Fragment(record[csl], field, slot) for name, (csl, field, slot) in _VARIABLES.items() if csl in record
    }
    found["label"] = Fragment("1", "citation-number", "citation-number")
    if "issued" in record:
        found["year"] = Fragment(str(record["issued"]["date-parts"][0][0]), "issued", "issued")
    if "page" in record:
        first, dash, _ = record["page"].replace("–", "-").partition("-")
        found["first-page"] = Fragment(first, "page")
        found["pages"] = Fragment(record["page"].replace("-", rng.choice("––-")), "page")
        if dash:
            found["range"] = found["pages"]
    if surnames := [name["family"] for name in record.get("author", ()) if "family" in name]:
        found["lead"], found["second"] = (Fragment(name, CUE, "family") for name in (surnames[0], surnames[-1]))
    return found


class _Names:
    """Lists of people. The grammar says how the first is written, and the others, and what stands between them."""

    def __init__(self, derivation: Derivation, augmenter: Augmenter, rng: random.Random) -> None:
        self._derivation, self._augmenter, self._rng = derivation, augmenter, rng

    def values(self, record: Record) -> dict[str, Value]:
        leading, inner = ("first-name", "next-name"), ("inner-name", "inner-name")
        values: dict[str, Value] = {}
        for role in ("author", "editor", "translator"):
            if people := record.get(role):
                values[f"{role}s"] = partial(self._listed, people, role, *leading)
                values[f"inner-{role}s"] = partial(self._listed, people, role, *inner)
                if len(people) > 1:
                    values[f"several-{role}s"] = list
        if people := record.get("author"):
            values["first-author"] = partial(self._listed, people[:1], "author", *leading)
        return values

    def _listed(self, people: list[dict[str, str]], role: str, first: str, other: str) -> list[Fragment]:
        expand = self._derivation.expand
        shown = people[: self._rng.choice((1, 3, 6, 10, 10, 30))] if len(people) > 3 else people
        fragments = self._name(shown[0], role, first)
        for place, person in enumerate(shown[1:], 2):
            fragments += expand("before-last" if place == len(people) else "between") + self._name(person, role, other)
        if len(shown) < len(people):
            fragments += expand("others")
        return [fragment._replace(field=role) if fragment.field == CUE else fragment for fragment in fragments]

    def _name(self, person: dict[str, str], role: str, rule: str) -> list[Fragment]:
        if "literal" in person:
            return [Fragment(person["literal"], "organisation" if role == "author" else role, "organisation")]
        given = self._augmenter.given_name(person["given"])
        letters = [word[0].upper() for word in _LETTERS.findall(given)][:3] or ["A"]
        forms = {
            "given": given,
            "initials": ("-" if "-" in given else " ").join(f"{letter}." for letter in letters),
            "close-initials": "".join(f"{letter}." for letter in letters),
            "letters": "".join(letters),
            "spaced-letters": " ".join(letters),
        }
        self._derivation.values |= {form: partial(list, [Fragment(text, role)]) for form, text in forms.items()}
        self._derivation.values["family"] = partial(list, [Fragment(person["family"], role, "family")])
        return self._derivation.expand(rule) + self._derivation.expand("name-ending")


def _tidied(fragments: list[Fragment]) -> list[Fragment]:
    """With each gap in one fragment, and without the delimiters that a missing part leaves."""
    tidy: list[Fragment] = []
    for fragment in fragments:
        if fragment.field:
            tidy.append(fragment)
        elif tidy and not tidy[-1].field:
            before = tidy[-1].text
            tidy[-1] = Fragment(
                (_LAST_DELIMITER.sub("", before) if fragment.text[:1] in tuple(",.:;") else before) + fragment.text
            )
        elif text := (fragment.text if tidy else fragment.text.lstrip(".,:;–/ ")):
            tidy.append(Fragment(text))
    return tidy
