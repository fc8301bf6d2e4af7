"""The work that depends on no other reference, and so can be done anywhere: tokens, tags, record and confidence."""

from collections.abc import Sequence
from itertools import repeat
from typing import NamedTuple

from citeparse.errors import CiteparseError, debugging, describe_bug
from citeparse.messages import Notice
from citeparse.network.model_file import ModelFile
from citeparse.network.tagger import Inference, Tagger
from citeparse.parsing.abridging import Abridged, abridge
from citeparse.parsing.confidence.assessor import Assessor
from citeparse.parsing.confidence.features import Parsed
from citeparse.records.builder import RecordBuilder
from citeparse.records.repairs import Repairer
from citeparse.records.repairs.title_block import within_title_block
from citeparse.reference import Parse, Reference, Span
from citeparse.text.fonts import Italics
from citeparse.text.token_batch import tokenize_all


class InContext(NamedTuple):
    """A text, and what its document shows about it."""

    text: str
    title_block: tuple[int, int] | None
    italics: Italics
    in_note: bool


Text = str | InContext
"""All that the tagger needs of a reference, which is less to send to another process."""


def text_of(reference: Reference) -> Text:
    if reference.title_block or reference.italics or reference.footnote is not None:
        return InContext(reference.text, reference.title_block, reference.italics, reference.footnote is not None)
    return reference.text


def failed(text: str, failure: Notice) -> Parse:
    """What stands in the output for a text that could not be parsed."""
    if not text:
        return Parse([], {"type": "document"}, 0.0, failure)
    return Parse([Span(0, len(text), "note")], {"type": "document", "note": text}, 0.0, failure)


class BatchParser:
    """Parses cleaned texts with one model. Threads may share it."""

    def __init__(self, model: ModelFile, inference: Inference) -> None:
        self._tagger = Tagger(model, inference)
        self._tags = model.tags
        self._assess = Assessor(model.tags, model.lexicon)
        self._repair = Repairer(model.tags, model.lexicon)
        self.builder = RecordBuilder(model.tags, model.lexicon, self._tagger.knows)

    def __call__(self, texts: Sequence[Text]) -> list[Parse]:
        """One parse for each text. A text that makes a stage fail gets an error, and does not affect the others."""
        try:
            return self._parse(texts) if texts else []
        except Exception:
            pass  # left behind, so that a traceback shows the one text's failure alone
        return [self._parse_alone(text) for text in texts]

    def _parse_alone(self, given: Text) -> Parse:
        text = given if isinstance(given, str) else given.text
        try:
            return self._parse([given])[0]
        except CiteparseError as error:
            return failed(text, error.notice)
        except Exception as error:
            if debugging():
                raise
            return failed(text, Notice("not-parsed", cause=describe_bug(error)))

    def _parse(self, given: Sequence[Text]) -> list[Parse]:
        spans, parsed = self.unassessed(given)
        confidences, doubts, percents = self._assess(parsed)
        for index in parsed.repaired:
            spans[index] = self._with_rest_as_note(parsed.texts[index], spans[index])
        return list(map(Parse._make, zip(spans, parsed.records, confidences, repeat(None), doubts, percents)))

    @staticmethod
    def _with_rest_as_note(text: str, spans: list[Span]) -> list[Span]:
        """The works after an entry's first are in its note as they stand. Spans must still cover all its words."""
        rest = text[spans[-1].end :].lstrip() if spans else ""
        return [*spans, Span(len(text) - len(rest), len(text), "note")] if any(map(str.isalnum, rest)) else spans

    def unassessed(self, given: Sequence[Text]) -> tuple[list[list[Span]], Parsed]:
        """The spans of each text, and all that its confidence is worked out from."""
        texts = [each if isinstance(each, str) else each.text for each in given]
        abridged = [abridge(text) for text in texts]
        references = tokenize_all([shown.text for shown in abridged])
        in_context = {index: each for index, each in enumerate(given) if not isinstance(each, str)}
        references.set_italics(
            {index: abridged[index].shown(each.italics) for index, each in in_context.items() if each.italics}
        )
        taggings = self._tagger.tag(references)
        found = list(map(Abridged.restore, abridged, taggings.spans))
        spans = list(map(self._repaired, given, found))
        repaired = {index: (found[index], own) for index, own in enumerate(spans) if own is not found[index]}
        in_notes = [index for index, each in in_context.items() if each.in_note]
        return spans, Parsed(texts, references, taggings, repaired, self.builder.build_all(texts, spans), in_notes)

    def _repaired(self, given: Text, spans: list[Span]) -> list[Span]:
        if isinstance(given, str):
            return self._repair(given, spans)
        if given.title_block:
            spans = within_title_block(given.text, given.title_block, spans, self._tags)
        return self._repair(given.text, spans, given.in_note)
