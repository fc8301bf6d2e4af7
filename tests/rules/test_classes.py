import pytest

from citeparse.rules.classes import Classes, Matches
from citeparse.rules.schema import TokenClass
from citeparse.text.fonts import with_italics
from citeparse.text.tokens import tokenize

TEXT = "Edited by Ada, 12 (1999). pp. 3-9 STRASSE"
CLASSES = {
    "cue": {"words": ["edited, by", "PP", "Ada Quill", "Straße"]},
    "number": {"pattern": r"\d+"},
    "year": {"pattern": r"19\d\d"},
    "opens": {"preceded_by": r"\("},
    "stop": {"followed_by": r"\."},
    "pages": {"phrase": r"{cue}\. \K{number}-{number}"},
    "mid_word": {"phrase": "da, 1"},
    "escapes": {"phrase": r"\p{Lu}{2}\N{LATIN CAPITAL LETTER R}"},
    "laid_out": {"phrase": "by[ ]\n   Ada\n"},
}


@pytest.mark.parametrize(
    ("condition", "words"),
    [
        ("cue", "Edited by pp STRASSE"),
        ("year", "1999"),
        ("opens", "1999"),
        ("stop", "1999 pp"),
        ("pages", "3 9"),
        ("mid_word", "12"),
        ("escapes", "STRASSE"),
        ("laid_out", "by Ada"),
        ("first_word or last_word", "Edited STRASSE"),
        ("previous(stop)", "pp 3"),
        ("next(stop)", "12 1999"),
        ("start(number)", "12 3"),
        ("end(number)", "1999 9"),
        ("after(year)", "pp 3 9 STRASSE"),
        ("before(year)", "Edited by Ada 12"),
        ("previous(last_word) or next(first_word)", ""),
        ("year or cue and stop", "1999 pp"),
        ("not year and stop", "pp"),
        ("not (cue or number)", "Ada"),
    ],
)
def test_the_words_that_meet_a_condition(condition, words):
    tokens = tokenize(TEXT)
    classes = Classes({name: TokenClass.model_validate(content) for name, content in CLASSES.items()})
    for row in Matches(classes, [tokens, tokens]).where(condition).reshape(2, -1):
        assert [word for word, meets in zip(tokens.words, row, strict=True) if meets] == words.split()


@pytest.mark.parametrize(("font", "words"), [("italic", "Tides"), ("upright", "Quill 1999")])
def test_a_font_is_a_class_that_is_empty_in_plain_text(font, words):
    plain = tokenize("Quill, Tides, 1999")
    classes = Classes({"set": TokenClass(font=font)})
    without, within = Matches(classes, [plain, with_italics(plain, [(7, 13)])]).where("set").reshape(2, -1)
    assert not without.any()
    assert [word for word, meets in zip(plain.words, within, strict=True) if meets] == words.split()
