"""The work that depends on no other reference, and so can be done anywhere: tokens, tags, record and confidence."""

from collections.abc import Sequence
from itertools import repeat
from typing import Any, NamedTuple

from citeparse.errors import CiteparseError, debugging, describe_bug
from citeparse.network.model_file import ModelFile
from citeparse.network.tagger import Inference, Tagger
from citeparse.parsing.abridging import Abridged, abridge
from citeparse.parsing.confidence.assessor import Assessor
from citeparse.parsing.outlines import Outlined, within_outline
from citeparse.records.builder import RecordBuilder
from citeparse.reference import Doubt, Record, Span
from citeparse.text.cleaning import clean
from citeparse.text.token_batch import tokenize_all


class Parse(NamedTuple):
    """What a text was found to hold."""

    spans: list[Span]
    record: Record
    confidence: float
    error: str | None = None
    doubts: tuple[Doubt, ...] = ()
    percents: bytes = b""  # as in `Reference`

    def __reduce__(self) -> tuple[Any, ...]:
        # Named tuples are slow to pickle, and a parse from another process would have one for each span.
        return _unpickled, (list(map(tuple, self.spans)), *self[1:])


def _unpickled(spans: list[tuple[int, int, str]], *rest: Any) -> Parse:
    return Parse([tuple.__new__(Span, span) for span in spans], *rest)


def failure(text: str, error: str) -> Parse:
    """What stands in the output for a text that could not be parsed."""
    if not text:
        return Parse([], {"type": "document"}, 0.0, error)
    return Parse([Span(0, len(text), "note")], {"type": "document", "note": text}, 0.0, error)


class BatchParser:
    """Parses cleaned texts with one model. Threads may share it."""

    def __init__(self, model: ModelFile, inference: Inference) -> None:
        self._tagger = Tagger(model, inference)
        self._tags = model.tags
        self._assess = Assessor(model.tags, model.lexicon)
        self.builder = RecordBuilder(model.tags, model.lexicon, self._tagger.knows)

    def __call__(self, texts: Sequence[str | Outlined]) -> list[Parse]:
        """One parse for each text. A text that makes a stage fail gets an error, and does not affect the others."""
        try:
            return self._parse(texts) if texts else []
        except Exception:
            pass  # left behind, so that a traceback shows the one text's failure alone
        return [self._parse_alone(text) for text in texts]

    def _parse_alone(self, given: str | Outlined) -> Parse:
        text = given if isinstance(given, str) else given.text
        try:
            return self._parse([given])[0]
        except CiteparseError as error:
            return failure(text, clean(str(error)))
        except Exception as error:
            if debugging():
                raise
            return failure(text, clean(f"could not be parsed ({describe_bug(error)})"))

    def _parse(self, given: Sequence[str | Outlined]) -> list[Parse]:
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
