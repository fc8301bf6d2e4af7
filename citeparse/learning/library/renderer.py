"""An endless supply of tagged references from a library.

A CSL processor takes milliseconds for each reference, which is longer than learning from it does. So each rendering is
kept as a template, and used many times with other records' titles, names and places in its slots. The others are
derived afresh from a grammar of styles, which is quick.
"""

import random
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import accumulate, groupby
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import yaml

from citeparse.errors import CiteparseError
from citeparse.learning.library.augmentation import Augmenter
from citeparse.learning.library.corruption import corrupt
from citeparse.learning.library.families import Family, derived, families
from citeparse.learning.library.filling import filled
from citeparse.learning.library.marks import Marks
from citeparse.learning.library.record_pool import RecordPool
from citeparse.learning.library.styles import Style, styles_by_language
from citeparse.learning.library.templates import CueVariables, Fragment, template_of
from citeparse.learning.library.typefaces import with_italic_parts
from citeparse.learning.settings import Library
from citeparse.lexicon import Lexicon
from citeparse.reference import Labels, Record, Tag
from citeparse.text.cleaning import clean
from citeparse.text.fonts import with_italics
from citeparse.text.tokens import Tokens, tokenize

_IN_EACH_STYLE = 12
_FEWEST = 300  # in a pass, however small the library
_CUE_CLASSES = {
    "access_word": "accessed",
    "link_word": "URL",
    "doi_word": "DOI",
    "editor_word": "editor",
    "translator_word": "translator",
    "edition_word": "edition",
    "volume_word": "volume",
    "issue_word": "issue",
    "page_word": "page",
    "undated_word": "issued",
    "medium_word": "medium",
    "thesis_word": "genre",
    "report_word": "genre",
    "identifier_word": "identifier",
    "series_word": "collection-title",
    "republished_word": "note",
}
# What a field is called where several tags fill one variable, and the variable to try if no tag fills its own.
_TAG_NAMES = {("publisher", "thesis"): "institution", ("publisher", "report"): "institution"}
_OR_ELSE = {"organisation": "author", "issue": "volume", "number": "genre", "translator": "editor"}
_DOUBLED = re.compile(r"(?<=[.?!])[.]|(?<=,),")
_RUN_TOGETHER = re.compile(r"[^\W_一-鿿]{2}")  # each Chinese character is a word anyway


class Template(NamedTuple):
    kind: str
    fragments: list[Fragment]


class Renderer:
    def __init__(self, records: Sequence[Record], tags: Sequence[Tag], lexicon: Lexicon, settings: Library) -> None:
        self.pool, self._tags, self._settings = RecordPool(records), tags, settings
        self.each_pass = min(settings.each_pass, max(_FEWEST, settings.each_record * len(records)))
        self._plan = yaml.safe_load((Path(__file__).parent / "rendering.yaml").read_bytes())
        self._cues = cues_of(lexicon)
        self._numbers: dict[tuple[str, str], int | None] = {}
        self.templates: list[Template] = []

    def prepare(self, rng: random.Random) -> None:
        """Make the templates."""
        count = min(self._settings.renderings, self.each_pass)
        augmenter, marks = Augmenter(self.pool, self._plan, rng), Marks()
        for _ in range(-(-count // _IN_EACH_STYLE)):
            name, locale, group = self._choose_style(rng)
            style, place_alone = Style(name, locale, marks, rng), group.get("place_alone", rng.choice((0.1, 0.35)))
            weights = group.get("types", self._plan["types"])
            types = {kind: weight for kind, weight in weights.items() if self.pool.has(kind)} or {"document": 1}
            for kind in rng.choices(list(types), list(types.values()), k=_IN_EACH_STYLE):
                rendered = style.render(augmenter.record(kind, group, place_alone))
                fragments = template_of(rendered, marks, self._cues) if rendered else None
                if fragments and _is_in_full(fragments) and self._is_usable(fragments, kind):
                    self.templates.append(Template(kind, fragments))
        if not self.templates:
            raise CiteparseError("library-not-renderable")

    def references(self, rng: random.Random) -> Iterator[tuple[Tokens, Labels]]:
        """One pass's references and their tags."""
        settings, augmenter = self._settings, Augmenter(self.pool, self._plan, rng)
        made = self.derived(rng)
        for _ in range(self.each_pass):
            template = next(made) if rng.random() < settings.derived else None
            if template is None:
                kind, fragments = rng.choice(self.templates)
                template = Template(kind, filled(fragments, augmenter.donor(kind), augmenter, rng))
            kind, fragments = template
            if rng.random() < settings.spoilt:
                fragments = corrupt(fragments, rng)
            if rng.random() < settings.italic:
                fragments = with_italic_parts(fragments, rng)
            tokens, labels = self._tagged(fragments, kind)
            if tokens:
                yield tokens, labels

    def derived(self, rng: random.Random) -> Iterator[Template | None]:
        """Endless references from the grammar of styles, already filled; None for each that came out unusable."""
        choices = [(family, Augmenter(pool, self._plan, rng), pool) for family, pool in self._families]
        weights = [family.plan["weight"] for family, _ in self._families]
        while True:
            ((family, augmenter, pool),) = rng.choices(choices, weights)
            (kind,) = rng.choices(list(family.plan["types"]), family.plan["types"].values())
            record = augmenter.record(kind, family.plan, family.plan.get("place_alone", 0.1))
            fragments = derived(record, family, augmenter, rng) if pool.has(kind) else None
            if fragments and self._is_usable(fragments, kind):
                yield Template(kind, filled(fragments, augmenter.donor(kind), augmenter, rng))
            else:
                yield None

    @cached_property
    def _families(self) -> list[tuple[Family, RecordPool]]:
        """Each family that the library can serve, with the records that it draws on."""
        pools = (
            (family, self.pool.narrowed(family.plan["language"]) if "language" in family.plan else self.pool)
            for family in families().values()
        )
        return [(family, pool) for family, pool in pools if pool]

    def _choose_style(self, rng: random.Random) -> tuple[str, str | None, Mapping[str, Any]]:
        published = [
            {"weight": weight, "styles": styles_by_language()[language], "locales": {} if language else None}
            for language, weight in self._plan["languages"].items()
        ]
        groups = [*published, *self._plan["groups"]]
        (group,) = rng.choices(groups, [group["weight"] for group in groups])
        locales = self._plan["locales"] if group.get("locales") is None else group["locales"]
        locale = rng.choices(list(locales), list(locales.values()))[0] if locales else None
        return rng.choice(group["styles"]), locale, group

    def _is_usable(self, fragments: list[Fragment], kind: str) -> bool:
        """Not a lone field, nor one that repeats a name or a title, nor one with an untagged field."""
        fields = _fields(fragments)
        once = all(fields.count(field) < 2 for field in ("author", "editor", "title", "container-title"))
        return len(fields) > 1 and once and all(self._number(field, kind) is not None for field in fields)

    def _number(self, field: str, kind: str) -> int | None:
        """The number of the tag for a field in this type of item."""
        if (field, kind) not in self._numbers:
            self._numbers[field, kind] = _choose_tag(field, kind, self._tags)
        return self._numbers[field, kind]

    def _tagged(self, fragments: list[Fragment], kind: str) -> tuple[Tokens, Labels]:
        text, starts, italics = "", [], []
        numbers: list[int | None] = []
        for fragment in fragments:
            part = clean(f"|{fragment.text}|")[1:-1]  # its own spaces stay
            if text[-1:] in ("", " "):
                part = part.lstrip()
            elif _DOUBLED.match(text[-1] + part[:1], 1):
                part = part[1:]
            if fragment.field:
                number = self._number(fragment.field, kind)
                if numbers[-1:] != [number] and _RUN_TOGETHER.fullmatch(text[-1:] + part[:1]):
                    text += " "
                starts.append(len(text))
                numbers.append(number)
            if fragment.italic:
                italics.append((len(text), len(text) + len(part)))
            text += part
        tokens = with_italics(tokenize(text.rstrip()), italics)
        ends = list(accumulate(len(gap) + len(word) for gap, word in zip(tokens.gaps, tokens.words, strict=False)))
        return tokens, np.array(numbers, np.int64)[np.maximum(np.searchsorted(starts, ends) - 1, 0)]


def _fields(fragments: list[Fragment]) -> list[str]:
    return [field for field, _ in groupby(fragment.field for fragment in fragments if fragment.field)]


def _is_in_full(fragments: list[Fragment]) -> bool:
    """A published style prints only a name or two for a type that it does not know."""
    fields = _fields(fragments)
    return len(fields) > 2 and not {"title", "container-title", "identifier"}.isdisjoint(fields)


def _choose_tag(field: str, kind: str, tags: Sequence[Tag]) -> int | None:
    if field == "number" and kind in ("article", "article-journal"):
        field = "identifier" if kind == "article" else "page"
    if field == "number":  # a report's, which goes with its genre; a tag of that variable is for the law
        field = "genre"
    name = _TAG_NAMES.get((field, kind), field)
    wanted = "article-journal" if kind.startswith("article") else "chapter"
    choices = [
        *(number for number, tag in enumerate(tags) if tag.name == name),
        *(number for number, tag in enumerate(tags) if tag.csl == field and tag.type == wanted),
        *(number for number, tag in enumerate(tags) if tag.csl == field and not tag.literal),
    ]
    if choices:
        return choices[0]
    return _choose_tag(_OR_ELSE[field], kind, tags) if field in _OR_ELSE else None


def cues_of(lexicon: Lexicon) -> CueVariables:
    cues = defaultdict(set)
    for name, variable in _CUE_CLASSES.items():
        for entry in lexicon.folded(name):
            cues[entry].add(variable)
    return {word: frozenset(variables) for word, variables in cues.items()}
