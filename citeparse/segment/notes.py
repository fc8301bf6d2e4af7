"""Cutting footnotes into their citations, with a model that is trained on rules/notes.yaml.

To mend a note that is cut wrongly, add its like to fitting/notes_text.yaml, and train again.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache

from citeparse.bundled import ROOT, Location, find_model
from citeparse.errors import CiteparseError
from citeparse.lexicon import Lexicon
from citeparse.network.model_file import ModelFile, read_model
from citeparse.network.tagger import Tagger
from citeparse.records.lazy import pattern
from citeparse.reference import Reference, Span
from citeparse.segment.citations import Cited
from citeparse.segment.documents import Segments
from citeparse.segment.selection import entries_among, is_front_matter
from citeparse.text.token_batch import tokenize_all

_TAGS = ("mark", "opening", "citation")
_MARK = pattern(r"[(\[]?\^?(\d{1,4}(?!\d)|[⁰¹²³⁴-⁹]{1,4}|[*∗†‡]{1,3})(?:[.):\]]{1,2}(?!\d))? ?")
_DIGITS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹", "0123456789")
_ANY_MARK = "1 "  # so that the model takes no volume or title at the start of a note for its mark
_BATCH_CHARACTERS = 100_000
_SURE_LEAD = 3  # logits; with less, the quick network overlooks where one citation ends and the next begins


def read_notes_model(name: Location) -> ModelFile:
    """The model of this path or bundled name, which must be one that cuts notes."""
    model = read_model(find_model(name))
    if not {tag.name for tag in model.tags}.issuperset(_TAGS):
        raise CiteparseError("no-model-for-notes").at(name)
    return model


@cache
def _bundled() -> Tagger:
    return Tagger(read_model(ROOT / "models" / "notes.safetensors"), sure_lead=_SURE_LEAD)


class Cutter:
    """Finds the citations in notes. With no model of its own it takes the bundled one."""

    def __init__(self, lexicon: Lexicon, model: ModelFile | None = None) -> None:
        self._lexicon, self._tagger = lexicon, Tagger(model, sure_lead=_SURE_LEAD) if model else _bundled()

    def of_document(self, found: Segments) -> Iterator[Reference]:
        """The citations of a document's notes that are entries, each in its note's place."""
        notes = [note for note in found.notes if not (found.entries and is_front_matter(note, self._lexicon))]
        texts = [_ANY_MARK + note.text for note in notes]
        cited = Cited(self._lexicon)
        for entry in found.entries if notes else ():
            cited.add(entry.text)
        citations = [
            _part_of(note, text)
            for note, whole, spans in zip(notes, texts, self._tagged(texts), strict=True)
            for text in ([note.text] if note.failure else cited.citations(whole, spans, len(_ANY_MARK)))
        ]
        return entries_among(citations, found, self._lexicon)

    def of_lines(self, lines: Iterable[Reference | None]) -> Iterator[Reference]:
        """The citations of notes that are a line each. None says that the lines have paused.

        A note that lacks its mark takes the number after the last.
        """
        last, numbered, cited = 0, True, Cited(self._lexicon)
        for batch in _batches(lines):
            for line, spans in zip(batch, self._tagged([line.text for line in batch]), strict=True):
                found = _MARK.match(line.text)
                mark = found[1].translate(_DIGITS) if found else ""
                # A number that keeps the count is a mark, and for any other it is the model that knows.
                doubted = found and found[1].isdecimal() and not (numbered and mark == str(last + 1))
                if not (numbered := bool(found) and not (doubted and spans[0].label != "mark")):
                    mark, found = str(last + 1), None
                last = int(mark) if mark.isdecimal() else last
                if line.failure:
                    yield replace(line, footnote=mark)
                    continue
                for text in cited.citations(line.text, spans, found.end() if found else 0):
                    yield Reference(text, line=line.line, footnote=mark)

    def _tagged(self, texts: Sequence[str]) -> list[list[Span]]:
        return self._tagger.tag(tokenize_all(texts)).spans if texts else []


def _part_of(note: Reference, text: str) -> Reference:
    at = note.text.find(text)
    italics = ((max(0, start - at), min(len(text), end - at)) for start, end in note.italics)
    return replace(note, text=text, spans=[], record={}, italics=tuple(each for each in italics if each[0] < each[1]))


def _batches(lines: Iterable[Reference | None]) -> Iterator[list[Reference]]:
    batch, size = [], 0
    for line in lines:
        if line:
            batch.append(line)
            size += len(line.text) + 20
        if not line or size > _BATCH_CHARACTERS:
            yield batch
            batch, size = [], 0
    yield batch
