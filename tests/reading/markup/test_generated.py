"""Documents as pandoc, LibreOffice, BibTeX and biber write them."""

import pytest

from citeparse.lexicon import bundled_lexicon
from citeparse.reading.markup.html import read_html
from citeparse.reading.markup.latex import read_latex
from citeparse.reading.markup.markdown import read_markdown
from citeparse.reading.markup.opendocument import read_odt
from citeparse.reading.markup.word import read_docx

pytestmark = pytest.mark.slow

PAPER = """# Rivers and salt

It has long been known that rivers carry more than water [@abara04], and we have shown that this is also true of the
roads that follow them [@brandt87].^[Poe, B. *Winds of the North*. Leeds, 1991, p. 4.] These findings were not
expected, but they are in line with what others have seen [@eze19; @halloran99].^[Ibid., p. 9.]

# Methods

The samples were taken in 2019 and 2020, and each was weighed twice. We then compared them with those that had been
kept since 1987, which is when the first survey was made. There was no difference that could not be put down to chance.

# References

::: {#refs}
:::

# Appendix

The scales that we used were lent by the harbour office, and they have since been returned to it.
"""
WRITERS = {"docx": "docx", "odt": "odt", "html": "html", "md": "markdown-citations", "tex": "latex", "txt": "plain"}


def write(office, ending, style=None):
    (office.folder / "source.md").write_text(PAPER, encoding="utf-8")
    options = ["--citeproc", "--bibliography=works.bib", "-s", "-M", "pagetitle=Rivers", "-t", WRITERS[ending]]
    if style:
        if not (path := office.run("kpsewhich", f"{style}.csl").strip()):
            pytest.skip(f"TeX Live has no {style}.csl")
        options.append(f"--csl={path}")
    office.run("pandoc", "source.md", *options, "-o", f"paper.{ending}")
    return office.folder / f"paper.{ending}"


@pytest.mark.parametrize("style", [None, "ieee", "vancouver"])
@pytest.mark.parametrize("ending", WRITERS)
def test_a_paper_from_pandoc(office, ending, style):
    office.check(write(office, ending, style).name)


@pytest.mark.parametrize(
    ("ending", "reader"),
    [("docx", read_docx), ("odt", read_odt), ("html", read_html), ("md", read_markdown), ("tex", read_latex)],
)
def test_notes_have_their_marks(office, ending, reader):
    path = write(office, ending)
    content = path.read_bytes() if ending in ("docx", "odt") else path.read_text(encoding="utf-8")
    blocks = reader(content, path.name, bundled_lexicon()).blocks
    assert [(block.place.footnote, block.text) for block in blocks if block.kind == "note"] == [
        ("1", "Poe, B. Winds of the North. Leeds, 1991, p. 4."),
        ("2", "Ibid., p. 9."),
    ]


def test_a_paper_saved_again_by_libreoffice(office):
    path = write(office, "docx")
    for ending in ("odt", "txt:Text (encoded):UTF8"):
        profile = f"-env:UserInstallation={(office.folder / 'profile').as_uri()}"
        office.run("soffice", profile, "--headless", "--convert-to", ending, path.name)
        office.check(f"paper.{ending[:3]}")


@pytest.mark.parametrize(
    "style", ["plain", "alpha", "ieeetr", "plainnat", "apacite", "agsm", "amsplain", "amsrn", "babplain", "plainurl"]
)
def test_a_bbl_from_bibtex(office, style):
    if not office.run("kpsewhich", f"{style}.bst"):
        pytest.skip(f"TeX Live has no {style}.bst")
    (office.folder / "paper.aux").write_text(f"\\citation{{*}}\n\\bibdata{{works}}\n\\bibstyle{{{style}}}\n")
    office.run("bibtex", "paper")
    assert {entry.key for entry in office.check("paper.bbl")} == office.keys


@pytest.mark.parametrize("backend", ["biber", "bibtex"])
def test_a_bbl_from_biblatex(office, backend):
    if not office.run("kpsewhich", "biblatex.sty"):
        pytest.skip("TeX Live has no biblatex")
    (office.folder / "paper.tex").write_text(
        rf"\documentclass{{article}}\usepackage[backend={backend},style=alphabetic]{{biblatex}}"
        r"\addbibresource{works.bib}\begin{document}\nocite{*}\printbibliography\end{document}"
    )
    office.run("pdflatex", "-interaction=batchmode", "-draftmode", "paper")
    office.run(backend, "paper")
    entries = {entry.key: entry.text for entry in office.check("paper.bbl")}
    assert entries["abara04"] == (
        "Abara, Kofi L.; Möller, Hanna (2004). “Sediment transport in braided rivers”. Journal of Fluvial Studies,"
        " vol. 18, no. 2, pp. 101–119. doi:10.5555/jfs.2004.18"
    )
    assert entries["brandt87"] == "van der Brandt, Ilse (1987). The salt roads of Europe. Leeds: Moorland Press."
