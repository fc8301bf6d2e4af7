import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from citeparse.bibliography.resolve import resolve_records
from citeparse.records.builder import RecordBuilder
from citeparse.records.variables import DATE_VARIABLES, ITEM_TYPES, NAME_VARIABLES, VARIABLES
from citeparse.reference import Span, Tag

TAGS = [
    *(Tag(variable, variable) for variable in sorted(VARIABLES)),
    Tag("journal", "container-title", "article-journal"),
    Tag("booktitle", "container-title", "chapter"),
    Tag("tech", "genre", "report"),
    Tag("court", "authority", "legal_case"),
    Tag("place", "publisher-place"),
]
BUILDER = RecordBuilder(TAGS)
VOSS = [{"family": "Voss", "given": "A."}]


def assemble(fields):
    text, spans = "", []
    for label, field in fields:
        spans.append(Span(len(text), len(text) + len(field), label))
        text += field + " "
    return BUILDER.build(text.rstrip(" "), spans)


def build(marked):
    """The record of a reference written as `tag=text | tag=text`."""
    return assemble(field.split("=", 1) for field in marked.split(" | "))


def in_sequence(*marked):
    return resolve_records(map(build, marked))


def test_a_whole_chapter():
    assert build(
        "author=Voss, A. | issued=(2005b). | title=Neap tides. | editor=In B. Ames et al. (Eds.), | booktitle=The shore"
        " | edition=(2nd ed., | page=pp. 8–13). | place=Hull: | publisher=Pier Press."
    ) == {
        "type": "chapter",
        "author": VOSS,
        "issued": {"date-parts": [[2005]]},
        "year-suffix": "b",
        "title": "Neap tides",
        "editor": [{"family": "Ames", "given": "B."}],
        "container-title": "The shore",
        "edition": "2",
        "page": "8-13",
        "publisher-place": "Hull",
        "publisher": "Pier Press",
        "custom": {"et-al": ["editor"]},
    }


@pytest.mark.parametrize(
    ("rest", "expected"),
    [
        ("journal=Shore, | volume=3", "article-journal"),
        ("journal=Proceedings of the Shore Society, | volume=3", "article-journal"),
        ("journal=The Hull Times, | issued=2 May 2001", "article-newspaper"),
        ("journal=Shore Blog. | URL=http://a.example", "webpage"),
        ("journal=bioRxiv. | DOI=10.5555/1", "article"),
        ("journal=arXiv preprint arXiv:2004.01234,", "article"),
        ("booktitle=In Proc. 3rd Shore Workshop,", "paper-conference"),
        ("booktitle=In The shore,", "chapter"),
        ("booktitle=Shore Notes, | URL=a.example/tides", "webpage"),
        ("publisher=Pier Press.", "book"),
        ("place=Hull: | publisher=Pier Press. | URL=http://a.example", "book"),
        ("medium=[Internet]. | place=Hull: | publisher=Pier; | accessed=2020 | URL=http://a.example", "webpage"),
        ("publisher=Pier Trust, | accessed=viewed 2 May 2020, | URL=<http://a.example>", "webpage"),
        ("tech=Memo 12, | publisher=Pier Lab", "report"),
        ("tech=Tese (Doutorado) | publisher=Universidade do Cais", "thesis"),
        ("tech=дис. ... канд. наук.", "thesis"),
        ("tech=US Patent 123", "patent"),
        ("note=Unpublished manuscript.", "manuscript"),
        ("medium=[J].", "article-journal"),
        ("medium=[M].", "book"),
        ("medium=[M]// | booktitle=海岸", "chapter"),
        ("medium=[C]// | booktitle=海岸", "paper-conference"),
        ("medium=[D]. | publisher=海岸大学", "thesis"),
        ("medium=[EB/OL].", "webpage"),
        ("journal=Shore Rep. | volume=3 | court=(9th Cir.", "legal_case"),
        ("issued=2001", "document"),
    ],
)
def test_item_types(rest, expected):
    assert build(f"author=Voss, A. | title=Tides. | {rest}")["type"] == expected


@pytest.mark.parametrize(
    ("marked", "expected"),
    [
        ("issued=2013 | volume=4 | issued=Mar 5", {"issued": {"date-parts": [[2013, 3, 5]]}, "note": None}),
        ("issued=2013. | title=Tides. | issued=1999.", {"issued": {"date-parts": [[2013]]}, "note": "1999"}),
        ("title=Tides. | title=A history.", {"title": "Tides. A history"}),
        ("title=Tides. | issued=2001. | title=Waves.", {"title": "Tides", "note": "Waves"}),
        ("place=Hull: | publisher=Pier; | place=Lyon:", {"publisher-place": "Hull", "note": "Lyon"}),
        ("author=Voss A. | title=Tides. | author=Ames B.", {"author": VOSS, "note": "Ames B"}),
        ("volume=3 | page=1-2. | volume=9(4)", {"volume": "3", "issue": None, "note": "9(4)"}),
        ("journal=Ebb | volume=43: | page=17: 6691.", {"issue": "17", "page": "6691"}),
        ("journal=Ebb | volume=103: | page=675, 307-313.", {"issue": "675", "page": "307-313"}),
        ("journal=Ebb | volume=103: | page=45, 50-52.", {"issue": None, "page": "45, 50-52"}),
        ("journal=Ebb | volume=2020: | page=4597456:22", {"page": "4597456", "number-of-pages": "22"}),
        ("issued=(2014) | title=Tides. | journal=Ebb, | issued=2014, | page=1-9.", {"volume": "2014"}),
        ("issued=2014. | title=Tides. | journal=Ebb | issued=(2014), | page=1-9.", {"volume": None}),
        ("issued=2014. | title=Tides. | journal=Ebb, | issued=2014, | volume=7: | page=1-9.", {"volume": "7"}),
        ("title=Tides. | journal=Ebb. | issued=2012 2012: | page=1-9.", {"volume": "2012"}),
        (
            "title=Tides | issued=[1910], | place=Hull | issued=1997.",
            {"issued": {"date-parts": [[1997]]}, "original-date": {"date-parts": [[1910]]}},
        ),
        (
            "title=Tides. | booktitle=Proceedings, | issued=1996. | place=Hull: | publisher=Pier, | issued=1997.",
            {"issued": {"date-parts": [[1997]]}, "note": "1996"},
        ),
        (
            "author=Voss A. | issued=(1910) | title=Tides. | place=Hull | issued=1997.",
            {"issued": {"date-parts": [[1910]]}, "note": "1997"},
        ),
        (
            "title=Tides. | journal=Ebb | issued=(1979) | medium=[Internet]. | issued=2014 Jul; | volume=3",
            {"issued": {"date-parts": [[2014, 7]]}, "note": "1979"},
        ),
        ("publisher=Tide Office. | place=Hull: | publisher=Pier,", {"publisher": "Pier", "note": "Tide Office"}),
        ("publisher=Pier, | place=Hull; | publisher=Quai,", {"publisher": "Pier", "note": "Quai"}),
        ("volume=12:3 | page=45-67", {"volume": "12", "issue": "3", "page": "45-67"}),
        ("volume=12 | issued=(2001) | volume=3", {"volume": "12", "issue": "3"}),
        ("author=Voss A. | booktitle=The shore. | publisher=Pier", {"type": "book", "title": "The shore"}),
        ("title=Tides. http://a.example/t", {"title": "Tides", "URL": "http://a.example/t"}),
        ("title=Tides. | unheard-of=Signed copy.", {"note": "Signed copy"}),
    ],
)
def test_imperfect_tagging(marked, expected):
    record = build(marked)
    assert {name: record.get(name) for name in expected} == expected


def test_text_outside_every_span_goes_to_the_note():
    assert BUILDER.build("Odd words", []) == {"type": "document", "note": "Odd words"}
    assert BUILDER.build("a Tides b", [Span(2, 7, "title")]) == {"type": "document", "title": "Tides", "note": "a; b"}
    assert BUILDER.build("", []) == {"type": "document"}


def test_three_thousand_authors():
    for name in ("Voss A", "A. van Voss", "Voss, Ada"):
        assert len(assemble([("author", ", ".join([name] * 3000))])["author"]) == 3000


def test_records_share_nothing():
    marked = "author=Voss A. | issued=2001"
    first = build(marked)
    first["author"][0].clear()
    first["issued"]["date-parts"][0].clear()
    assert build(marked) == {"type": "document", "author": VOSS, "issued": {"date-parts": [[2001]]}}


EARLIER = "author=Voss, A. | title=Tides. | journal=Shore | volume=3 | issued=(2001) | page=1-9."


@pytest.mark.parametrize("mark", ["———.", "---.", "______,", "—.", "Idem,", "Ders.:", "Id.,", "Он же."])
def test_a_mark_repeats_the_names(mark):
    *_, last = in_sequence(EARLIER, f"author={mark} | title=Waves.", f"author={mark} | title=Foam.")
    assert last == {"id": "voss-3", "type": "document", "title": "Foam", "author": VOSS}


def test_a_mark_with_a_role_or_more_names():
    _, edited, joint = in_sequence(EARLIER, "author=———, ed. | title=Waves.", "author=———, and B. Ames. | title=Foam.")
    assert (edited["editor"], edited.get("author")) == (VOSS, None)
    assert joint["author"] == [*VOSS, {"family": "Ames", "given": "B."}]


def test_a_mark_after_a_list_number():
    assert in_sequence(EARLIER, "citation-number=2. ———. | title=Waves.")[1]["author"] == VOSS


def test_an_editor_who_is_the_author():
    (record,) = in_sequence("author=Voss, A.: | title=Ebbe. | editor=In: ders. (Hg.): | booktitle=Gezeiten")
    assert record["editor"] == VOSS


@pytest.mark.parametrize("tag", ["author", "title", "journal", "note"])
def test_ibid_is_the_same_work(tag):
    first, second = in_sequence(EARLIER, f"{tag}=Ibid., | page=p. 7.")
    assert second == first | {"id": "voss2001-2", "page": "7"}


def test_ibid_after_other_names_is_the_same_journal():
    _, second = in_sequence(EARLIER, "author=B. Ames, | journal=ibid. | volume=4, | page=12")
    assert (second["container-title"], second["volume"], second.get("title")) == ("Shore", "4", None)


def test_nothing_is_invented_without_an_entry_before():
    assert in_sequence("author=———. | title=Waves.") == [
        {"id": "waves-1", "type": "document", "title": "Waves", "note": "———"}
    ]
    *_, last = resolve_records([build(EARLIER), {"type": "document", "note": "?"}, build("author=Ibid.")])
    assert last == {"id": "ref-3", "type": "document", "note": "Ibid."}


def test_keys_are_ascii_and_unique():
    records = in_sequence(*(f"author={name} | issued=2001" for name in ("Kühn J", "Kühn J", "Жуков А.", "王明")))
    assert [record["id"] for record in records] == ["kuhn2001-1", "kuhn2001-2", "zhukov2001-3", "ref2001-4"]


PIECES = """
    Voss A. J. MB van de y and & et al. Jr. III (eds.) Ed. In in: ibid. ——— Institute Inc. 王 明 等 编 김 Орлов İ ß
    2001 1999a May n.d. 3 12-19 vol. no. pp. p. Suppl Pt iv 第 卷 ( ) [ ] [J] “ ” " ' , ; : . / - … ² ٣
    doi: 10.5555/x http:// a.example arXiv: 2004.01234 ISBN accessed thesis ed. *
"""
FIELD = st.text() | st.lists(st.sampled_from([*PIECES.split(), *" " * 30]), max_size=12).map("".join)
COMMON = [
    "author",
    "editor",
    "title",
    "journal",
    "booktitle",
    "issued",
    "volume",
    "issue",
    "page",
    "tech",
    "URL",
    "note",
]
LABEL = st.sampled_from(COMMON) | st.sampled_from([tag.name for tag in TAGS])


def assert_valid(record):
    assert re.fullmatch(r"[a-z]+[0-9]*-[0-9]+", record["id"])
    assert record["type"] in ITEM_TYPES
    assert json.loads(json.dumps(record)) == record
    for name in record.keys() - {"id", "type", "custom"}:
        value = record[name]
        assert name in VARIABLES
        assert value
        if name in NAME_VARIABLES:
            assert all(all(one.values()) and ("family" in one) != ("literal" in one) for one in value)
        elif name in DATE_VARIABLES:
            assert "literal" in value or all(1 <= len(parts) <= 3 for parts in value["date-parts"])
        else:
            assert isinstance(value, str)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.lists(st.tuples(LABEL, FIELD), max_size=6), max_size=3))
def test_any_fields_give_valid_records(references):
    for record in resolve_records(map(assemble, references)):
        assert_valid(record)


@settings(derandomize=True, max_examples=100, deadline=None)
@given(FIELD, st.lists(st.builds(Span, st.integers(-5, 40), st.integers(-5, 40), LABEL), max_size=4))
def test_any_spans_give_a_valid_record(text, spans):
    assert_valid(resolve_records([BUILDER.build(text, spans)])[0])


@pytest.mark.parametrize(
    ("marked", "expected"),
    [
        ("journal=Приливы | issue=№ 4 (112). | page=С. 61–75.", {"issue": "4 (112)", "page": "61-75"}),
        ("journal=潮汐 | volume=31 | issue=(增刊1): | page=頁45-78。", {"issue": "增刊1", "page": "45-78"}),
        ("title=Tides | note=(Version 1.4)", {"version": "1.4", "note": None}),
        ("title=Tides | note=1606.90385", {"type": "article", "number": "arXiv:1606.90385"}),
        ("title=Tides | tech=제주대학교 석사학위논문,", {"type": "thesis", "publisher": "제주대학교"}),
        ("title=Tides. | booktitle=In TIDES '93,", {"type": "paper-conference"}),
        ("note=These are the tides.", {"type": "document"}),
        ("translator=Aus dem Dänischen von A. Voss.", {"translator": VOSS}),
        ("editor=In A. Voss (Hrsg. ),", {"editor": VOSS, "note": None}),
        ("author=a) A. Voss,", {"author": VOSS, "note": "a"}),
        ("author=Voss (Ada),", {"author": [{"family": "Voss", "given": "Ada"}]}),
        ("author=Voss, A., & al-Masri, S.", {"author": [*VOSS, {"family": "al-Masri", "given": "S."}], "custom": None}),
        ("author=Voss A; for the TIDES Study Group.", {"author": [*VOSS, {"literal": "TIDES Study Group"}]}),
        ("author=Priya Raman. | URL=https://example.org/a", {"author": [{"family": "Raman", "given": "Priya"}]}),
    ],
)
def test_less_usual_fields(marked, expected):
    record = build(marked)
    assert {variable: record.get(variable) for variable in expected} == expected


def test_a_batch_gives_the_records_that_each_text_gives_alone():
    spans = [Span(0, 9, "author"), Span(10, 24, "title"), Span(25, 32, "issued"), Span(33, 42, "author")]
    texts = [
        "Voss, A., Tides and salt (2001). Ames, B.,",
        "Voss, A., Ibid. on salts 1/2/03. Roe et al",
        "Voss A/B, ",
        "",
    ] * 2
    taggings = [[span for span in spans if span.end <= len(text)] for text in texts]
    alone = [RecordBuilder(TAGS).build(text, own) for text, own in zip(texts, taggings, strict=True)]
    assert BUILDER.build_all(texts, taggings) == alone
    assert len(alone[0]["author"]) == 1
