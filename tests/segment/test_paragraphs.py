"""What is done where the network labels one run of numbers in two ways."""

import pytest

from citeparse.document import Line
from citeparse.lexicon import bundled_lexicon
from citeparse.segment.network import ENTRY, NOTE
from citeparse.segment.paragraphs import Paragraph, _with_runs_of_one_kind


@pytest.mark.parametrize(("lines_apart", "kind"), [(1, ENTRY), (20, NOTE)])
def test_a_run_of_numbers_is_a_list_unless_the_text_stands_between(lines_apart, kind):
    paragraphs = [
        Paragraph(given, [Line(f"{number}. Roe, A. (1990). Tides.", number)], number * lines_apart, 0.5)
        for number, given in enumerate([ENTRY, ENTRY, NOTE, NOTE, NOTE], 1)
    ]
    assert {each.kind for each in _with_runs_of_one_kind(paragraphs, bundled_lexicon())} == {kind}
