"""HTML, and the formats that are read as the page that they stand for: Markdown and JATS."""

import pytest

from citeparse.errors import CiteparseError
from citeparse.readers.markup.html import declared_encoding
from citeparse.reading.kinds import why_passed_over

from .files import PROSE, A, B, C, lines, links, notices, parts, read, roles, texts


def test_a_wikis_page():
    page = f"""<nav><ul><li>Main page, 2020</li></ul></nav><p>So<sup><a href="#cite_note-1">[1]</a></sup></p>
    <h2>References<span class="mw-editsection">[edit]</span></h2><ol class="references">
    <li id="cite_note-1"><span class="mw-cite-backlink">^ <a href="#a">a</a></span><style>.x{{}}</style>
      <cite class="citation">Roe, Ann (2019). <a class="external" href="https://example.org/t">"Tides of the
      north"</a>. <i>The Quay Post</i>.</cite></li>
    <li id="cite_note-2">This is disputed.</li><li id="cite_note-3"><cite class="citation">{B}</cite></li></ol>
    <script>document.write("{A}")</script>"""
    assert roles("html", page) == [
        ("paragraph", "So[1]"),
        ("heading", "References"),
        ("reference", '1. Roe, Ann (2019). "Tides of the north". The Quay Post.'),
        ("reference", f"3. {B}"),
        ("note", "This is disputed."),
    ]
    text, _, entry, *_ = lines("html", page)
    assert (parts(text, text.raised), links(text), entry.anchors) == (
        ["[1]"],
        [("[1]", "#cite_note-1")],
        ("cite_note-1",),
    )
    assert parts(entry, entry.italics) == ["The Quay Post"]
    assert ('"Tides of the north"', "https://example.org/t") in links(entry)


def test_buttons_leave_only_their_links():
    page = f"""<section class="article-references"><ul><li><a href="#r">Show all</a></li></ul><ul>
    <li><span class="label">1.</span><p>{A}</p><ul><li><a href="https://doi.org/10.5555/a%3C1">CrossRef</a>,</li>
      <li><a href="/cited">Times Cited: 987</a></li></ul></li>
    <li><span class="label">2.</span>{B} [<a href="/q">Google Scholar</a>]<button>Cite</button></li></ul></section>"""
    assert roles("html", page) == [("item", "Show all"), ("reference", f"1. {A}"), ("reference", f"2. {B}")]
    assert links(lines("html", page)[1]) == [("", "https://doi.org/10.5555/a<1"), ("", "/cited")]


@pytest.mark.parametrize(
    ("item", "text"),
    [
        ("<p>Roe A: <b>Tides.</b></p><p><i>Sea Notes</i> 2001</p>", "Roe A: Tides. Sea Notes 2001"),
        ("<ol><li><a href='/a'>Roe A</a>, </li><li>Poe B</li></ol>. 2001. Tides.", "Roe A, Poe B. 2001. Tides."),
        ("<b>Tides</b> <a href='s.pdf'>[slides]</a><br>Ann Roe<br>Sea Notes, 2001", "Tides. Ann Roe. Sea Notes, 2001"),
        ("Roe. Tides. 2001.<div style='display: none'>Abstract</div><span hidden>x</span>", "Roe. Tides. 2001."),
        ("TGF-<font face='Symbol'>b</font> and NF-<img alt='κ'>B<img alt='Open it'>", "TGF-β and NF-κB"),
        ("At <math><msqrt><mi>s</mi></msqrt><annotation>x</annotation></math>", "At √s"),
        ('At <span class="katex"><math><mi>k</mi></math><span class="katex-html">k</span></span>', "At k"),
        ('At <span class="MathJax"><nobr>9</nobr></span><script type="math/tex">9</script>', "At 9"),
        (r'At <script type="math/tex">\beta_2</script>', "At β2"),
        ('At <span class="mwe-math-element"><span hidden><math><mi>k</mi></math></span><img alt="k"></span>', "At k"),
    ],
)
def test_an_item_is_one_line(item, text):
    assert roles("html", f"<ul><li>{item}</li></ul>") == [("item", text)]


def test_an_item_that_holds_a_list_of_its_own():
    page = f"<ul><li>Rivers<ul><li>{A}</li><li>{B}</li></ul></li></ul>"
    assert [(line.text, line.indent) for line in lines("html", page)] == [("Rivers", 1), (A, 2), (B, 2)]


@pytest.mark.parametrize(
    ("attributes", "numbers"), [("", "12"), ("reversed", "21"), ("reversed start=9", "98"), ("type=a start=3", "cd")]
)
def test_the_numbers_of_a_list(attributes, numbers):
    assert texts("html", f"<ol {attributes}><li>{A}<li>{B}</ol>") == [f"{numbers[0]}. {A}", f"{numbers[1]}. {B}"]


def test_a_pages_own_citation_is_not_stated_to_be_an_entry():
    assert roles("html", f'<div class="csl-entry">{A}</div>') == [("paragraph", A)]


@pytest.mark.parametrize(
    ("label", "codec", "text"),
    [("iso-8859-9", "cp1254", "Türkiye’de"), ("gb2312", "gbk", "朱镕基"), ("latin1", "cp1252", "1–9"),
     ("latin1", "utf-8", "é")],
)  # fmt: skip
def test_a_charset_is_taken_as_browsers_take_it(label, codec, text):
    page = f'<meta charset="{label}">{text}'.encode(codec)
    assert page.decode(declared_encoding(page) or "utf-8").endswith(text)


@pytest.mark.parametrize(
    ("kind", "whole", "length"),
    [
        ("html", f"<html><body><ol><li>{A}<li>{B}</ol></body></html>", -40),
        ("html", f"<html><body><p>{A}<p>{B}</body></html>", -40),
        ("xml", f"<ref-list><ref><mixed-citation>{A}</mixed-citation></ref></ref-list>".encode(), -40),
    ],
)
def test_a_file_that_is_cut_short(kind, whole, length):
    assert notices(kind, whole) == []
    assert notices(kind, whole[:length]) == [("markup-cut-short", True)]
    assert A[:80] in texts(kind, whole[:length])[0]


def test_markdown():
    text = f"""---\ntitle: Roe, A. (2001). Tides.\n---\n{PROSE}\nAnd so on.\n\n## References {{-}}\n
3. Abara, K. L. (2004). Sediment transport in braided
   rivers. *Journal of Fluvial Studies*, **18**(2), 101--119.
4. [x] Brandt, I. (1987). [The salt roads of Europe](https://example.org/a--b). Leeds: Moorland Press.
"""
    assert roles("md", text.replace("4. [x]", "4.")) == [
        *(("paragraph", PROSE), ("line", "And so on."), ("heading", "References")),
        *(("item", f"3. {A}"), ("item", f"4. {B}")),
    ]
    assert links(lines("md", text)[-1]) == [("The salt roads of Europe", "https://example.org/a--b")]
    assert texts("md", f"- [ ] {A}\n- [x] {B}") == [A, B]


def test_pandocs_citations_superscripts_and_notes():
    text, note = lines("md", "As @roe:a says [see -@poe_1, p. 4; @ito], m^2^ of a@b.org in @fig:one.^[A *note*.]")
    assert links(text) == [("@roe:a", ("roe:a",)), ("[see -@poe_1, p. 4; @ito]", ("poe_1", "ito")), ("", "#note-1")]
    assert (parts(text, text.raised), note.mark, note.text, note.anchors) == (["2"], "1", "A note.", ("note-1",))


def test_markdown_notes_come_in_the_order_of_their_calls():
    text = "So[^b], so^[Ibid., [sic] `^[a]`.] and so.[^A]\n\n[^spare]: Unused.\n[^a]: Poe.\n[^b]: Roe."
    assert [(line.mark, line.text) for line in lines("md", text)] == [
        (None, "So, so and so."),
        *(("1", "Roe."), ("2", "Ibid., [sic] ^[a]."), ("3", "Poe."), ("spare", "Unused.")),
    ]


@pytest.mark.parametrize(
    "typed",
    [
        "    1. {}\n    2. {}",
        "\t1. {}\n\n\t2. {}",
        "1.     {}\n2.     {}",
        "::: {{#refs}}\n[1\\. ]{{.csl-left-margin}}[{}]{{.csl-right-inline}}\n:::\n::: x\n2\\. {}\n:::",
        "Works\n\n---\n1. {}\n2. {}\n\n---\n",
    ],
)
def test_no_entry_is_taken_for_code_or_for_front_matter(typed):
    text = typed.format(A.replace("Journal", "*Journal*").replace("–", "--"), B)
    assert texts("md", text)[-2:] == [f"1. {A}", f"2. {B}"]


def test_the_number_of_an_item_with_several_blocks_stays_with_its_text():
    assert texts("html", f"<ol><li><p>Rivers</p><ul><li>{A}</li></ul></li></ol>") == ["1. Rivers", A]


def test_an_empty_note():
    assert texts("md", "So.^[]") == ["So."]


ARTICLE = """<article xmlns:xlink="http://www.w3.org/1999/xlink" xmlns:mml="urn:math"><front><article-meta>
<title-group><article-title>Rivers</article-title></title-group><volume>9</volume></article-meta></front>
<body><sec><title>Methods</title><p>So<sup><xref ref-type="bibr" rid="B1 B2">1&ndash;2</xref></sup> at
<alternatives><tex-math>k</tex-math><mml:math><mml:mi>k</mml:mi></mml:math></alternatives>.<xref ref-type="fn" rid="n">a</xref>
</p></sec></body><back><fn-group><fn id="n"><label>a</label><p>A remark.</p></fn></fn-group><ref-list><title>References</title>
<ref id="B1"><label>1</label><mixed-citation><name><surname>Roe</surname><given-names>A</given-names></name><name>
<surname>Poe</surname><given-names>B</given-names></name>. Tides. <source>Sea Notes</source><year>2001</year>;
<fpage>4</fpage><lpage>9</lpage>.<pub-id pub-id-type="doi">10.5555/a</pub-id></mixed-citation></ref>
<ref id="B2"><element-citation publication-type="journal"><person-group person-group-type="author"><name>
<surname>Ito</surname><given-names>K.</given-names></name><etal/></person-group><article-title>Winds &amp; <italic>rain</italic>
</article-title><source>Sky</source><year>1999</year><volume>7</volume><fpage>1</fpage><lpage>3</lpage></element-citation></ref>
</ref-list></back></article>"""  # noqa: E501


def test_jats():
    found, document = read("xml", ARTICLE.encode())
    assert [(line.role, line.key or line.mark, line.text) for line in found] == [
        ("paragraph", None, "Rivers"),
        ("heading", None, "Methods"),
        ("paragraph", None, "So1–2 at k."),
        ("heading", None, "References"),
        ("reference", "B1", "1. Roe A, Poe B. Tides. Sea Notes 2001; 4–9. DOI: 10.5555/a"),
        ("reference", "B2", "Ito, K. et al. (1999). “Winds & rain”. Sky, vol. 7, pp. 1–3."),
        ("note", "a", "A remark."),
    ]
    assert links(found[2]) == [("1–2", ("B1", "B2")), ("", "#n")]
    assert parts(found[5], [found[5].title_block]) == ["“Winds & rain”."]
    assert not document.notices


@pytest.mark.parametrize(
    ("head", "answer"),
    [
        (ARTICLE, True),
        (f'<?xml version="1.0"?>\n<!DOCTYPE article PUBLIC "-//NLM//DTD" "a.dtd">{ARTICLE}', True),
        ("<ref-list><ref>", True),
        ("<article><h1>A web page</h1>", False),
        ('<?xml version="1.0"?><svg>', False),
    ],
)
def test_which_files_are_jats(tmp_path, head, answer):
    (path := tmp_path / "article.xml").write_text(head, "utf-8")
    assert (why_passed_over(str(path)) is None) is answer


@pytest.mark.parametrize(("kind", "text"), [("html", "<div>" * 5_000), ("md", ">" * 5_000 + A)], ids=["html", "md"])
def test_deep_markup_is_refused(kind, text):
    with pytest.raises(CiteparseError, match="deeper"):
        read(kind, text)


REMARK = "A good survey of the older work, which is worth reading first."


@pytest.mark.parametrize(
    ("row", "entry"),
    [
        ("| {0} | {1} | [PDF](a.pdf) |", "{0} {1}"),
        ("| 201{0} | {1} | 4{0} |", "{1}"),
        ("| {1} | yes | https://example.org/{0} |", "{1} https://example.org/{0}"),
    ],
)
def test_a_table_that_is_mostly_references_is_a_list(row, entry):
    rows = "\n".join(row.format(*each) for each in enumerate((A, B, C), 1))
    found = roles("md", f"| One | Two | Three |\n|---|---|---|\n{rows}\n")
    assert found[:3] == [("item", entry.format(*each)) for each in enumerate((A, B, C), 1)]
    assert found[3:6] == [("aside", "One"), ("aside", "Two"), ("aside", "Three")]


def test_a_listing_table_gives_its_years_and_keeps_its_short_rows():
    works = [A.replace(" (2004)", ""), B.replace(" (1987)", ""), "Roe A. Mud. Leeds."]
    rows = "".join(f"<tr><td>2001<td>{work}<td>Print" for work in works)
    assert texts("html", f"<table>{rows}</table>")[:3] == [f"2001 {work}" for work in works]


def test_a_source_that_reads_as_prose_is_no_annotation():
    item = "Ito, K. (2011). The salt trade of the islands.<br>Paper presented at the yearly meeting of pilots."
    assert roles("html", f"<ul><li>{item}</li></ul>") == [("item", item.replace("<br>", " "))]


def test_a_table_of_studies_stays_data():
    row = "| Roe, Poe, and Ito, in the survey of 2011 | Cohort of fishing towns | Tides rose by a hand or more |\n"
    assert {role for role, _ in roles("md", "| Study | Design | Finding |\n|---|---|---|\n" + 3 * row)} == {"aside"}


@pytest.mark.parametrize(
    ("below", "apart"),
    [
        (f"<p>{REMARK}</p>", [("paragraph", REMARK)]),
        (f"<ul><li>{REMARK}</li></ul>", [("paragraph", REMARK)]),
        (f"<details><summary>Abstract</summary>{REMARK}</details>", [("paragraph", f"Abstract. {REMARK}")]),
        ("<pre>@article{ito,\n year = 2011}</pre>", []),
    ],
)
def test_an_annotation_is_no_part_of_its_item(below, apart):
    assert roles("html", f"<ul><li>{C}{below}</li></ul>") == [("item", C), *apart]


@pytest.mark.parametrize("source", ["", "<br>Harbour Review"])
def test_a_title_below_the_names_and_the_year_is_no_annotation(source):
    item = f"Kenji Ito, Anne Roe and Bert van Poe (2011).<br>The salt trade among the inner islands.{source}"
    assert roles("html", f"<ul><li>{item}</li></ul>") == [("item", item.replace("<br>", " "))]


def test_references_between_two_rules_are_no_front_matter():
    assert texts("md", f"---\n{A}\n\n---\n\n{B}\n") == [A, B]
    assert texts("md", f"---\n# a comment\ntitle: Tides\n---\n\n{B}\n") == [B]


@pytest.mark.parametrize("tag", ["<script>", "<title>", "<template>"])
def test_a_tag_that_a_sentence_names_hides_nothing(tag):
    found = texts("md", f"Put it in {tag} then.\n\n{A} <button>Cite</button>\n")
    assert found == [f"Put it in {tag} then.", A]
