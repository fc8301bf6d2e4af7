"""What is read is what is printed, or else a mark."""

import shutil

import pytest

from citeparse.document import Line, Link
from citeparse.lexicon import bundled_lexicon
from citeparse.readers.addresses import joint, linked_dois
from citeparse.reference import Box

needs_tex = pytest.mark.skipif(not shutil.which("pdflatex"), reason="pdflatex is not installed")


@pytest.mark.parametrize(
    ("names", "drawn", "text"),
    [
        ("157/f_i", r"Quanti\235cation in Ha\235z", "Quantification in Hafiz"),
        ("2/T_h/f_f_i", r"\002urber and Ra\003", "Thurber and Raffi"),
        ("13/f_l 174/t_z.alt", r"Ri\015er and Schul\256e", "Rifler and Schultze"),
        ("5/g12/g13", r"the \005rst \006ow in Ha\005z", "the first flow in Hafiz"),
        ("5/g12", r"Ha\005z", "Ha\ufffdz"),
        ("5/g12", r"a \005 b", "a \ufffd b"),
        ("5/uniF731/uniF739/uniF06D", r"\005\006\006\006 at 5 \007M", "1999 at 5 μM"),
    ],
    ids=["by name", "PDFium's own codes", "printable code", "by words", "unknown", "unknown sign", "private codes"],
)
def test_glyphs_that_name_no_character(read, make, names, drawn, text):
    font = f"/FirstChar 0/LastChar 255/Widths[{'500 ' * 256}]/Encoding<</Differences[{names}]>>"
    assert read(make.pdf(make.at(100, 500, drawn), font=font)).texts == [text]


@pytest.mark.parametrize("encoding", ["cp1251", "koi8-r"])
def test_cyrillic_at_the_codes_of_latin_letters(read, make, encoding):
    text = "Долматова Е.С. История соляной торговли // Port History. М., 2008."
    data = make.pdf(make.at(100, 500, text.encode(encoding).decode("latin-1")), font="/Encoding/WinAnsiEncoding")
    assert read(data).texts == [text]


def test_accented_latin_is_no_cyrillic(read, make):
    text = "Créée à São Tomé; Hääyö; Þórðarson"
    assert read(make.pdf(make.at(100, 500, text), font="/Encoding/WinAnsiEncoding")).texts == [text]


@pytest.mark.parametrize(
    ("printed", "text"),
    [
        (
            f"Nahum, D. (2001). {'גאות ושפל בים'[::-1]} [Tides]. Haifa.",
            "Nahum, D. (2001). גאות ושפל בים [Tides]. Haifa.",
        ),
        (f".41-50 ,{'גאות ושפל'[::-1]} .(2019) .{'נחום'[::-1]}", "נחום. (2019). גאות ושפל, 41-50."),
        (f".50-41 ،{'تاريخ الملح'[::-1]} .(2008) {'سامر'[::-1]}", "سامر (2008). تاريخ الملح، 41-50."),
        (f"{'בים התיכון'[::-1]} Open Sea {'גאות ושפל'[::-1]}", "גאות ושפל Open Sea בים התיכון"),
    ],
    ids=["in English", "Hebrew", "Arabic", "with English"],
)
def test_right_to_left_text_is_in_the_order_of_speech(read, make, printed, text):
    options, codes = make.in_unicode(printed)
    assert read(make.pdf(make.at(100, 500, codes), **options)).texts == [text]


@pytest.mark.parametrize(
    ("outline", "letter"),
    [
        ("100 560 m 170 560 l 330 720 l 260 720 l f", "é"),
        ("100 720 m 170 720 l 330 560 l 260 560 l f", "è"),
        ("100 600 90 90 re 280 600 90 90 re f", "ë"),
        ("80 560 m 230 720 l 380 560 l 310 560 l 230 650 l 150 560 l f", "ê"),
        ("80 720 m 230 560 l 380 720 l 310 720 l 230 630 l 150 720 l f", "ě"),
    ],
)
def test_a_nameless_accent_is_read_by_its_shape(read, make, outline, letter):
    font = "/Subtype/Type3/BaseFont/Signs/FontBBox[0 0 500 800]/FontMatrix[.001 0 0 .001 0 0]/CharProcs<</g1 3 0 R>>"
    font += "/Encoding<</Differences[128/g1]>>/FirstChar 128/LastChar 128/Widths[500]"
    content = "BT /B 10 Tf 100 500 Td (Soul) Tj /F 10 Tf [(\\200) 500] TJ /B 10 Tf (e, M.) Tj ET"
    data = make.pdf(content, font=font, extra=make.stream(f"500 0 80 560 380 720 d1 {outline}"))
    assert read(data).texts == [f"Soul{letter}, M."]


def test_a_drawn_underscore_on_a_page_that_is_one_form(read, make):
    drawn = make.at(100, 500, "www.example.org/tide") + "199 500 3.5 0.4 re f\n" + make.at(203, 500, "tables 2004")
    form = make.stream(drawn + make.at(100, 400, make.PROSE), "/Subtype/Form/BBox[0 0 600 800]")
    data = make.pdf("q 0.9 0 0 0.9 20 30 cm /X Do Q", resources="/XObject<</X 3 0 R>>", extra=form)
    assert read(data).texts[0] == "www.example.org/tide_tables 2004"


def test_spaces_of_no_width_are_removed(read, make):
    content = make.rows(make.WORKS).replace("Notes", "No) Tj [( ) 278 (tes)] TJ (")
    assert read(make.pdf(content)).texts == make.WORKS


@needs_tex
@pytest.mark.slow
@pytest.mark.parametrize("preamble", ["", r"\usepackage[T1]{fontenc}\pdfmapfile{}", r"\pdfmapfile{}"], ids=str)
def test_texs_fonts(read, tex, preamble):
    """Its first fonts, and both of its encodings in bitmaps, which name no character."""
    lines = {
        r"M\"ohrle, Dvo\v{r}\'ak, N\'u\~nez, \c{C}elik, Gau\ss": "Möhrle, Dvořák, Núñez, Çelik, Gauß",
        r"``The efficient first flow,'' 12--19": "“The efficient first flow,” 12–19",
        r"doi: 10.5555/2021\_4": "doi: 10.5555/2021_4",
        r"\rule{3em}{0.4pt}, Tides": "———, Tides",
        r"\underline{Slack water}, Leeds": "Slack water, Leeds",
    }
    if not preamble:
        lines[r"W. Pad\l{}owicz and \L. Brzezin, a lake"] = "W. Padłowicz and Ł. Brzezin, a lake"
        lines[r"collisions at $\sqrt{s}$ of 9 TeV"] = "collisions at √s of 9 TeV"
        lines[r"http://example.edu/$\sim$wren"] = "http://example.edu/~wren"
    assert read(tex(r"\par ".join(lines), preamble)).texts == list(lines.values())


@needs_tex
@pytest.mark.slow
def test_ligatures_that_a_typesetter_names_by_their_letters(read, tex, tmp_path):
    names = ["/.notdef"] * 256
    names[65:123] = [f"/{chr(code)}" if chr(code).isalpha() else "/.notdef" for code in range(65, 123)]
    names[157] = "/f_i"
    (tmp_path / "own.enc").write_text(f"/Own [{' '.join(names)}] def")
    preamble = r'\pdfgentounicode=0\pdfmapline{=ec-lmr10 LMRoman10-Regular "Own ReEncodeFont" <own.enc <lmr10.pfb}'
    assert read(tex(r"\font\own=ec-lmr10\own Ha\char157z", preamble)).texts == ["Hafiz"]


@needs_tex
@pytest.mark.slow
def test_the_accent_of_a_capital_stays_out_of_the_line_above(read, tex):
    works = [f"{name}, N., Tides, Mar. Notes 12, 45 (1999)." for name in ("Amman", "Ünal", "Uecker", "Élie")]
    assert read(tex(r"\par ".join(works), r"\linespread{0.9}")).texts == works


@pytest.mark.parametrize(
    ("above", "below", "address", "answer"),
    [
        ("doi:10.5555/ti-", "dal.12.", "https://doi.org/10.5555/tidal.12", "drop"),
        ("doi:10.5555/ti-", "dal.12.", "https://doi.org/10.5555/ti-dal.12", "keep"),
        ("at https://example.org/a", "b/c and on", "https://example.org/ab/c", "keep"),
        ("10.5555/s12(01)-", "30", "https://doi.org/10.5555/S12%2801%2930", "drop"),
        ("https://example.org/tides", "2019.", "https://example.org/tides", None),
        ("DOI: 10.5555/Mar-", "NotesB.96.12.", None, "drop"),
        ("DOI: 10.5555/mar-", "notes.96.12.", None, None),
    ],
)
def test_a_link_mends_its_broken_address(above, below, address, answer):
    links = (Link(0, len(above), address),) if address else ()
    assert joint(Line(above, 1, links=links), Line(below, 2)) == answer


@pytest.mark.parametrize(
    ("text", "addresses", "doi"),
    [
        ("Quill, A. Tides. [CrossRef]", ["http://dx.doi.org/10.5555/a%281%29", "https://example.org"], "10.5555/a(1)"),
        ("Quill, A. Tides.", ["https://example.org/doi/full/10.5555/a", "https://doi.org/10.5555/a"], "10.5555/a"),
        ("Quill, A. Tides.", ["https://example.org/doi/10.5555/a/abstract;jsessionid=A1"], "10.5555/a"),
        ("Quill, A. Tides. doi:10.5555/b", ["https://doi.org/10.5555/a"], None),
        ("Quill, A. Tides.", ["https://doi.org/10.5555/a", "https://doi.org/10.5555/b"], None),
        ("A. Quill, Tides 1, 2 (1999); P. Lind, Salt 3, 4 (2001).", ["https://doi.org/10.5555/b"], None),
        ("Quill, A. Tides.", ["https://example.org/lookup?from=10.5555/citing"], None),
    ],
    ids=["a button", "two that agree", "with a session", "printed", "two that differ", "of a later work", "in a query"],
)
def test_a_doi_that_only_a_link_holds(text, addresses, doi):
    line = Line(text, 1, links=tuple(Link(0, 5, address) for address in addresses))
    assert linked_dois([[line]], bundled_lexicon()) == [doi]


@pytest.mark.parametrize(("shown", "doi"), [("[CrossRef]", "10.5555/a"), ("Ebb 4, 12", None)])
def test_in_a_pdf_only_a_button_gives_its_doi(shown, doi):
    text = "Quill, A. Tides. Ebb 4, 12. [CrossRef]"
    link = Link(text.index(shown), text.index(shown) + len(shown), "https://doi.org/10.5555/a")
    assert linked_dois([[Line(text, 1, box=Box(1, 0, 0, 9, 9), links=(link,))]], bundled_lexicon()) == [doi]


def test_a_link_back_to_the_document_gives_no_entry_its_doi():
    back, own = Link(0, 1, "https://example.org/doi/10.5555/citing#ref"), Link(2, 7, "https://doi.org/10.5555/a")
    entries = [[Line("^ Quill, A. Tides.", 1, links=links)] for links in ((back,), (back, own), (back,))]
    assert linked_dois(entries, bundled_lexicon()) == [None, "10.5555/a", None]
    assert linked_dois(entries[:2], bundled_lexicon()) == [None, "10.5555/a"]
    assert linked_dois([entries[1], entries[1]], bundled_lexicon()) == ["10.5555/a", "10.5555/a"]


def test_a_rule_for_the_same_author_in_a_stretched_line(read, make):
    assert read(make.pdf("100 503 30 0.4 re f\n" + make.at(152, 500, "(1997): Tides"))).texts == ["——— (1997): Tides"]
