"""The work that depends on no other reference, and so can be done anywhere: tokens, tags, record and confidence."""

from collections.abc import Sequence
from itertools import repeat

from citeparse.errors import CiteparseError, debugging, describe_bug
from citeparse.messages import Notice
from citeparse.network.model_file import ModelFile
from citeparse.network.tagger import Inference, Tagger
from citeparse.parsing.abridging import Abridged, abridge
from citeparse.parsing.confidence.assessor import Assessor
from citeparse.parsing.outlines import Outlined, within_outline
from citeparse.records.builder import RecordBuilder
from citeparse.reference import Parse, Reference, Span
from citeparse.text.token_batch import tokenize_all

Text = str | Outlined
"""All that the tagger needs of a reference, which is less to send to another process."""


def text_of(reference: Reference) -> Text:
    return Outlined(reference.text, *reference.title_block) if reference.title_block else reference.text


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
        texts = [each if isinstance(each, str) else each.text for each in given]
        abridged = [abridge(text) for text in texts]
        references = tokenize_all([shown.text for shown in abridged])
        taggings = self._tagger.tag(references)
        spans = list(map(Abridged.restore, abridged, taggings.spans))
        for index, each in enumerate(given):
            if not isinstance(each, str):
                spans[index] = within_outline(each, spans[index], self._tags)
        records = self.builder.build_all(texts, spans)
        confidences, doubts, percents = self._assess(references, taggings, records)
        return list(map(Parse._make, zip(spans, records, confidences, repeat(None), doubts, percents)))
