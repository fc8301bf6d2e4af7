"""Joining printed lines, with the whole document's vocabulary to judge the hyphens by."""

from collections.abc import Sequence
from itertools import pairwise

from citeparse.reading.layouts import Page
from citeparse.reading.lines import Line
from citeparse.reading.margin import Margin, typeset_width
from citeparse.reading.mending import Mender


class Joiner:
    def __init__(self, texts: Sequence[str]) -> None:
        self._mender = Mender(Page([_line(text) for text in texts], (), (), Margin(typeset_width, 0.0, 1.0)))

    def join(self, texts: Sequence[str]) -> str:
        done, text = [], texts[0]
        for last, line in pairwise(map(_line, texts)):
            # Only the last word can change, and a paragraph may be of any length.
            head, space, text = self._mender.join(text, last, line).rpartition(" ")
            done.append(head + space)
        return "".join(done) + text


def _line(text: str) -> Line:
    return Line(text, 0, 0, after_blank=False, overlong=False)
