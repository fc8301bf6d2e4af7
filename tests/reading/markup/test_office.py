import io
import zipfile

import pytest

from citeparse import limits
from citeparse.errors import CiteparseError
from citeparse.lexicon import bundled_lexicon
from citeparse.reading.markup.word import read_docx

A = "Abara, K. L. (2004). Sediment transport in braided rivers. Journal of Fluvial Studies, 18(2), 101–119."
B = "Brandt, I. (1987). The salt roads of Europe. Leeds: Moorland Press."
C = "Halloran, T., & Ito, K. (1999). Memory for tunes heard in childhood. Music and Mind, 7, 33–48."
W = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" xmlns:mc="urn:compatibility"'
PROSE = "We have shown that this is so, and there is no reason to think that it was not so before."


def zipped(parts):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return data.getvalue()


def docx(body, prologue="", **parts):
    links = "".join(f'<Relationship Type="x/{name}" Target="{name}.xml"/>' for name in parts)
    return zipped(
        {
            "word/document.xml": f"{prologue}<w:document {W}><w:body>{body}</w:body></w:document>",
            "word/_rels/document.xml.rels": f"<Relationships>{links}</Relationships>",
            **{f"word/{name}.xml": f"<w:{name} {W}>{text}</w:{name}>" for name, text in parts.items()},
        }
    )


def r(text):
    return f"<w:r><w:t>{text.replace('&', '&amp;')}</w:t></w:r>"


def p(*runs, properties=""):
    return f"<w:p><w:pPr>{properties}</w:pPr>{''.join(run if run[0] == '<' else r(run) for run in runs)}</w:p>"


def mark(kind):
    return f'<w:r><w:fldChar w:fldCharType="{kind}"/></w:r>'


def field(code):
    return f"{mark('begin')}<w:r><w:instrText>{code}</w:instrText></w:r>{mark('separate')}"


def cells(*texts):
    return "<w:tr>" + "".join(f"<w:tc>{p(text)}</w:tc>" for text in texts) + "</w:tr>"


BREAK = "<w:r><w:br/></w:r>"
DELETED_END = "<w:rPr><w:del/></w:rPr>"
BOX = f"<w:txbxContent>{p(B)}</w:txbxContent>"
LISTS = {
    "paragraphs": p(A) + p(B) + p(C),
    "line breaks between references": p(A, BREAK, B, BREAK, C),
    "a line break within one": p(A[:50], BREAK, A[51:]) + p(B) + p(C),
    "broken over paragraphs": p(A[:42]) + p(A[43:]) + p(B) + p(C[:38]) + p(C[39:]),
    "tracked changes": p(A[:20], "<w:del><w:r><w:delText>Gone</w:delText></w:r></w:del>", f"<w:ins>{r(A[20:])}</w:ins>")
    + p(f"<w:moveFrom>{r(C)}</w:moveFrom>", properties="<w:rPr><w:moveFrom/></w:rPr>")
    + p(B[:5], properties=DELETED_END)
    + p(B[5:])
    + p(f"<w:moveTo>{r(C)}</w:moveTo>"),
    "a manager's field": p(field("ADDIN ZOTERO_BIBL {}"), A) + p(B) + p(C, mark("end")),
    "a link's field": p(A) + p(B[:19], field('HYPERLINK "https://example.org"'), B[19:], mark("end")) + p(C),
    "a content control": f"<w:sdt><w:sdtPr/><w:sdtContent>{p(A) + p(B) + p(C)}</w:sdtContent></w:sdt>",
    "a table": f"<w:tbl>{cells(A) + cells(B) + cells(C)}</w:tbl>",
    "a text box": p(A, f"<mc:AlternateContent><mc:Choice>{BOX}</mc:Choice><mc:Fallback>{BOX}</mc:Fallback>"
                    "</mc:AlternateContent>") + p(C),
    "hidden text": p(A, "<w:r><w:rPr><w:vanish/></w:rPr><w:t>Check this</w:t></w:r>") + p(B) + p(C),
}  # fmt: skip


@pytest.mark.parametrize("name", LISTS)
def test_a_list_in_word(name, texts):
    body = p(PROSE) + p("References") + LISTS[name] + p("Appendix") + p(PROSE)
    assert texts("a.docx", docx(body)) == [A, B, C]


def test_a_doi_on_a_paragraph_of_its_own(texts):
    link = "https://doi.org/10.5555/jfs.2004.18"
    assert texts("a.docx", docx(p(A) + p(link) + p(B))) == [f"{A} {link}", B]


def test_labels_in_cells_of_their_own(texts):
    assert texts("a.docx", docx(f"<w:tbl>{cells('[1]', A) + cells('[2]', B)}</w:tbl>")) == [f"[1] {A}", f"[2] {B}"]


def test_automatic_numbers_count_on_and_start_again(texts):
    numbering = (
        '<w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0"><w:start w:val="7"/><w:lvlText w:val="[%1]"/></w:lvl>'
        '</w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num><w:num w:numId="2">'
        '<w:abstractNumId w:val="0"/><w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride></w:num>'
    )
    first, second = (f'<w:numPr><w:numId w:val="{number}"/></w:numPr>' for number in (1, 2))
    styles = f'<w:style w:styleId="Entry"><w:pPr>{first}</w:pPr></w:style>'
    body = p(A, properties=first) + p(B, properties='<w:pStyle w:val="Entry"/>') + p(C, properties=second)
    assert texts("a.docx", docx(body, numbering=numbering, styles=styles)) == [f"[7] {A}", f"[8] {B}", f"[1] {C}"]


def test_notes_are_marked_in_the_order_of_the_text():
    calls = (
        '<w:r><w:footnoteReference w:id="5" w:customMarkFollows="1"/><w:t>†</w:t></w:r>'
        '<w:r><w:footnoteReference w:id="9"/></w:r><w:del><w:r><w:footnoteReference w:id="2"/></w:r></w:del>'
        '<w:r><w:endnoteReference w:id="1"/></w:r>'
    )
    notes = "".join(f'<w:footnote w:id="{n}">{p(text)}</w:footnote>' for n, text in ((2, C), (9, A), (5, "† Thanks.")))
    data = docx(p(PROSE, calls), footnotes=notes, endnotes=f'<w:endnote w:id="1">{p(B)}</w:endnote>')
    blocks = read_docx(data, "a.docx", bundled_lexicon()).blocks
    assert [(block.place.footnote, block.text) for block in blocks[1:]] == [("†", "Thanks."), ("1", A), ("i", B)]


def odt(body, styles="", manifest="<manifest/>"):
    spaces = 'xmlns:o="urn:office" xmlns:t="urn:text" xmlns:s="urn:style"'
    content = f"<o:automatic-styles>{styles}</o:automatic-styles><o:body><o:text>{body}</o:text></o:body>"
    return zipped({"content.xml": f"<o:content {spaces}>{content}</o:content>", "META-INF/manifest.xml": manifest})


def test_numbers_changes_and_comments_in_opendocument(texts):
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
    assert texts("a.odt", odt(body, styles)) == [f"[1] {A}", f"[2] {B}"]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (docx("<w:p>"), "is damaged"),
        (docx(p("<w:r><w:t>&e;</w:t></w:r>"), '<!DOCTYPE d [<!ENTITY e "text">]>'), "is damaged"),
        (docx("<w:sdt>" * 3_000 + "</w:sdt>" * 3_000), "too deeply"),
        (odt("", manifest="<manifest><encryption-data/></manifest>"), "password"),
    ],
    ids=["malformed", "entity", "deep", "encrypted"],
)
def test_refusals(data, message, texts):
    with pytest.raises(CiteparseError, match=message):
        texts("a.docx", data)


def test_the_limit_on_unpacked_size(texts, monkeypatch):
    monkeypatch.setattr(limits, "UNPACKED_BYTES", 5_000)
    with pytest.raises(CiteparseError, match="limit of 5,000 bytes"):
        texts("a.docx", docx(p(A) * 100))
