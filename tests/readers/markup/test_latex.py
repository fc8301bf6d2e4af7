import pytest

from citeparse.errors import CiteparseError

from .files import PROSE, A, B, lines, links, notices, parts, read, roles, texts


@pytest.mark.parametrize(
    ("source", "printed"),
    [
        (r"M{\"o}ller, \v{S}imek, Mart\'{\i}n and \L{}uk, ``Tides,'' 1--9",
         "Möller, Šimek, Martín and Łuk, “Tides,” 1–9"),
        ("Roe, % a comment\n  A.~B. \\newblock {\\em 5\\% of $\\alpha_2$}", "Roe, A. B. 5% of α2"),
        (r"\url{https://example.org/~a_b%20c--d}", "https://example.org/~a_b%20c--d"),
        (r"Roe, \sea{4} and \sea[Tides]{5}", "Roe, Sea Notes 4 and Tides 5"),
        (r"\bibfield{author}{\bibinfo{author}{A.~Roe}},\ \href {\doibase 10.5555/a}{Sea}\BibitemShut{NoStop}",
         "A. Roe, Sea"),
        (r"\begin{barticle}\bauthor{\bsnm{Roe}, \binits{A.}}: \batitle{Tides} \doiurl{10.5555/a}\end{barticle}",
         "Roe, A.: Tides doi:10.5555/a"),
        (r"Roe. \urldef\tempurl\url{https://example.org/a}\showURL{\tempurl}", "Roe. https://example.org/a"),
        ("Tides.\\hskip 1em plus\n 0.5em minus 0.4em\\relax Leeds, 4:\\penalty0 12", "Tides. Leeds, 4:12"),
        (r'\selectlanguageifdefined{russian}Roe. Tides. "--- 2001.', "Roe. Tides. — 2001."),
        (r"Roe 2001, \apj, 4 \iffalse gone \fi\input{other}", "Roe 2001, ApJ, 4"),
    ],
)  # fmt: skip
def test_what_latex_prints(source, printed):
    text = rf"""\newcommand{{\sea}}[2][Sea Notes]{{#1 #2}} \begin{{thebibliography}}{{9}}
    \expandafter\ifx\csname url\endcsname\relax\def\url#1{{#1}}\fi
    \bibitem[{{Roe [x]}}(2001)]{{roe:a_1}} {source}
    %\bibitem{{old}} {A}
    \bibitem{{b}} {B} \end{{thebibliography}}"""
    assert [(entry.key, entry.text) for entry in lines("tex", text)] == [("roe:a_1", printed), ("b", B)]


def test_an_old_biblatex_file():
    text = r"""\entry{roe}{book}{}
      \name{author}{1}{}{%
        {{hash=1}{Roe}{R\bibinitperiod}{Ann}{A\bibinitperiod}{de}{d\bibinitperiod}{}{}}%
      }
      \true{moreauthor} \field{title}{Tides} \field{year}{2001} \field{edition}{Second}
    \endentry
    \entry{hidden}{book}{skipbib} \field{title}{Winds} \endentry"""
    (entry,) = lines("tex", text)
    assert (entry.key, entry.text) == ("roe", "de Roe, Ann et al. (2001). Tides. Second ed.")


@pytest.mark.parametrize(
    ("source", "title"),
    [
        (r"A.~Roe and B.~Poe. \newblock {\em Tides}. \newblock Ebb, 1999.", "Tides."),
        (r"Roe, A. \newblock (1999). \newblock Tides. \newblock Ebb.", "Tides."),
        (r"A.~Roe, {\em Tides}. \newblock Leeds: Ebb, 1999.", None),
        (r"Roe, A.: Tides. \newblock Sea Notes 4 (1999)", None),
    ],
)
def test_the_block_after_the_names_is_the_titles(source, title):
    (entry,) = lines("tex", rf"\begin{{thebibliography}}{{9}} \bibitem{{a}} {source} \end{{thebibliography}}")
    assert (entry.title_block and entry.text[slice(*entry.title_block)]) == title


def test_citations_fonts_and_notes():
    text, note = lines(
        "tex",
        r"As \citet{roe} and \citep*[see][p.~4]{poe, ito} say,$^{1,2}$ {\em Tides}\footnote{\emph{Ebb}.\par No.} ebb.",
    )
    assert text.text == "As [roe] and [poe, ito] say,1,2 Tides ebb."
    assert links(text) == [("[roe]", ("roe",)), ("[poe, ito]", ("poe", "ito")), ("", f"#{note.anchors[0]}")]
    assert (parts(text, text.raised), parts(text, text.italics)) == (["1,2"], ["Tides"])
    assert (note.mark, note.text, parts(note, note.italics)) == ("1", "Ebb. No.", ["Ebb"])


def test_roles_and_numbers():
    text = rf"""\section*{{Works}} \begin{{enumerate}} \item {A} \item {B} \end{{enumerate}}
    \begin{{etaremune}} \item {A} \item {B} \end{{etaremune}} \caption{{Tides}}"""
    assert roles("tex", text) == [
        ("heading", "Works"),
        *(("item", text) for text in (f"1. {A}", f"2. {B}", f"2. {A}", f"1. {B}")),
        ("aside", "Tides"),
    ]


def test_a_table_with_buttons():
    buttons = r"[\href{https://example.org/a.pdf}{PDF}] [\href{https://doi.org/10.5555/a}{DOI}]"
    found = lines("tex", rf"\begin{{longtable}}{{ll}} Tue & {A} {buttons} \\[2pt] Thu & {B} \end{{longtable}}")
    assert [line.text for line in found] == ["Tue", A, "Thu", B]
    assert links(found[1]) == [("", "https://example.org/a.pdf"), ("", "https://doi.org/10.5555/a")]


@pytest.mark.parametrize(("command", "printed"), [("alpha", "(α)x"), ("ref", ""), ("sea", "(Sea)x"), ("odd", "()x")])
def test_let_keeps_the_meaning_that_a_command_had(command, printed):
    text = rf"\def\sea{{Sea}}\let\old\{command}\renewcommand{{\{command}}}{{(\old)}}At \{command}{{x}}"
    assert texts("tex", text) == [f"At {printed}".strip()]


@pytest.mark.parametrize(
    ("text", "codes"),
    [
        (rf"\begin{{thebibliography}}{{9}} \bibitem{{a}} {A} \input{{more}} \end{{thebibliography}}",
         ["latex-input-in-list"]),
        (r"\input{macros} \begin{document} \include{chapter} \end{document}", ["latex-input"]),
        (r"\input{macros} \begin{document} Text \end{document}", []),
        (rf"\begin{{thebibliography}}{{9}} \bibitem{{a}} {A[:-3]}", ["markup-cut-short"]),
        (r"\begin{document} Text", ["markup-cut-short"]),
        ("\\entry{a}{book}{}\n\\field{title}{Tides}\\endentry\n\\entry{b}{book}{}", ["markup-cut-short"]),
    ],
)  # fmt: skip
def test_what_may_be_missing_is_reported(text, codes):
    assert notices("tex", text) == [(code, True) for code in codes]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (rf"{PROSE} \cite{{roe}} \bibliography{{works}}", r"works\.bib"),
        (r"\def\ping{\pong\pong}\def\pong{\ping\ping}\ping", "expand"),
        (r"\emph{" * 1_000, "deeper"),
    ],
    ids=["database", "endless", "braces"],
)
def test_refusals(text, message):
    with pytest.raises(CiteparseError, match=message):
        read("tex", text)
