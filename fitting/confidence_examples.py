"""Tagged references on which to fit the confidence: rendered ones, whose tags are exact, and real ones.

A network is seldom wrong on what it has practised, and real references are full of what it has not. So some of the
renderer's templates are given a perturbation that training does not know. Real references have no labels, and
are tagged by the rules alone. Where the network and the rules differ, the network is wrong about half the time.
"""

import random
import re
import string
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from citeparse.learning.library.families import families
from citeparse.learning.library.record_pool import RecordPool
from citeparse.learning.library.renderer import Renderer, Template
from citeparse.learning.library.templates import Fragment
from citeparse.learning.settings import Library
from citeparse.network.model_file import ModelFile
from citeparse.reference import Record, Reference, Span
from citeparse.rules.loading import read_rules
from citeparse.rules.scoring import CompiledRules
from citeparse.text.fonts import ITALIC
from citeparse.text.tokens import tokenize

LISTS = Library(renderings=3_000, each_pass=32_000, each_record=25, spoilt=0.2, derived=0.4, italic=0.25)
NOTES = Library(each_pass=8_000, each_record=25, spoilt=0.2, derived=1, italic=0.25)
NOTE_FAMILIES = ("german", "law", "english-notes", "continental-notes")
PERTURBED = 0.1  # the share of examples

Fragments = list[Fragment]
_WORDY = ("title", "container-title", "collection-title", "publisher", "publisher-place")
_JOINTS = ((". ", ""), (". ", ""), (", ", ""), (", ", ""), (", ", ""), (" (", ")"), (": ", ""), (" – ", ""))
_CUT_SHORT, _RUN_TOGETHER = 0.001, 0.0005  # shares of the examples
_USUAL_LENGTHS = range(16, 500)


class Example(NamedTuple):
    text: str
    spans: list[Span]
    italics: list[tuple[int, int]]
    in_note: bool


class PerturbingRenderer(Renderer):
    def prepare(self, rng: random.Random) -> None:
        super().prepare(rng)
        self.templates = list(map(Perturbations(self.pool, rng), rng.choices(self.templates, k=self.each_pass)))

    def derived(self, rng: random.Random) -> Iterator[Template | None]:
        perturbed = Perturbations(self.pool, rng)
        return (template and perturbed(template) for template in super().derived(rng))

    def keep_families(self, names: Sequence[str]) -> None:
        kept = [families()[name] for name in names]
        self._families = [(family, pool) for family, pool in self._families if any(family is each for each in kept)]


def rendered_examples(records: Sequence[Record], model: ModelFile, rng: random.Random) -> Iterator[Example]:
    """The entries of lists in any style, and then the citations of notes, which include the law."""
    lists, notes = (PerturbingRenderer(records, model.tags, model.lexicon, settings) for settings in (LISTS, NOTES))
    lists.prepare(rng)
    notes.templates = lists.templates
    notes.keep_families(NOTE_FAMILIES)
    before = ""
    for renderer in (lists, notes):
        for tokens, labels in renderer.references(rng):
            text, spans = tokens.text, tokens.tagged([model.tags[label].name for label in labels])
            italics = [word for word, font in zip(tokens.offsets(), tokens.fonts or (), strict=False) if font == ITALIC]
            if rng.random() < _CUT_SHORT:
                text, italics = text[: rng.choice(tokens.offsets())[1]], []
                spans = [Span(start, min(end, len(text)), label) for start, end, label in spans if start < len(text)]
            elif before and rng.random() < _RUN_TOGETHER:
                text = f"{text} {before}"
            before = tokens.text
            yield Example(text, spans, italics, renderer is notes)


def real_examples(references: Iterable[Reference]) -> Iterator[Example]:
    """Each distinct reference of a usual length, with the tagging that the rules score highest."""
    rules = CompiledRules(read_rules("general"))
    distinct = list({each.text: each for each in references if len(each.text) in _USUAL_LENGTHS}.values())
    tokenized = [tokenize(each.text) for each in distinct]
    for reference, tokens, score in zip(distinct, tokenized, rules.bind(tokenized), strict=True):
        spans = tokens.tagged([rules.tags[label].name for label in score.best()])
        yield Example(reference.text, spans, list(reference.italics), in_note=False)


class Perturbations:
    def __init__(self, pool: RecordPool, rng: random.Random) -> None:
        self._pool, self._rng = pool, rng
        self._kinds: dict[Callable[[Fragments], Fragments], float] = {
            self._added: 3,
            self._swapped: 0.5,
            self._dropped: 1,
            self._repunctuated: 1,
            self._remark: 2.5,
            self._contributor: 1.5,
            self._numbered: 1,
        }

    def __call__(self, template: Template) -> Template:
        """The template, or now and then one like it that no style prints."""
        if self._rng.random() >= PERTURBED or len(_runs(template.fragments)) < 2:
            return template
        (perturb,) = self._rng.choices(list(self._kinds), list(self._kinds.values()))
        fragments = perturb(list(template.fragments))
        return Template(template.kind, fragments) if len(_runs(fragments)) > 1 else template

    def _added(self, fragments: Fragments) -> Fragments:
        """A field that the style does not print: a series, a journal's town, the body behind a site."""
        lacking = [field for field in _WORDY[1:] if all(fragment.field != field for fragment in fragments)]
        field = self._rng.choice(lacking or ["collection-title"])
        return self._inserted(fragments, Fragment(self._pool.value(field, "", self._rng), field))

    def _remark(self, fragments: Fragments) -> Fragments:
        words = self._pool.value("title", "", self._rng).split()
        return self._inserted(fragments, Fragment(" ".join(words[: self._rng.choice((1, 2, 3, 5, 20))]), "note"))

    def _contributor(self, fragments: Fragments) -> Fragments:
        """Someone who had a part in the work, after a word that is no cue."""
        word, family = (self._pool.value(field, "", self._rng).split()[0] for field in ("title", "family"))
        return self._inserted(
            fragments, Fragment(f"{word} {self._rng.choice(string.ascii_uppercase)}. {family}", "note")
        )

    def _numbered(self, fragments: Fragments) -> Fragments:
        """The bare number of a part."""
        if any(fragment.field == "volume" for fragment in fragments):
            return self._added(fragments)
        return self._inserted(fragments, Fragment(str(self._rng.randint(1, self._rng.choice((4, 30, 300)))), "volume"))

    def _inserted(self, fragments: Fragments, fragment: Fragment) -> Fragments:
        ends = [run.stop for field, run in _runs(fragments) if field in _WORDY] or [len(fragments)]
        at, (opening, closing) = self._rng.choice(ends), self._rng.choice(_JOINTS)
        if (
            at < len(fragments)
            and not fragments[at].field
            and (quote := re.match(r"[.,]?[”»“’\"')]", fragments[at].text))
        ):
            fragments[at : at + 1] = Fragment(quote[0].lstrip(".,")), Fragment(fragments[at].text[quote.end() :] or " ")
            at += 1
        return [*fragments[:at], Fragment(opening), fragment, Fragment(closing), *fragments[at:]]

    def _swapped(self, fragments: Fragments) -> Fragments:
        pairs = [(one, other) for (_, one), (_, other) in pairwise(_runs(fragments)[1:])]
        if not pairs:
            return fragments
        one, other = self._rng.choice(pairs)
        between = fragments[one.stop : other.start]
        return [*fragments[: one.start], *fragments[other], *between, *fragments[one], *fragments[other.stop :]]

    def _dropped(self, fragments: Fragments) -> Fragments:
        (_, one), (_, other) = self._rng.choice(list(pairwise(_runs(fragments))))
        return [*fragments[: one.start], *fragments[other.start :]]

    def _repunctuated(self, fragments: Fragments) -> Fragments:
        """One mark between all fields, or none at one of the joints."""
        joints, mark = list(pairwise(_runs(fragments))), self._rng.choice((", ", ", ", ". ", " ", " "))
        for (_, one), (_, other) in reversed([self._rng.choice(joints)] if mark == " " else joints):
            fragments[one.stop : other.start] = [Fragment(mark)]
        return fragments


def _runs(fragments: Fragments) -> list[tuple[str, slice]]:
    """Each field, and the fragments from its first to its last."""
    placed = [(fragment.field, place) for place, fragment in enumerate(fragments) if fragment.field]
    runs = [(field, [place for _, place in run]) for field, run in groupby(placed, key=lambda pair: pair[0])]
    return [(field, slice(places[0], places[-1] + 1)) for field, places in runs]
