"""Reading a file of labelled references, as `--labeled` and `--gold` take it."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from citeparse import limits
from citeparse.errors import CiteparseError
from citeparse.labelled.notations import Marked, read_marked
from citeparse.labelled.renaming import check_renames, describe_unknown
from citeparse.reading.files import name_of
from citeparse.reading.references import read_text
from citeparse.reference import Labels, Span
from citeparse.text.cleaning import clean
from citeparse.text.tokens import Tokens, tokenize

UNLABELLED = -1


class Labelled(NamedTuple):
    """A reference with the number of each word's true tag, or UNLABELLED, and its fields in `tokens.text`."""

    tokens: Tokens
    labels: Labels
    spans: list[Span]


def read_labelled(path: Path, tags: Sequence[str], renames: Mapping[str, str] | None = None) -> list[Labelled]:
    """The references that have a labelled word. `renames` turns the file's labels into `tags`."""
    renames = renames or {}
    check_renames(renames, tags)
    text = read_text(path)
    try:
        marked = read_marked(text, {*tags, *renames})
        _check(marked, tags, renames)
    except CiteparseError as error:
        raise error.at(name_of(path)) from None
    references = [_label(reference, tags, renames) for reference in marked]
    if labelled := [reference for reference in references if (reference.labels != UNLABELLED).any()]:
        return labelled
    raise CiteparseError("no-labelled-references").at(name_of(path))


def labels_at(offsets: Sequence[int], spans: Sequence[Span], tags: Sequence[str]) -> Labels:
    """The number of the tag over each of these characters, or UNLABELLED. The spans are in order."""
    starts, ends, numbers = np.array([(0, 0, UNLABELLED), *((s.start, s.end, tags.index(s.label)) for s in spans)]).T
    over = np.searchsorted(starts, offsets, "right") - 1
    return np.where(np.less(offsets, ends[over]), numbers[over], UNLABELLED)


def _check(references: Sequence[Marked], tags: Sequence[str], renames: Mapping[str, str]) -> None:
    unknown: dict[str, int] = {}
    for text, spans, line in references:
        if len(text) > limits.REFERENCE_CHARACTERS:
            raise CiteparseError("labelled-too-long", limit=limits.REFERENCE_CHARACTERS).at(f"line {line}")
        for span in spans:
            if span.label not in tags and span.label not in renames:
                unknown.setdefault(span.label, line)
    if unknown:
        raise CiteparseError(describe_unknown(unknown, tags))


def _label(reference: Marked, tags: Sequence[str], renames: Mapping[str, str]) -> Labelled:
    raw, tokens, spans = reference.text, tokenize(clean(reference.text)), []
    for start, end, label in reference.spans:
        # An offset in the cleaned text is the length of the cleaned text before it, which never ends in a space.
        start, end = len(clean(raw[:start])), len(clean(raw[:end]))
        if start < end:
            spans.append(Span(start + tokens.text.startswith(" ", start), end, renames.get(label, label)))
    return Labelled(tokens, labels_at([start for start, _ in tokens.offsets()], spans, tags), spans)
