"""Distant supervision by a catalogue: V gains the agreement between a tagging and the record of the reference's work.

    V(y, x) = rules(y, x) + sum over the words i of A[i, y_i]

A is high where the tag fills the variable whose value the word prints. The best tagging under this V is searched for
once, and training then takes it as known. Words that print no value are left to the rules and the model, except for
the style's own cue words, which go wherever they leave the record that is built closest to the catalogue's.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np
from rapidfuzz import fuzz

from citeparse.bibliography.identity import Profile
from citeparse.bibliography.identity.folding import squash
from citeparse.bibliography.identity.profile import year_of
from citeparse.bundled import Location
from citeparse.catalogue.matcher import Matcher
from citeparse.catalogue.opening import open_catalogues
from citeparse.document import Notify
from citeparse.errors import CiteparseError
from citeparse.labelled.reading import Labelled, labels_at
from citeparse.learning.alignment import VARIABLES, align
from citeparse.learning.supervision import Score, Supervision
from citeparse.messages import Notice
from citeparse.network.model_file import ModelFile, lexicon_for
from citeparse.parsing.batch import BatchParser
from citeparse.records.builder import RecordBuilder
from citeparse.records.variables import NAME_VARIABLES
from citeparse.reference import Labels, Parse, Record, Span, Tag
from citeparse.rules.scoring import Guide
from citeparse.text.tokens import Tokens

# In the units of the rules' weights, which are mostly below 10.
_AGREES = 50.0  # a word with a tag of its value: no rules outweigh it
_FITS = 10.0  # more, if the tag is also for this type of work or of name, as a journal's is for an article
_JOINS = 1.0  # a word that prints no value, with the tag of a value beside it
_STAYS = 1.0  # such a word, with the tag that the model gave it
_STAYS_IF_WELL_READ, _WELL_READ = 20.0, 0.85  # where the model has the right tag on this share of the other words

_LEAST_EXPLAINED = 0.6  # the share of its words that a record must account for, if it is to teach
_CUE_SHARE, _FEWEST_CUES = 0.1, 3  # a word is the style's own if it is left over in so many references
_LONGEST = 300  # words


class _Matched(NamedTuple):
    tokens: Tokens
    parse: Parse
    record: Record
    variables: list[str | None]  # for each word


def taught_by(
    catalogues: Iterable[Location],
    references: Sequence[Tokens],
    supervision: Supervision,
    model: ModelFile,
    notify: Notify,
) -> list[Labelled]:
    """The best tagging of each reference whose work a catalogue has. `model` reads them for the search."""
    references = [tokens for tokens in references if 0 < len(tokens) <= _LONGEST]
    parses = BatchParser(model, "infnet")([tokens.text for tokens in references])
    # With no confidence, the search goes by the text too: the style may be one that the model misreads.
    profiles = [Profile(parse.record, tokens.text, 0.0) for tokens, parse in zip(references, parses, strict=True)]
    with open_catalogues(catalogues, notify) as opened:
        answers = Matcher(opened, notify).look_up(profiles)
    matched, found = [], 0
    for tokens, parse, answer in zip(references, parses, answers, strict=True):
        if not isinstance(answer, Notice) and answer.match:
            found += 1
            variables = align(tokens, answer.match.record)
            if variables and sum(map(bool, variables)) >= _LEAST_EXPLAINED * len(tokens):
                matched.append(_Matched(tokens, parse, answer.match.record, variables))
    search = _Search(supervision.tags, RecordBuilder(supervision.tags, lexicon_for(supervision.rules)), matched)
    texts = [each.tokens for each in matched]
    scores = supervision.bind(texts) if supervision.rules and supervision.bind else [None] * len(texts)
    taught = list(filter(None, map(search.best, matched, scores)))
    if not taught:
        raise CiteparseError("catalogue-teaches-nothing", found=found, count=len(references))
    notify(Notice("catalogue-teaches", found=found, count=len(references), used=len(taught)))
    return taught


class _Search:
    def __init__(self, tags: list[Tag], builder: RecordBuilder, matched: Sequence[_Matched]) -> None:
        self._tags, self._names, self._builder = tags, [tag.name for tag in tags], builder
        self._notes = [number for number, tag in enumerate(tags) if tag.csl == "note"][-1:]
        left_over = Counter(
            word
            for each in matched
            for word in {word for word, variable in zip(each.tokens.words, each.variables, strict=True) if not variable}
        )
        fewest = max(_CUE_SHARE * len(matched), _FEWEST_CUES)
        self._cues = {word for word, count in left_over.items() if count >= fewest and not word.isdigit()}

    def best(self, matched: _Matched, rules: Score | None) -> Labelled | None:
        """None if it would take a field from a reference that the model reads well: the record may be at fault."""
        tokens = matched.tokens
        known = [span for span in matched.parse.spans if span.label in self._names]
        own = labels_at([start for start, _ in tokens.offsets()], known, self._names)
        words = self._agreement(matched)
        is_aligned = np.array(list(map(bool, matched.variables)))
        is_well_read = (words[np.arange(len(own)), own][is_aligned] >= _AGREES).mean() >= _WELL_READ
        stays = _STAYS_IF_WELL_READ if is_well_read else _STAYS
        words[~is_aligned] += stays * (own[~is_aligned, None] == np.arange(len(self._tags)))
        labels = rules.best(Guide(words, np.zeros((len(self._tags) + 1,) * 2))) if rules else words.argmax(1)
        is_cue = ~is_aligned & [word in self._cues for word in tokens.words]
        for run in _runs(is_cue.tolist()):
            # What the model and the rules both see there may be a field that the catalogue lacks.
            is_confirmed = bool((labels[run] == own[run]).all())
            labels = max(self._placings(labels, run), key=lambda each: self._likeness(matched, each, is_confirmed))
        if is_well_read and (matched.parse.record.keys() & VARIABLES) - self._built(tokens, labels).keys():
            return None
        return Labelled(tokens, labels, self._spans(tokens, labels))

    def _spans(self, tokens: Tokens, labels: Labels) -> list[Span]:
        return tokens.tagged([self._names[label] for label in labels])

    def _built(self, tokens: Tokens, labels: Labels) -> Record:
        return self._builder.build(tokens.text, self._spans(tokens, labels))

    def _agreement(self, matched: _Matched) -> np.ndarray:
        """A [n, T]."""
        words = np.zeros((len(matched.tokens), len(self._tags)))
        for index, variable in enumerate(matched.variables):
            if variable:
                words[index] = [_reward(tag, variable, matched.record) for tag in self._tags]
        for run in _runs([not variable for variable in matched.variables]):
            sides = [words[index] for index in (run.start - 1, run.stop) if 0 <= index < len(words)]
            is_inside = len(sides) == 2 and np.array_equal(*sides)  # such as the "and" between two names
            words[run] = sides[0] if is_inside else _JOINS * np.any(sides, axis=0)
        return words

    def _placings(self, labels: Labels, run: slice) -> Iterator[Labels]:
        """As they are; divided between the fields on either side; and as a note."""
        yield labels
        before, after = labels[max(run.start - 1, 0)], labels[min(run.stop, len(labels) - 1)]
        fillings = [[before] * cut + [after] * (run.stop - run.start - cut) for cut in range(run.stop - run.start + 1)]
        for filling in (*fillings, *([note] for note in self._notes)):
            placed = labels.copy()
            placed[run] = filling
            yield placed

    def _likeness(self, matched: _Matched, labels: Labels, may_have_more: bool) -> float:
        """Of the record that this tagging builds to the catalogue's. A value that the text does not print costs 1."""
        built = self._built(matched.tokens, labels)
        printed = set(filter(None, matched.variables))
        alike = sum(fuzz.ratio(_letters(built, name), _letters(matched.record, name)) / 100 for name in sorted(printed))
        return alike - (0 if may_have_more else len((built.keys() & VARIABLES) - printed))


def _reward(tag: Tag, variable: str, record: Record) -> float:
    if tag.csl != variable:
        return 0.0
    if variable in NAME_VARIABLES:
        fits = tag.literal == all("literal" in name for name in record[variable])
    else:
        fits = tag.type in (None, "article-journal" if record.get("type", "").startswith("article") else "chapter")
    return _AGREES + _FITS * fits


def _letters(record: Record, variable: str) -> str:
    """What every style prints of a value."""
    if variable in NAME_VARIABLES:
        names = record.get(variable, ())
        return squash(
            "".join(name.get("family", name.get("literal", "")) + name.get("given", "")[:1] for name in names)
        )
    return str(year_of(record.get(variable))) if variable == "issued" else squash(str(record.get(variable, "")))


def _runs(flags: Sequence[bool]) -> Iterator[slice]:
    start = 0
    for flag, group in groupby(flags):
        end = start + len(list(group))
        if flag:
            yield slice(start, end)
        start = end
