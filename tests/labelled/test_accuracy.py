import numpy as np
import pytest

from citeparse.labelled.accuracy import evaluate
from citeparse.labelled.reading import read_labelled

TAGS = ["author", "title", "volume", "pages", "note"]


@pytest.fixture
def gold(tmp_path):
    path = tmp_path / "gold.txt"
    path.write_text(
        '<author>Ada Quill.</author> <title>"Tides - again."</title> <volume>27:</volume><pages>3-9</pages>\n'
        "<author>Li.</author> <title>Salt.</title>\n"
    )
    return read_labelled(path, TAGS)


def test_the_truth_is_wholly_right(gold):
    evaluation = evaluate(gold, [reference.labels for reference in gold], TAGS)
    assert (evaluation.accuracy, evaluation.wholly_right) == (100, 100)
    assert evaluation.fields == {"author": (2, 2, 2), "title": (2, 2, 2), "volume": (1, 1, 1), "pages": (1, 1, 1)}


def test_tokens_between_spaces_are_judged_by_their_first_word(gold):
    # Of eight tokens, '"Tides' and the dash that follows it are wrong. '27:3-9' is right, though its pages are not.
    evaluation = evaluate(gold, [np.array([0, 0, 0, 1, 2, 4, 4]), np.array([0, 1])], TAGS)
    assert (evaluation.accuracy, evaluation.wholly_right) == (75, 50)
    assert evaluation.fields == {
        "author": (1, 2, 2),
        "title": (1, 2, 2),
        "volume": (1, 1, 1),
        "pages": (0, 0, 1),
        "note": (0, 1, 0),
    }
    assert (evaluation.fields["pages"].precision, evaluation.fields["note"].recall) == (0, 0)


def test_a_field_in_two_parts_lowers_precision_more_than_recall(gold):
    title = evaluate(gold, [np.array([1, 0, 1, 1, 2, 1, 3]), np.array([0, 1])], TAGS).fields["title"]
    assert (title.precision, title.recall, title.f1) == pytest.approx((50, 100, 200 / 3))
