"""Cutting footnotes into their citations, with a model that is trained on rules/notes.yaml."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from citeparse import limits
from citeparse.bundled import ROOT, Location, find_model
from citeparse.errors import CiteparseError
from citeparse.network.model_file import ModelFile, read_model
from citeparse.network.tagger import Tagger
from citeparse.reading.document import Block, Entry, Place, overlong_entry
from citeparse.reference import Span
from citeparse.text.tokens import tokenize

_TAGS = ("mark", "opening", "citation")
_MARK = re.compile(r"[(\[]?\^?(\d{1,4}(?!\d)|[⁰¹²³⁴-⁹]{1,4}|[*∗†‡]{1,3})(?:[.):\]]{1,2}(?!\d))? ?")
_DIGITS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹", "0123456789")
_ANY_MARK = "1 "  # so that the model takes no volume or title at the start of a note for its mark
_BATCH_CHARACTERS = 100_000


def read_notes_model(name: Location) -> ModelFile:
    """The model of this path or bundled name, which must be one that cuts notes."""
    model = read_model(find_model(name))
    if not {tag.name for tag in model.tags}.issuperset(_TAGS):
        raise CiteparseError(f"{name}: is no model for notes; train one with: citeparse train --init notes")
    return model


@cache
def _bundled() -> ModelFile:
    return read_model(ROOT / "models" / "notes.safetensors")


class Cutter:
    """Finds the citations in notes. With no model of its own it takes the bundled one."""

    def __init__(self, model: ModelFile | None = None) -> None:
        model = model or _bundled()
        self._tagger, self._names = Tagger(model), [tag.name for tag in model.tags]

    def of_blocks(self, notes: Sequence[Block]) -> Iterator[Entry]:
        """The citations of a document's notes, each in its note's place."""
        fitting = [note for note in notes if len(note.text) <= limits.REFERENCE_CHARACTERS]
        tagged = iter(self._tagged([_ANY_MARK + note.text for note in fitting]))
        for note in notes:
            place = note.place._replace(footnote=note.place.footnote or "")
            if len(note.text) > limits.REFERENCE_CHARACTERS:
                yield overlong_entry(note.text, place)
            else:
                yield from _entries(_ANY_MARK + note.text, next(tagged), len(_ANY_MARK), place)

    def of_lines(self, lines: Iterable[Entry | None]) -> Iterator[Entry]:
        """The citations of notes that are a line each. None says that the lines have paused.

        A note that lacks its mark takes the number after the last.
        """
        last, numbered = 0, False
        for batch in _batches(lines):
            for line, spans in zip(batch, self._tagged([line.text for line in batch]), strict=True):
                found = _MARK.match(line.text)
                mark = found[1].translate(_DIGITS) if found else ""
                counts = mark == str(last + 1) and (numbered or not last)
                if not (numbered := bool(mark) and (counts or not found[1].isascii() or _is_marked(spans, mark))):  # type: ignore[index]
                    mark, found = str(last + 1), None
                last = int(mark) if mark.isdecimal() else last
                place = line.place._replace(footnote=mark)
                if line.error:
                    yield line._replace(place=place)
                else:
                    yield from _entries(line.text, spans, found.end() if found else 0, place)

    def _tagged(self, texts: Sequence[str]) -> list[list[Span]]:
        notes, names = [tokenize(text) for text in texts], self._names
        return [
            note.tagged([names[tag] for tag in tags.tolist()])
            for note, tags in zip(notes, self._tagger.label(notes), strict=True)
        ]


def _is_marked(spans: Sequence[Span], mark: str) -> bool:
    return not mark.isdecimal() or any(span.label == "mark" for span in spans[:1])


def _batches(lines: Iterable[Entry | None]) -> Iterator[list[Entry]]:
    batch, size = [], 0
    for line in lines:
        if line:
            batch.append(line)
            size += len(line.text) + 20
        if not line or size > _BATCH_CHARACTERS:
            yield batch
            batch, size = [], 0
    yield batch


def _entries(text: str, spans: Sequence[Span], after_mark: int, place: Place) -> Iterator[Entry]:
    for start, end in stretches(spans):
        if citation := _trimmed(text[max(start, after_mark) : end]):
            yield Entry(citation, place)


def stretches(spans: Sequence[Span]) -> list[tuple[int, int]]:
    """Where each citation starts and ends.

    >>> stretches([Span(0, 3, "lead_in"), Span(4, 9, "opening"), Span(10, 15, "citation"), Span(16, 21, "opening")])
    [(4, 15), (16, 21)]
    """
    found: list[tuple[int, int]] = []
    before = None
    for start, end, label in spans:
        if label == "citation" and before == "opening":
            found[-1] = found[-1][0], end
        elif label in ("opening", "citation"):
            found.append((start, end))
        before = label
    return found


def _trimmed(text: str) -> str:
    """A citation without the marks that join it to its neighbours, or the brackets that set it in a sentence.

    >>> _trimmed("(Quill 1999: 12);"), _trimmed("Quill (1999)). –")
    ('Quill 1999: 12', 'Quill (1999)')
    """
    text = text.strip(" ,;:–—-")
    for opening, closing in ("()", "[]"):
        if text.startswith(opening) and closing not in text.rstrip("." + closing):
            text = text[1:]
        if text.rstrip(".").endswith(closing) and text.count(closing) > text.count(opening):
            text = text.rstrip(".")[:-1]
    return text.strip(" ,;:") if any(map(str.isalnum, text)) else ""
