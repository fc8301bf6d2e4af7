import pytest

from citeparse.document import Line
from citeparse.reference import Box
from citeparse.segment.accounting import losses
from citeparse.segment.network import NOTE, OTHER
from citeparse.segment.paragraphs import Paragraph


@pytest.mark.parametrize(
    ("ending", "right", "next_page", "reported"),
    [
        ("as the maps of the", 500, 2, True),
        ("as the maps show.", 500, 2, False),
        ("as the maps show", 200, 2, False),
        ("as the maps of the", 500, 1, False),
        ("at https://example.org/maps", 500, 2, False),
    ],
)
def test_a_note_that_breaks_off_at_the_foot_of_its_page(ending, right, next_page, reported):
    first = Line("7 Ada Quill, Tides (Hull, 1999), 3. The coast moved,", 1, box=Box(1, 50, 700, 500, 710))
    note = Paragraph(NOTE, [first, Line(ending, 2, box=Box(1, 50, 712, right, 722))], 0, 0)
    text = Paragraph(OTHER, [Line("The text goes on.", 3, box=Box(next_page, 50, 60, 500, 70))], 2, 0)
    assert [notice.code for notice in losses([note, text], whole=False)] == ["notes-break-off"] * reported
