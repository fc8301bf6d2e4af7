import io
import json
import re
import zipfile

import pytest
from lxml import etree

from citeparse.lexicon import bundled_lexicon
from citeparse.manuscripts.word import WordManuscript

from ..readers.markup.files import END, docx, field, lines, p, r, read
from .works import ENTRIES, codes, converted

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
LIST = "".join(map(p, ENTRIES))
NUMBERED = "".join(p(f"[{number}] {entry}") for number, entry in enumerate(ENTRIES, 1))
BY_YEAR = p("All were read (Abara, 2004; Brandt, 1987; Eze et al., 2019).")


def rewritten(body, **parts):
    """The copy, which must show the same characters in the same fonts, and what became of it."""
    content = docx(body, **parts)
    manuscript = WordManuscript(content, bundled_lexicon())
    conversion = converted(manuscript)
    assert characters(manuscript.written()) == characters(content)
    return manuscript.written(), conversion


def root_of(content, part="document"):
    return etree.fromstring(zipfile.ZipFile(io.BytesIO(content)).read(f"word/{part}.xml"))


def characters(content):
    return [
        (character, [each.tag for each in (*text.iterancestors(), *text.getparent().iterfind(f"{W}rPr/*"))])
        for text in root_of(content).iter(f"{W}t", f"{W}delText")
        for character in text.text
    ]


def fields(content, part="document"):
    """The text and the JSON of each of Zotero's citations."""
    found, opened = [], []
    for element in root_of(content, part).iter():
        kind = element.get(f"{W}fldCharType")
        if kind == "begin":
            opened.append({"instrText": "", "t": ""})
        elif kind == "end":
            ended = opened.pop()
            if code := re.fullmatch(r" ADDIN ZOTERO_ITEM CSL_CITATION (.*) ", ended["instrText"]):
                found.append((ended["t"], json.loads(code[1])))
        elif element.tag == f"{W}instrText":
            opened[-1]["instrText"] += element.text
        elif element.tag == f"{W}t":
            for each in opened:
                each["t"] += element.text
    assert not opened
    return found


def options(code):
    return [{name: item[name] for name in item.keys() - {"uris", "itemData"}} for item in code["citationItems"]]


@pytest.mark.parametrize(
    ("typed", "covered", "items"),
    [
        ("(see Abara, 2004, pp. 3–4, for silt)", None,
         [{"id": "abara", "prefix": "see", "label": "page", "locator": "3–4", "suffix": ", for silt"}]),
        ("Eze et al. (2019, ch. 2)", "(2019, ch. 2)",
         [{"id": "eze", "suppress-author": True, "label": "chapter", "locator": "2"}]),
        ("in Brandt 1987 too", "1987", [{"id": "brandt", "suppress-author": True}]),
        ("(Quill, 2011; Abara, 2004)", None, [{"id": "abara", "prefix": "Quill 2011;"}]),
    ],
)  # fmt: skip
def test_what_a_field_holds(typed, covered, items):
    _, (text, code) = fields(rewritten(BY_YEAR + p(f"So {typed} says.") + LIST)[0])
    assert (text, code["properties"]["plainCitation"], options(code)) == (covered or typed, covered or typed, items)


def test_a_work_has_one_address_and_its_record_in_every_field():
    content, conversion = rewritten(BY_YEAR + p("So (Abara, 2004) and (Abara, 2004).") + LIST)
    found = [code for _, code in fields(content)]
    assert len({code["citationID"] for code in found}) == 3
    assert len({item["uris"][0] for code in found for item in code["citationItems"]}) == 3
    assert {code["citationItems"][0]["itemData"]["title"] for code in found} == {"Sediment transport in braided rivers"}
    assert [line.role for line in lines("docx", content)] == ["paragraph"] * 2 + ["reference"] * 3
    assert not conversion.notices


def inserted(*runs):
    return f'<w:ins w:id="1" w:author="Roe">{"".join(map(r, runs))}</w:ins>'


@pytest.mark.parametrize(
    "runs",
    [
        ["So (Eze ", r("et al.", "<w:i/>"), ", 2019) too"],
        ["<w:r><w:t>So</w:t><w:tab/><w:t>(Eze et al., 2019) too</w:t><w:br/></w:r>"],
        ["So (Eze et al., ", "<w:del><w:r><w:delText>2018</w:delText></w:r></w:del>", inserted("2019) too")],
        [inserted("So ", "it is (Eze et"), " al., 2019) too"],
        [inserted("So (Eze et al., 2019) too")],
        ["So (Eze", '<w:bookmarkStart w:name="b"/>', " et al., 2019)", '<w:commentRangeEnd w:id="2"/>'],
        ["So (", f'<w:hyperlink w:anchor="e">{r("Eze et al., 2019")}</w:hyperlink>', ")"],
        ["So ", field("REF e"), "(Eze et al., ", END, "2019)"],
    ],
    ids=["italics", "tabs", "ends inserted", "begins inserted", "inserted", "bookmark", "link", "cross-reference"],
)
def test_a_field_goes_around_any_runs(runs):
    content, _ = rewritten(BY_YEAR + p(*runs) + LIST)
    assert fields(content)[1][0] == "(Eze et al., 2019)"
    insertions = list(root_of(content).iter(f"{W}ins"))
    assert len({each.get(f"{W}id") for each in insertions}) == len(insertions)
    assert all(len(each.findall(f".//{W}fldChar")) in (0, 3) for each in insertions)


def test_numbers_in_the_text_and_in_a_note():
    call = '<w:r><w:footnoteReference w:id="2"/></w:r>'
    note = f'<w:footnote w:id="2">{p("See also [3].")}</w:footnote>'
    content, conversion = rewritten(p("Rivers [1] and roads [1–2]", call, " flood [9].") + NUMBERED, footnotes=note)
    assert [(text, len(code["citationItems"])) for text, code in fields(content)] == [("[1]", 1), ("[1–2]", 2)]
    assert [text for text, _ in fields(content, "footnotes")] == ["[3]"]
    assert codes(conversion) == ["convert-unlisted"]


def test_a_field_that_is_there_stays_and_lends_its_item():
    content, _ = rewritten(BY_YEAR + LIST)
    ((_, code),) = fields(content)
    uris = ["http://zotero.org/users/7/items/OWN"]
    code["citationItems"] = [code["citationItems"][0] | {"uris": uris}]
    own = p("So ", field(f" ADDIN ZOTERO_ITEM CSL_CITATION {json.dumps(code)} "), "(Abara, 2004)", END)
    content, conversion = rewritten(own + BY_YEAR + LIST)
    (_, first), (_, second) = fields(content)
    assert (first, second["citationItems"][0]["uris"], conversion.live_already) == (code, uris, 1)
    assert len(read("docx", content)[1].records) == 3


@pytest.mark.parametrize(
    ("entries", "stated", "code"),
    [
        (p(ENTRIES[0]) + p("Others, which we did not read") + p(ENTRIES[1]) + p(ENTRIES[2]), 2, "convert-list-in-part"),
        ("<w:tbl>" + "".join(f"<w:tr><w:tc>{p(each)}</w:tc></w:tr>" for each in ENTRIES) + "</w:tbl>", 0,
         "convert-list-stays"),
        (p(ENTRIES[0], "<w:r><w:drawing/></w:r>") + p(ENTRIES[1]) + p(ENTRIES[2]), 0, "convert-list-stays"),
        (p(field("ADDIN EN.REFLIST"), ENTRIES[0]) + p(ENTRIES[1]) + p(ENTRIES[2], END), 3, "convert-list-is-field"),
    ],
    ids=["interrupted", "table", "picture", "field"],
)  # fmt: skip
def test_the_bibliography_holds_nothing_that_zotero_would_destroy(entries, stated, code):
    content, conversion = rewritten(BY_YEAR + entries)
    assert (sum(line.role == "reference" for line in lines("docx", content)), codes(conversion)) == (stated, [code])


def test_an_entry_that_nobody_cites_is_listed():
    _, conversion = rewritten(p("So (Abara, 2004; Brandt, 1987).") + LIST)
    assert [(notice.code, notice.values["text"]) for notice in conversion.notices] == [
        ("convert-uncited-in-word", ENTRIES[2])
    ]


def test_a_manuscript_that_is_live_already_has_no_record_to_check(monkeypatch):
    monkeypatch.setattr("citeparse.manuscripts.conversion.DOUBTFUL", 2)  # so that every entry deserves a look
    content, first = rewritten(BY_YEAR + LIST)
    again = converted(WordManuscript(content, bundled_lexicon()))
    assert (codes(first).count("convert-doubtful"), codes(again).count("convert-doubtful")) == (3, 0)
    assert again.summary().words("cli") == "Its 1 citation is live already."
