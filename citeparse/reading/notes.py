"""Cutting footnotes into their citations, with a model that is trained on rules/notes.yaml."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from citeparse import limits
from citeparse.bundled import ROOT, Location, find_model
from citeparse.errors import CiteparseError
from citeparse.lexicon import Lexicon
from citeparse.network.model_file import ModelFile, read_model
from citeparse.network.tagger import Tagger
from citeparse.reading.document import Block, Entry, overlong_entry
from citeparse.records.pinpoints import YEAR, pinpoint_start
from citeparse.records.short_forms import read_form, words_of
from citeparse.reference import Span
from citeparse.text.tokens import tokenize

_TAGS = ("mark", "opening", "citation")
_MARK = re.compile(r"[(\[]?\^?(\d{1,4}(?!\d)|[⁰¹²³⁴-⁹]{1,4}|[*∗†‡]{1,3})(?:[.):\]]{1,2}(?!\d))? ?")
_DIGITS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹", "0123456789")
_ANY_MARK = "1 "  # so that the model takes no volume or title at the start of a note for its mark
_ADDRESS = re.compile(r"(?:https?://|www\.|\b10\.\d{4,9}/)\S+")
_BATCH_CHARACTERS = 100_000
_LONGEST_SHORT_FORM = 25  # words
_NAMING = 4  # the words at the start of a citation, among which is its first author's name


def read_notes_model(name: Location) -> ModelFile:
    """The model of this path or bundled name, which must be one that cuts notes."""
    model = read_model(find_model(name))
    if not {tag.name for tag in model.tags}.issuperset(_TAGS):
        raise CiteparseError(f"{name}: is no model for notes; train one with: citeparse train --init notes")
    return model


@cache
def _bundled() -> Tagger:
    return Tagger(read_model(ROOT / "models" / "notes.safetensors"))


class Cutter:
    """Finds the citations in notes. With no model of its own it takes the bundled one."""

    def __init__(self, lexicon: Lexicon, model: ModelFile | None = None) -> None:
        self._lexicon, self._tagger = lexicon, Tagger(model) if model else _bundled()

    def of_blocks(self, notes: Sequence[Block], listed: Sequence[Entry] = ()) -> Iterator[Entry]:
        """The citations of a document's notes, each in its note's place. `listed` is the document's list.

        Nobody has said that these notes cite, and captions or addresses may be among them. So each citation must show
        a sign of being one, or else begin with a name that has been cited.
        """
        fitting = [_ANY_MARK + note.text for note in notes if len(note.text) <= limits.REFERENCE_CHARACTERS]
        tagged = zip(fitting, self._tagged(fitting), strict=True)
        names = {word for entry in listed for word in words_of(entry.text[:80])[:_NAMING]}
        for note in notes:
            place = note.place._replace(footnote=note.place.footnote or "")
            if len(note.text) > limits.REFERENCE_CHARACTERS:
                yield overlong_entry(note.text, place)
                continue
            for text in self._citations(*next(tagged), len(_ANY_MARK)):
                if self._shows_a_sign(text, names, bool(listed)):
                    names.update(words_of(text[:80])[:_NAMING])
                    yield Entry(text, place)

    def of_lines(self, lines: Iterable[Entry | None]) -> Iterator[Entry]:
        """The citations of notes that are a line each. None says that the lines have paused.

        A note that lacks its mark takes the number after the last.
        """
        last, numbered = 0, True
        for batch in _batches(lines):
            for line, spans in zip(batch, self._tagged([line.text for line in batch]), strict=True):
                found = _MARK.match(line.text)
                mark = found[1].translate(_DIGITS) if found else ""
                # A number that keeps the count is a mark, and for any other it is the model that knows.
                doubted = found and found[1].isdecimal() and not (numbered and mark == str(last + 1))
                if not (numbered := bool(found) and not (doubted and spans[0].label != "mark")):
                    mark, found = str(last + 1), None
                last = int(mark) if mark.isdecimal() else last
                place = line.place._replace(footnote=mark)
                if line.error:
                    yield line._replace(place=place)
                else:
                    citations = self._citations(line.text, spans, found.end() if found else 0)
                    yield from (Entry(text, place) for text in citations)

    def _tagged(self, texts: Sequence[str]) -> list[list[Span]]:
        return self._tagger.tag([tokenize(text) for text in texts]).spans if texts else []

    def _citations(self, text: str, spans: Sequence[Span], after_mark: int) -> list[str]:
        """Pages with nothing else, as in "12, and see p. 30", are more of the citation before."""
        found: list[tuple[int, int]] = []
        for start, end in stretches(spans):
            if found and start - found[-1][1] < 20 and not self._names_a_work(text[start:end]):
                start = found.pop()[0]
            found.append((max(start, after_mark), end))
        return list(filter(None, (_trimmed(text[start:end]) for start, end in found)))

    def _names_a_work(self, text: str) -> bool:
        return bool(words_of(text[: pinpoint_start(text, self._lexicon)]))

    def _shows_a_sign(self, text: str, names: set[str], beside_list: bool) -> bool:
        """Beside a list, an address alone points to a tool or to data, and is no work."""
        bare, addresses = _ADDRESS.subn("", text)
        form = read_form(bare, self._lexicon)
        if form.same_work or form.cited_before or any(map(YEAR.match, words_of(bare))):
            return True
        if addresses:
            return len(form.words) > 2 or not beside_list
        if not form.words or len(form.words) > _LONGEST_SHORT_FORM or not (text[0].isalnum() or text[0] in '‘“„«"§'):
            return text[0] == "§" and not beside_list
        return form.same_author or form.words[0] in names or (bool(form.locator) and not beside_list)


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
    text = re.sub(r"(?<=[\d).]):? [„“«»\"][. ]*$", "", text).strip(" ,;:–—-")
    for opening, closing in ("()", "[]"):
        if text.startswith(opening) and closing not in text.rstrip("." + closing):
            text = text[1:]
        if text.rstrip(".").endswith(closing) and text.count(closing) > text.count(opening):
            text = text.rstrip(".")[:-1]
    return text.strip(" ,;:") if any(map(str.isalnum, text)) else ""
