"""Papers from real typesetters. What is read must be what was written."""

import shutil

import pytest

pytestmark = pytest.mark.slow
needs_tex = pytest.mark.skipif(not shutil.which("pdflatex"), reason="pdflatex is not installed")
needs_office = pytest.mark.skipif(not shutil.which("soffice"), reason="LibreOffice is not installed")
needs_chromium = pytest.mark.skipif(not shutil.which("chromium"), reason="Chromium is not installed")

LAYOUTS = {
    "hanging": {"marks": "hanging", "heads": True, "after": "appendix"},
    "numbered, two columns": {"marks": "brackets", "style": "ieee", "columns": 2, "small": True, "after": "biography"},
    "three columns": {"marks": "dots", "style": "vancouver", "columns": 3, "small": True, "footnotes": True},
    "bare numbers": {"marks": "bare", "style": "physics", "columns": 2, "small": True, "footnotes": True},
    "first-line indents": {"marks": "first line", "style": "humanities", "heading": "7 Literaturverzeichnis"},
    "gaps only": {"marks": "gaps", "ragged": True, "heading": "Bibliografia", "plain_heading": True},
    "no marks": {"marks": "none", "columns": 2},
    "keys": {"marks": "keys", "style": "ieee", "back_references": True, "loose_accents": True},
    "bullets": {"marks": "bullets", "columns": 2, "loose_accents": True},
    "manuscript": {"line_numbers": True, "double_spaced": True, "ragged": True, "heads": True},
    "floats": {"columns": 2, "floats": True, "small": True, "heads": True, "count": 60},
    "chapters": {"chapters": 2, "marks": "dots", "footnotes": True, "count": 12},
    "no heading": {"heading": "", "after": "appendix"},
    "no heading, numbered": {"heading": "", "marks": "brackets", "style": "physics", "columns": 2, "small": True},
}
JOURNALS = [
    {"marks": "[{}]", "columns": 2, "list_columns": 2, "after": "careers"},
    {"marks": "hanging", "emphasis": "bold title", "columns": 2, "list_columns": 3, "after": "citation"},
    {"marks": "first line", "emphasis": "buttons", "columns": 2, "list_columns": 2, "after": "copyright"},
    {"marks": "gaps", "heading": "capitals", "before": "thanks", "after": "biographies"},
    {"marks": "{}.", "heading": "none", "before": "dates", "after": "series", "within": "table"},
    {"marks": "raised", "heading": "beside", "within": "methods", "furniture": "side number"},
]
WORKS = [
    "Möhrle, P. and Dvořák, Š., Tidal efficiency of fjords, Mar. Notes 12, 45 (1999).",
    "Núñez, T., Harbour maps, Estuarine Review 3, 101 (2004).",
    "Ferrão, I. and Çelik, R., Salt and settlement, Gull Press, Leeds (2011).",
    "Quill, N., Northern currents, Harbour History 40, 7 (1987).",
]
PROSE = "The tide is known from the archive, and we have compared it with the salinity of the estuary. " * 6


def paper_in(papers, name):
    return papers.write_paper(papers.Layout(**LAYOUTS[name], seed=list(LAYOUTS).index(name)))


def check(papers, paper, found):
    assert list(map(papers.letters, found.listed)) == list(map(papers.letters, paper.references))
    first_cited = {entry.footnote: entry.text for entry in reversed(found.cited)}
    for mark, note in enumerate(paper.notes, 1):
        assert papers.letters(first_cited[str(mark)]) in papers.letters(note)


@needs_tex
@pytest.mark.parametrize("name", LAYOUTS)
def test_layouts_by_pdflatex(name, papers, entries, tmp_path):
    paper = paper_in(papers, name)
    check(papers, paper, entries(papers.by_pdflatex(paper, tmp_path).read_bytes()))


@needs_office
def test_layouts_by_libreoffice(papers, entries, tmp_path):
    written = [paper_in(papers, name) for name in LAYOUTS]
    for paper, path in zip(written, papers.by_libreoffice(written, tmp_path), strict=True):
        check(papers, paper, entries(path.read_bytes()))


@needs_chromium
def test_layouts_by_chromium(journals, papers, entries, tmp_path):
    written = [journals.write_article(journals.Journal(**at, seed=seed)) for seed, at in enumerate(JOURNALS)]
    paths = journals.by_chromium([html for html, _ in written], tmp_path)
    for at, (_, references), path in zip(JOURNALS, written, paths, strict=True):
        found = entries(path.read_bytes()).listed
        assert list(map(papers.letters, found)) == list(map(papers.letters, references)), at


def hanging(items):
    return r"\section*{References}\parindent=0pt " + "".join(rf"\hangindent=1em {item}\par " for item in items)


@needs_tex
def test_loose_accents_and_ligatures_are_mended(tex, entries):
    assert entries(tex(PROSE + hanging(WORKS))).listed == WORKS


@needs_tex
def test_raised_numbers_without_a_heading_are_a_list_and_no_footnotes(tex, entries):
    items = "".join(rf"\noindent$^{{{n}}}${work}\par " for n, work in enumerate(WORKS, 1))
    found = entries(tex(PROSE * 3 + r"As is known.$^{1}$\par\bigskip\small " + items))
    assert [text.lstrip("1234 ") for text in found.listed] == WORKS
    assert not found.cited


@needs_tex
def test_a_list_below_balanced_columns_comes_after_both(tex, entries):
    items = [f"[{n}] {work}" for n, work in enumerate(WORKS * 3, 1)]
    columns = r"\begin{{multicols}}{{2}}{}\end{{multicols}}\bigskip"
    listed = r"\parindent=0pt " + r"\par ".join(items)
    data = tex(columns.format(PROSE * 2) + columns.format(listed), r"\usepackage{multicol}")
    assert entries(data).listed == items


@needs_tex
def test_a_drawn_rule_becomes_dashes(tex, entries):
    works = [WORKS[0], r"\rule{3em}{0.4pt}, Tide tables, Mar. Notes 13, 9 (2000).", *WORKS[1:]]
    assert entries(tex(PROSE + hanging(works))).listed[1] == "———, Tide tables, Mar. Notes 13, 9 (2000)."


@needs_tex
def test_years_under_a_name_are_references_of_their_own(tex, entries):
    work = r"\hangindent=5em\hspace*{{1em}}{}\quad Tidal clocks of the northern harbours, and their keepers. "
    work += r"Harbour History 12:45--67.\par "
    names = {"Lind, Pavel": [1990, 1994], "Okafor, Nora": [2001], "Quill, Mei, and Jonas Zhou": [1987]}
    body = "".join(rf"{name}\par " + "".join(map(work.format, years)) for name, years in names.items())
    found = entries(tex(PROSE + r"\section*{References Cited}\parindent=0pt " + body))
    openings = ["Lind, Pavel 1990", "——— 1994", "Okafor, Nora 2001", "Quill, Mei, and Jonas Zhou 1987"]
    assert [text.partition(" Tidal")[0] for text in found.listed] == openings


@needs_tex
def test_a_footnote_is_whole_across_pages_and_endnotes_follow(tex, entries, papers):
    long = " ".join(f"It is said that the tide of day {n} was high." for n in range(150))
    ends = "".join(rf"\noindent {n}. See {work}\par " for n, work in enumerate(WORKS, 1))
    found = entries(tex(PROSE * 4 + rf"\footnote{{{long} See {WORKS[3]}}} " + PROSE * 12 + r"\section*{Notes}" + ends))
    expected = [("1", WORKS[3]), *((str(n), work) for n, work in enumerate(WORKS, 1))]
    assert [(entry.footnote, papers.letters(entry.text)) for entry in found.cited] == [
        (mark, papers.letters(work)) for mark, work in expected
    ]
    assert not found.listed
