import base64
import json
from xml.sax.saxutils import quoteattr

import pytest

from citeparse import limits
from citeparse.errors import CiteparseError

from .files import (
    END,
    PROSE,
    A,
    B,
    C,
    code,
    docx,
    field,
    lines,
    links,
    mark,
    notices,
    odt,
    p,
    parts,
    r,
    read,
    roles,
    texts,
)

BREAK = "<w:r><w:br/></w:r>"
BOX = f"<w:txbxContent>{p(B)}</w:txbxContent>"
HIDING = '<w:style w:styleId="Unseen"><w:rPr><w:vanish/></w:rPr></w:style>'


def row(*cells):
    return "<w:tr>" + "".join(f"<w:tc>{p(text)}</w:tc>" for text in cells) + "</w:tr>"


LISTS = {
    "paragraphs": p(A) + p(B) + p(C),
    "line breaks": p(A, BREAK, B, BREAK, C),
    "tracked changes": p(A[:20], "<w:del><w:r><w:delText>Gone</w:delText></w:r></w:del>", f"<w:ins>{r(A[20:])}</w:ins>")
    + p(f"<w:moveFrom>{r(C)}</w:moveFrom>", properties="<w:rPr><w:moveFrom/></w:rPr>")
    + p(B[:5], properties="<w:rPr><w:del/></w:rPr>")
    + p(B[5:])
    + p(f"<w:moveTo>{r(C)}</w:moveTo>"),
    "a link's field": p(A) + p(B[:19], field('HYPERLINK "https://example.org"'), B[19:], END) + p(C),
    "a table of contents": p(field("TOC"), "References 9", END) + p(A) + p(B) + p(C),
    "a content control": f"<w:sdt><w:sdtPr/><w:sdtContent>{p(A) + p(B) + p(C)}</w:sdtContent></w:sdt>",
    "a table": f"<w:tbl>{row(A) + row(B) + row(C)}</w:tbl>",
    "a text box": p(A, f"<mc:AlternateContent><mc:Choice>{BOX}</mc:Choice><mc:Fallback>{BOX}</mc:Fallback>"
                    "</mc:AlternateContent>") + p(C),
    "hidden text": p(A, r("Check this", "<w:vanish/>")) + p(B, r("Or this", '<w:rStyle w:val="Unseen"/>'))
    + p(PROSE, properties='<w:pStyle w:val="Unseen"/>') + p(C),
    "an embedded page": p(A) + '<w:altChunk w:id="part.html"/>' + p(C),
}  # fmt: skip


@pytest.mark.parametrize("name", LISTS)
def test_what_word_shows(name):
    assert texts("docx", docx(LISTS[name], styles=HIDING, others={"part.html": f"<p>{B}</p>"})) == [A, B, C]


def test_an_embedded_file_that_is_not_read_is_reported():
    data = docx('<w:altChunk w:id="part.rtf"/>', others={"part.rtf": r"{\rtf1}"})
    assert notices("docx", data) == [("word-embeds-file", True)]


@pytest.mark.parametrize(
    "body",
    [
        p(field("ADDIN ZOTERO_BIBL {} CSL_BIBLIOGRAPHY"), A) + p(B, END),
        p(field("ADDIN EN.REFLIST"), A) + p(B) + p(END),
        f'<w:sdt><w:sdtPr><w:tag w:val="MENDELEY_BIBLIOGRAPHY"/></w:sdtPr>{p(A) + p(B)}</w:sdt>',
    ],
)  # fmt: skip
def test_a_managers_list_is_stated(body):
    assert roles("docx", docx(body + p(PROSE))) == [("reference", A), ("reference", B), ("paragraph", PROSE)]


def test_roles_in_word():
    body = p("Tides", properties='<w:pStyle w:val="Heading1"/>') + p(A, BREAK, B)
    body += f"<w:tbl>{row('[1]', A) + row('x', '4', 'y')}</w:tbl>"
    assert roles("docx", docx(body)) == [
        *(("heading", "Tides"), ("paragraph", A), ("line", B), ("paragraph", f"[1] {A}")),
        *(("aside", "x"), ("aside", "4"), ("aside", "y")),
    ]


def test_stretches_are_measured_in_the_clean_text():
    runs = " Cafe\u0301  ﬁsh\xad ", r(" Sea Notes ", "<w:i/>"), "say so", r("1,2", '<w:vertAlign w:val="superscript"/>')
    (line,) = lines("docx", docx(p(*runs, '<w:bookmarkStart w:name="here"/>', field(r"REF there \h"), " [3]", END)))
    assert line.text == "Café fish Sea Notes say so1,2 [3]"
    assert (parts(line, line.italics), parts(line, line.raised)) == (["Sea Notes"], ["1,2"])
    assert (line.anchors, links(line)) == (("here",), [("[3]", "#there")])


def symbol(font, character):
    return f'<w:r><w:sym w:font="{font}" w:char="{character}"/></w:r>'


@pytest.mark.parametrize(
    ("run", "shown"),
    [
        (symbol("Symbol", "F0B3"), "≥"),
        (symbol("Symbol", "F0E5"), "∑"),
        (symbol("Times New Roman", "00E9"), "é"),
        (symbol("WP TypographicSymbols", "0042"), "–"),
        (symbol("Webdings", "F021"), "\ufffd"),
        (r("m", '<w:rFonts w:ascii="Symbol"/>'), "μ"),
        (r("\uf06b"), "κ"),
        ('<w:r><w:object><mc:OLEObject ProgID="Equation.3"/></w:object></w:r>', "\ufffd"),
        ("<m:oMath><m:rad><m:deg/><m:e><m:r><m:t>s</m:t></m:r></m:e></m:rad></m:oMath>", "√s"),
        ("<m:oMath><m:d><m:e><m:f><m:num><m:t>1</m:t></m:num><m:den><m:t>n+1</m:t></m:den></m:f></m:e></m:d></m:oMath>",
         "(1/(n+1))"),
    ],
)  # fmt: skip
def test_symbols_and_formulas(run, shown):
    assert texts("docx", docx(p("At ", run, " now"))) == [f"At {shown} now"]


def citation(*addresses):
    items = [{"id": "ITEM-1", "uris": [each], "itemData": {"id": "ITEM-1", "title": "Tides"}} for each in addresses]
    return json.dumps({"citationItems": items})


ZOTERO = citation("http://zotero.org/users/1/items/K1", "http://zotero.org/users/1/items/K2")
MENDELEY = citation("http://www.mendeley.com/documents/?uuid=K1", "http://www.mendeley.com/documents/?uuid=K2")
TAG = "MENDELEY_CITATION_v3_" + base64.b64encode(MENDELEY.encode()).decode()


@pytest.mark.parametrize(
    ("kind", "data"),
    [
        ("docx", docx(p("So ", field(f" ADDIN ZOTERO_ITEM CSL_CITATION {ZOTERO} "), "[1", ",2]", END, "."))),
        ("docx", docx(p("So ", field(f"ADDIN CSL_CITATION {MENDELEY}"), "[1,2]", END, "."))),
        ("docx", docx(p("So ", f'<w:sdt><w:sdtPr><w:tag w:val="{TAG}"/></w:sdtPr>{r("[1,2]")}</w:sdt>', "."))),
        ("odt", odt(f"<t:p>So <t:reference-mark-start t:name={quoteattr(f'ZOTERO_ITEM CSL_CITATION {ZOTERO} RND1')}/>"
                    "[1,2]<t:reference-mark-end/>.</t:p>")),
    ],
)  # fmt: skip
def test_a_managers_citation_and_its_records(kind, data):
    (line,), document = read(kind, data)
    assert (line.text, links(line)) == ("So [1,2].", [("[1,2]", ("K1", "K2"))])
    assert document.records == [{"id": "K1", "title": "Tides"}, {"id": "K2", "title": "Tides"}]


ENDNOTE = """<EndNote><Cite><Author>Roe</Author><Year>2001</Year><RecNum>7</RecNum><record>
<ref-type name="Journal Article">17</ref-type><contributors><authors><author>Roe, Ann</author><author>Sea Trust,
</author></authors></contributors><titles><title><style>Tides</style></title>
<secondary-title>Sea Notes</secondary-title></titles>
<dates><year>2001</year></dates></record></Cite></EndNote>"""
ENDNOTE_DATA = f"<w:fldData>{base64.b64encode(ENDNOTE.encode() + bytes(1)).decode()}</w:fldData>"


@pytest.mark.parametrize(
    "opening",
    [
        field(f"ADDIN EN.CITE {ENDNOTE}"),
        mark("begin") + code("ADDIN EN.CITE") + mark("begin", ENDNOTE_DATA) + code("ADDIN EN.CITE.DATA") + END
        + mark("separate"),
    ],
)  # fmt: skip
def test_endnotes_records(opening):
    (line,), document = read("docx", docx(p(opening, "(Roe 2001)", END)))
    assert links(line) == [("(Roe 2001)", ("Roe-2001-7",))]
    assert document.records == [
        {
            "id": "Roe-2001-7",
            "type": "article-journal",
            "title": "Tides",
            "container-title": "Sea Notes",
            "author": [{"family": "Roe", "given": "Ann"}, {"literal": "Sea Trust"}],
            "issued": {"date-parts": [[2001]]},
        }
    ]


def test_a_damaged_field_is_read_as_text():
    (line,) = lines("docx", docx(p(field(f"ADDIN CSL_CITATION {ZOTERO[:40]}"), "[1]", END)))
    assert (line.text, line.links) == ("[1]", ())


def test_automatic_numbers_count_on_and_start_again():
    numbering = (
        '<w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0"><w:start w:val="7"/><w:lvlText w:val="[%1]"/></w:lvl>'
        '</w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num><w:num w:numId="2">'
        '<w:abstractNumId w:val="0"/><w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride></w:num>'
    )
    first, second = (f'<w:numPr><w:numId w:val="{number}"/></w:numPr>' for number in (1, 2))
    styles = f'<w:style w:styleId="Entry"><w:pPr>{first}</w:pPr></w:style>'
    body = p(A, properties=first) + p(B, properties='<w:pStyle w:val="Entry"/>') + p(C, properties=second)
    data = docx(body, numbering=numbering, styles=styles)
    assert roles("docx", data) == [("item", f"[7] {A}"), ("item", f"[8] {B}"), ("item", f"[1] {C}")]


def test_notes_are_marked_in_the_order_of_the_text():
    calls = (
        '<w:r><w:footnoteReference w:id="5" w:customMarkFollows="1"/><w:t>†</w:t></w:r>'
        '<w:r><w:footnoteReference w:id="9"/></w:r><w:del><w:r><w:footnoteReference w:id="2"/></w:r></w:del>'
        '<w:r><w:endnoteReference w:id="1"/></w:r>'
    )
    notes = "".join(f'<w:footnote w:id="{n}">{p(text)}</w:footnote>' for n, text in ((2, C), (9, A), (5, "† Thanks.")))
    text, *notes = lines(
        "docx", docx(p(PROSE, calls), footnotes=notes, endnotes=f'<w:endnote w:id="1">{p(B)}</w:endnote>')
    )
    assert [(note.mark, note.text) for note in notes] == [("†", "Thanks."), ("1", A), ("i", B)]
    assert (text.text, links(text)) == (PROSE, [("", f"#{note.anchors[0]}") for note in notes])


def test_numbers_changes_and_comments_in_opendocument():
    styles = (
        '<t:list-style s:name="L"><t:list-level-style-number t:level="1" s:num-format="1" s:num-prefix="["'
        ' s:num-suffix="]"/></t:list-style>'
    )
    comment = "<o:annotation><t:p>Check this</t:p></o:annotation>"
    body = (
        f"<t:tracked-changes><t:deletion><t:p>{B}</t:p></t:deletion></t:tracked-changes><t:h>References</t:h>"
        f'<t:list t:style-name="L"><t:list-item><t:p>{A[:6]}<t:s/>{A[7:]}{comment}</t:p></t:list-item></t:list>'
        f'<t:list t:style-name="L" t:continue-numbering="true"><t:list-item><t:p>{B}</t:p></t:list-item></t:list>'
    )
    assert roles("odt", odt(body, styles)) == [("heading", "References"), ("item", f"[1] {A}"), ("item", f"[2] {B}")]


def test_hidden_text_symbols_and_formulas_in_opendocument():
    styles = (
        '<s:style s:name="H"><s:text-properties t:display="none"/></s:style>'
        '<s:style s:name="S"><s:text-properties s:font-name="Symbol"/></s:style>'
    )
    body = (
        '<t:p t:style-name="H">Gone</t:p><t:section t:display="none"><t:p>Gone</t:p></t:section>'
        '<t:p>5 <t:span t:style-name="S">m</t:span>M<t:span t:style-name="H"> gone</t:span> at '
        '<o:frame><o:object o:href="./Object 1"/></o:frame></t:p>'
    )
    formula = {"Object 1/content.xml": "<math><msqrt><mi>s</mi></msqrt><annotation>sqrt s</annotation></math>"}
    assert texts("odt", odt(body, styles, others=formula)) == ["5 μM at √s"]


@pytest.mark.parametrize(
    ("kind", "data", "message"),
    [
        ("docx", docx("<w:p>"), "is damaged"),
        ("docx", docx(p(A))[:100], "is damaged"),
        ("docx", docx(p("<w:r><w:t>&e;</w:t></w:r>"), '<!DOCTYPE d [<!ENTITY e "text">]>'), "is damaged"),
        ("docx", docx("<w:sdt>" * 3_000 + "</w:sdt>" * 3_000), "too deeply"),
        ("odt", odt("", manifest="<manifest><encryption-data/></manifest>"), "password"),
    ],
    ids=["malformed", "cut", "entity", "deep", "encrypted"],
)
def test_refusals(kind, data, message):
    with pytest.raises(CiteparseError, match=message):
        read(kind, data)


def test_the_limit_on_unpacked_size(monkeypatch):
    monkeypatch.setattr(limits, "UNPACKED_BYTES", 5_000)
    with pytest.raises(CiteparseError, match="limit of 5,000 bytes"):
        read("docx", docx(p(A) * 100))
