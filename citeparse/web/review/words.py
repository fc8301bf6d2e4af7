"""An entry's text as the words that can be labelled: the tokenizer's, each with its punctuation and the space after."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import pairwise

from citeparse.reference import Span
from citeparse.text.tokens import tokenize


class Words:
    """A text with no word in it counts as one."""

    def __init__(self, text: str) -> None:
        self._text, self._tokens = text, tokenize(text)
        count = len(self._tokens)
        self.starts = [span.start for span in self._tokens.spans(range(count), [""] * count)] or [0]

    def texts(self) -> list[str]:
        return [self._text[start:end] for start, end in pairwise([*self.starts, len(self._text)])]

    def bare(self) -> list[str]:
        """Without punctuation, as a doubt quotes them."""
        return list(self._tokens.words)

    def labels(self, spans: Sequence[Span]) -> list[str]:
        """The label of the span that begins last before each word."""
        starts, labels = [span.start for span in spans[1:]], [span.label for span in spans] or ["note"]
        return [labels[bisect_right(starts, start)] for start, _ in self._tokens.offsets() or [(0, 0)]]

    def spans(self, labels: Sequence[str]) -> list[Span]:
        if not self._tokens:
            return [Span(0, len(self._text), labels[0])] if self._text else []
        return self._tokens.tagged(labels)
