"""Cutting footnotes into their citations, with a model that is trained on rules/notes.yaml."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache

from citeparse import limits
from citeparse.bundled import ROOT, Location, find_model
from citeparse.errors import CiteparseError
from citeparse.lexicon import Lexicon
from citeparse.network.model_file import ModelFile, read_model
from citeparse.network.tagger import Tagger
from citeparse.reading.cuts import Cited
from citeparse.reading.document import Block, Place, entry_at, overlong_entry
from citeparse.reference import Reference, Span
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
def _bundled() -> Tagger:
    return Tagger(read_model(ROOT / "models" / "notes.safetensors"))


class Cutter:
    """Finds the citations in notes. With no model of its own it takes the bundled one."""

    def __init__(self, lexicon: Lexicon, model: ModelFile | None = None) -> None:
        self._lexicon, self._tagger = lexicon, Tagger(model) if model else _bundled()

    def of_blocks(
        self, notes: Sequence[Block], listed: Sequence[Reference] = (), by_year: bool = False
    ) -> Iterator[Reference]:
        """The citations of a document's notes, each in its note's place. `listed` is the document's list.

        Nobody has said that these notes cite, and captions or addresses may be among them. So each citation must show
        a sign of being one. If the running text cites the list `by_year`, a note that does so is more such text.
        """
        fitting = [_ANY_MARK + note.text for note in notes if len(note.text) <= limits.REFERENCE_CHARACTERS]
        tagged = zip(fitting, self._tagged(fitting), strict=True)
        cited, in_list = Cited(self._lexicon), Cited(self._lexicon)
        for entry in listed:
            cited.add(entry.text)
            in_list.add(entry.text)
        mention = False
        for note in notes:
            place = note.place._replace(footnote=note.place.footnote or "")
            if len(note.text) > limits.REFERENCE_CHARACTERS:
                yield overlong_entry(note.text, place)
                continue
            for text in cited.citations(*next(tagged), len(_ANY_MARK)):
                if cited.shows_a_sign(text, bool(listed)):
                    mention = by_year and in_list.is_mention(text, after_mention=mention)
                    if not mention:
                        cited.add(text)
                        yield entry_at(text, place)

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
                place = Place(line.line, footnote=mark)
                if line.failure:
                    yield replace(line, footnote=mark)
                    continue
                for text in cited.citations(line.text, spans, found.end() if found else 0):
                    cited.add(text)
                    yield entry_at(text, place)

    def _tagged(self, texts: Sequence[str]) -> list[list[Span]]:
        return self._tagger.tag([tokenize(text) for text in texts]).spans if texts else []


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
