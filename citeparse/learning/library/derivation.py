"""Deriving tagged text from a probabilistic grammar. The files of grammar/ are written in this notation.

A rule is a list of alternatives, each a string or `[weight, string]`. One is drawn from those whose variables all have
values; if there is none, the rule gives nothing. In an alternative:

    $title          the variable's value, in its own field; $TITLE is the same in capitals
    <, pages.>      the rule `pages`, or with `$` a variable; the marks around it are printed only if it gives something
    {note text}     text that is all in the field `note`
    ¶  ·            the rules of these names: the delimiters between blocks and within one
    #  %  @         any digit, any digit but 0, any capital letter
    ‹  ›            the characters < and >
    ?doi !url ~     at its start: `doi` must have a value; `url` must have none; the parts come in any order

Any other word is a cue. It joins the next field of its alternative, or else the last.
"""

import random
import re
import string
from collections.abc import Callable, Collection, Mapping, Sequence
from itertools import accumulate
from typing import Literal, NamedTuple

from citeparse.learning.library.templates import Fragment

CUE = "?"
"""The field of a word until it has joined one."""

Value = Callable[[], list[Fragment]]
RuleSource = Sequence[str | tuple[float, str]]

_CONDITIONS = re.compile(r"(?:(?:[?!][a-z-]+|~)(?: |\Z))*")
_PART = re.compile(
    r"""  < (?P<prefix> [^$a-zA-Z>]* ) (?P<optional> \$? [a-zA-Z]+ (?: -[a-zA-Z]+ )* ) (?P<suffix> [^>]* ) >
        | \{ (?P<field> [\w-]+ ) \  (?P<content> [^}]* ) \}
        | \$ (?P<variable> [a-zA-Z]+ (?: -[a-zA-Z]+ )* )
        | (?P<delimiter> [¶·] )
        | (?P<text> [^<{$¶·]+ )""",
    re.VERBOSE,
)
_WORDS = re.compile(r"([\w&#%@](?:.*[\w&#%@])?)")
_RANDOM = re.compile("[#%@]")
_CHARACTERS = {"#": string.digits, "%": string.digits[1:], "@": string.ascii_uppercase}
_ANGLES = str.maketrans("‹›", "<>")


class Part(NamedTuple):
    kind: Literal["gap", "words", "variable", "rule", "field"]
    text: str  # or the name of the variable, rule or field
    before: tuple["Part", ...] = ()  # a field's content stands here
    after: tuple["Part", ...] = ()


class Alternative(NamedTuple):
    weight: float
    needed: frozenset[str]
    forbidden: frozenset[str]
    shuffled: bool
    parts: tuple[Part, ...]


Grammar = Mapping[str, Sequence[Alternative]]


def parse_grammar(rules: Mapping[str, RuleSource]) -> dict[str, list[Alternative]]:
    return {
        name: [_alternative(1, each) if isinstance(each, str) else _alternative(*each) for each in alternatives]
        for name, alternatives in rules.items()
    }


def _alternative(weight: float, source: str) -> Alternative:
    opening = _CONDITIONS.match(source)
    assert opening
    conditions, rest = opening[0].split(), source[opening.end() :]
    needed = {condition[1:] for condition in conditions if condition[0] == "?"}
    forbidden = {condition[1:] for condition in conditions if condition[0] == "!"}
    needed.update(name.lower() for name in re.findall(r"\$([a-zA-Z]+(?:-[a-zA-Z]+)*)", re.sub("<.*?>", "", rest)))
    return Alternative(weight, frozenset(needed), frozenset(forbidden), "~" in conditions, _parts(rest))


def _parts(source: str) -> tuple[Part, ...]:
    parts = []
    for found in _PART.finditer(source):
        if name := found["optional"]:
            before, after = _parts(found["prefix"]), _parts(found["suffix"])
            parts.append(Part("variable" if name[0] == "$" else "rule", name.lstrip("$"), before, after))
        elif found["field"]:
            parts.append(Part("field", found["field"], _parts(found["content"])))
        elif found["variable"]:
            parts.append(Part("variable", found["variable"]))
        elif found["delimiter"]:
            parts.append(Part("rule", found["delimiter"]))
        else:
            pieces = enumerate(_WORDS.split(found["text"].translate(_ANGLES)))
            parts += [Part("words" if index % 2 else "gap", text) for index, text in pieces if text]
    return tuple(parts)


class Derivation:
    """The making of one text. A rule among the `habits` keeps the alternative that it first drew, as a style would."""

    def __init__(self, grammar: Grammar, habits: Collection[str], values: dict[str, Value], rng: random.Random) -> None:
        self.values = values
        self._grammar, self._habits, self._rng = grammar, habits, rng
        self._drawn: dict[str, Alternative] = {}

    def expand(self, rule: str) -> list[Fragment]:
        alternative = self._drawn.get(rule) or self._draw(rule)
        if alternative is None:
            return []
        if rule in self._habits:
            self._drawn[rule] = alternative
        parts = alternative.parts
        return _with_cues_placed(self._all(self._rng.sample(parts, len(parts)) if alternative.shuffled else parts))

    def _draw(self, rule: str) -> Alternative | None:
        known = self.values.keys()
        possible = [each for each in self._grammar[rule] if known >= each.needed and known.isdisjoint(each.forbidden)]
        if len(possible) < 2:
            return possible[0] if possible else None
        return self._rng.choices(possible, cum_weights=list(accumulate(each.weight for each in possible)))[0]

    def _all(self, parts: Sequence[Part]) -> list[Fragment]:
        return [fragment for part in parts for fragment in self._one(part)]

    def _one(self, part: Part) -> list[Fragment]:
        match part.kind:
            case "gap":
                return [Fragment(part.text)]
            case "words":
                return [Fragment(_RANDOM.sub(lambda found: self._rng.choice(_CHARACTERS[found[0]]), part.text), CUE)]
            case "field":
                return [each._replace(field=part.text) if each.field else each for each in self._all(part.before)]
        made = self.expand(part.text) if part.kind == "rule" else self._value(part.text)
        return made and [*self._all(part.before), *made, *self._all(part.after)]

    def _value(self, name: str) -> list[Fragment]:
        value = self.values.get(name.lower())
        made = value() if value else []
        return [fragment._replace(text=fragment.text.upper()) for fragment in made] if name.isupper() else made


def _with_cues_placed(fragments: list[Fragment]) -> list[Fragment]:
    fields = [fragment.field for fragment in fragments if fragment.field and fragment.field != CUE]
    if not fields:
        return fragments
    placed, following = [], fields[-1]
    for fragment in reversed(fragments):
        if fragment.field == CUE:
            fragment = Fragment(fragment.text, following, fragment.slot)
        elif fragment.field:
            following = fragment.field
        placed.append(fragment)
    return placed[::-1]
