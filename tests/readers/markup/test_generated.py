"""Documents as pandoc, LibreOffice, BibTeX and biber write them."""

import re
import shutil
import subprocess
from types import SimpleNamespace

import pytest

from .files import lines

pytestmark = pytest.mark.slow

DATABASE = r"""
@article{abara04, author={Abara, Kofi L. and M{\"o}ller, Hanna}, title={Sediment transport in braided rivers},
  journal={Journal of Fluvial Studies}, year=2004, volume=18, number=2, pages={101--119}, doi={10.5555/jfs.2004.18}}
@book{brandt87, author={van der Brandt, Ilse}, title={The salt roads of {Europe}}, publisher={Moorland Press},
  address={Leeds}, year=1987}
@inproceedings{eze19, author={Eze, Dayo and Su{\'a}rez, In{\'e}s}, title={Scheduling sparse kernels on shared caches},
  booktitle={Proceedings of the Workshop on Parallel Tools}, pages={44--52}, year=2019, publisher={Quay \& Sons}}
@phdthesis{halloran99, author={Halloran, Tess}, title={Memory for tunes heard in childhood},
  school={University of Westmarch}, year=1999}
"""
WORKS = {
    "abara04": ("Möller", "sediment transport in braided rivers", "2004"),
    "brandt87": ("Brandt", "salt roads of europe", "1987"),
    "eze19": ("Suárez", "scheduling sparse kernels on shared caches", "2019"),
    "halloran99": ("Halloran", "memory for tunes heard in childhood", "1999"),
}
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
WRITERS = {"docx": "docx", "odt": "odt", "html": "html", "md": "markdown-citations", "tex": "latex", "xml": "jats"}


@pytest.fixture
def programs(tmp_path):
    """A folder with a BibTeX database, a way to run programs in it, and a check that each work is on a line."""
    (tmp_path / "works.bib").write_text(DATABASE, encoding="utf-8")

    def run(program, *arguments):
        if not shutil.which(program):
            pytest.skip(f"{program} is not installed")
        return subprocess.run([program, *arguments], cwd=tmp_path, capture_output=True, text=True, timeout=120).stdout

    def check(name):
        found, entries = lines_in(tmp_path / name), []
        for key, (family, title, year) in WORKS.items():
            (entry,) = [line for line in found if title in line.text.lower()]
            assert family in entry.text and year in entry.text and entry.key in (None, key, f"ref-{key}")
            assert not re.search(r"[\\{}<>*~=]|--|&\w+;|\d(?:em|pt)\b", entry.text)
            entries.append(entry)
        return entries

    return SimpleNamespace(folder=tmp_path, run=run, check=check, keys=set(WORKS))


def lines_in(path):
    kind = path.suffix[1:].replace("bbl", "tex")
    return lines(kind, path.read_bytes() if kind in ("docx", "odt", "xml") else path.read_text(encoding="utf-8"))


def write(programs, ending, style=None):
    (programs.folder / "source.md").write_text(PAPER, encoding="utf-8")
    options = [
        "--citeproc",
        "--bibliography=works.bib",
        "-s",
        "--wrap=none",
        "-M",
        "pagetitle=Rivers",
        "-t",
        WRITERS[ending],
    ]
    if style:
        if not (path := programs.run("kpsewhich", f"{style}.csl").strip()):
            pytest.skip(f"TeX Live has no {style}.csl")
        options.append(f"--csl={path}")
    programs.run("pandoc", "source.md", *options, "-o", f"paper.{ending}")
    return programs.folder / f"paper.{ending}"


@pytest.mark.parametrize("style", [None, "ieee", "vancouver"])
@pytest.mark.parametrize("ending", WRITERS)
def test_a_paper_from_pandoc(programs, ending, style):
    programs.check(write(programs, ending, style).name)


@pytest.mark.parametrize("ending", WRITERS)
def test_notes_have_their_marks(programs, ending):
    assert [(line.mark, line.text) for line in lines_in(write(programs, ending)) if line.role == "note"] == [
        ("1", "Poe, B. Winds of the North. Leeds, 1991, p. 4."),
        ("2", "Ibid., p. 9."),
    ]


def test_a_paper_saved_again_by_libreoffice(programs):
    path = write(programs, "docx")
    profile = f"-env:UserInstallation={(programs.folder / 'profile').as_uri()}"
    programs.run("soffice", profile, "--headless", "--convert-to", "odt", path.name)
    programs.check("paper.odt")


@pytest.mark.parametrize(
    "style", ["plain", "alpha", "ieeetr", "plainnat", "apacite", "agsm", "amsplain", "amsrn", "babplain", "plainurl"]
)
def test_a_bbl_from_bibtex(programs, style):
    if not programs.run("kpsewhich", f"{style}.bst"):
        pytest.skip(f"TeX Live has no {style}.bst")
    (programs.folder / "paper.aux").write_text(f"\\citation{{*}}\n\\bibdata{{works}}\n\\bibstyle{{{style}}}\n")
    programs.run("bibtex", "paper")
    assert {entry.key for entry in programs.check("paper.bbl")} == programs.keys


@pytest.mark.parametrize("backend", ["biber", "bibtex"])
def test_a_bbl_from_biblatex(programs, backend):
    if not programs.run("kpsewhich", "biblatex.sty"):
        pytest.skip("TeX Live has no biblatex")
    (programs.folder / "paper.tex").write_text(
        rf"\documentclass{{article}}\usepackage[backend={backend},style=alphabetic]{{biblatex}}"
        r"\addbibresource{works.bib}\begin{document}\nocite{*}\printbibliography\end{document}"
    )
    programs.run("pdflatex", "-interaction=batchmode", "-draftmode", "paper")
    programs.run(backend, "paper")
    entries = {entry.key: entry.text for entry in programs.check("paper.bbl")}
    assert entries["abara04"] == (
        "Abara, Kofi L.; Möller, Hanna (2004). “Sediment transport in braided rivers”. Journal of Fluvial Studies,"
        " vol. 18, no. 2, pp. 101–119. doi:10.5555/jfs.2004.18"
    )
    assert entries["brandt87"] == "van der Brandt, Ilse (1987). The salt roads of Europe. Leeds: Moorland Press."
