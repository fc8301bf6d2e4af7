import pytest

from citeparse.errors import CiteparseError

A = "Abara, K. L. (2004). Sediment transport in braided rivers. Journal of Fluvial Studies, 18(2), 101–119."
B = "Brandt, I. (1987). The salt roads of Europe. Leeds: Moorland Press."
C = "Harbour Trust. Annual report on dredging, 2011"
D = "Open soil maps for smallholders. Leeds, no date."
PROSE = "We have shown that this is so, and there is no reason to think that it was not so before."


@pytest.mark.parametrize("name", ["a.md", "a.html", "a.tex"])
@pytest.mark.parametrize("references", [[A], [A, B], [A, C, B, D, A.replace("4", "5")]])
def test_a_file_that_is_only_a_list(name, references, texts):
    assert texts(name, "\n".join(references)) == references


def test_a_wikis_page(texts):
    page = f"""<nav><ul><li>Main page, 2020</li></ul></nav><p>{PROSE}<sup class="reference">[1]</sup></p>
    <h2>References<span class="mw-editsection">[edit]</span></h2><ol class="references">
    <li id="cite_note-1"><span class="mw-cite-backlink">^ <a href="#a">a</a></span><style>.x{{}}</style>
      <cite class="citation">Roe, Ann (3 May 2019). <a class="external" href="https://example.org/t">"Tides of the
      north"</a>. <a href="https://example.org/wiki/Post" title="Post">The Quay Post</a>.</cite></li>
    <li id="cite_note-2">This is disputed.</li><li id="cite_note-3"><cite class="citation">{B}</cite></li></ol>
    <script>document.write("{A}")</script>"""
    assert texts("a.html", page) == [
        '1. Roe, Ann (3 May 2019). "Tides of the north". The Quay Post. https://example.org/t',
        f"3. {B}",
    ]


def test_a_publishers_page(texts):
    page = f"""<p>{PROSE}</p><section class="article-references"><ul><li><a href="#r">Show all</a></li></ul><ul>
    <li><span class="label">1.</span><p>{A}</p><ul class="reflinks"><li><a href="https://doi.org/10.5555/a%3C1">Article
      </a></li></ul></li>
    <li><span class="label">2.</span>{B} [<a href="https://example.org/q">Google Scholar</a>]<button>Cite</button></li>
    </ul></section>"""
    assert texts("a.html", page) == [f"1. {A} https://doi.org/10.5555/a<1", f"2. {B}"]


def test_markdown(texts):
    text = f"""---\ntitle: Roe, A. (2001). Tides.\n---\n{PROSE}\n\n## References {{-}}\n
3. Abara, K. L. (2004). Sediment transport in braided
   rivers. *Journal of Fluvial Studies*, **18**(2), 101--119.
4. Brandt, I. (1987). [The salt roads of Europe](https://example.org/a--b). Leeds: Moorland Press.
"""
    assert texts("a.md", text) == [f"3. {A}", f"4. {B} https://example.org/a--b"]


@pytest.mark.parametrize(
    ("source", "printed"),
    [
        (r"M{\"o}ller, \v{S}imek, Mart\'{\i}n and \L{}uk, ``Tides,'' 1--9",
         "Möller, Šimek, Martín and Łuk, “Tides,” 1–9"),
        ("Roe, % a comment\n  A.~B. \\newblock {\\em 5\\% of $\\alpha_2$}", "Roe, A. B. 5% of α2"),
        (r"\url{https://example.org/~a_b%20c--d}", "https://example.org/~a_b%20c--d"),
        (r"Roe, \sea{4} and \sea[Tides]{5}", "Roe, Sea Notes 4 and Tides 5"),
        (r"\bibfield{author}{\bibinfo{author}{A.~Roe}},\ \href {\doibase 10.5555/a}{Sea}\BibitemShut{NoStop}",
         "A. Roe, Sea https://doi.org/10.5555/a"),
        (r"\begin{barticle}\bauthor{\bsnm{Roe}, \binits{A.}}: \batitle{Tides} \doiurl{10.5555/a}\end{barticle}",
         "Roe, A.: Tides doi:10.5555/a"),
        (r"Roe. \urldef\tempurl\url{https://example.org/a}\showURL{\tempurl}", "Roe. https://example.org/a"),
        ("Tides.\\hskip 1em plus\n 0.5em minus 0.4em\\relax Leeds, 4:\\penalty0 12", "Tides. Leeds, 4:12"),
        (r'\selectlanguageifdefined{russian}Roe. Tides. "--- 2001.', "Roe. Tides. — 2001."),
        (r"Roe 2001, \apj, 4 \iffalse gone \fi\input{other}", "Roe 2001, ApJ, 4"),
    ],
)  # fmt: skip
def test_what_latex_prints(source, printed, read):
    text = rf"""\newcommand{{\sea}}[2][Sea Notes]{{#1 #2}} \begin{{thebibliography}}{{9}}
    \expandafter\ifx\csname url\endcsname\relax\def\url#1{{#1}}\fi
    \bibitem[{{Roe [x]}}(2001)]{{roe:a_1}} {source}
    %\bibitem{{old}} {A}
    \bibitem{{b}} {B} \end{{thebibliography}}"""
    assert [(entry.key, entry.text) for entry in read("a.tex", text)] == [("roe:a_1", printed), ("b", B)]


def test_spans_that_are_shown_as_blocks_and_check_boxes(read):
    page = "".join(f'<span style="display: block">{text}</span>' for text in (A, B))
    for name, text in (("a.html", page), ("a.md", f"- [ ] {A}\n- [x] {B}")):
        assert [entry.text for entry in read(name, text)] == [A, B]


def test_an_old_biblatex_file(read):
    text = r"""\entry{roe}{book}{}
      \name{author}{1}{}{%
        {{hash=1}{Roe}{R\bibinitperiod}{Ann}{A\bibinitperiod}{de}{d\bibinitperiod}{}{}}%
      }
      \true{moreauthor} \field{title}{Tides} \field{year}{2001} \field{edition}{Second}
    \endentry
    \entry{hidden}{book}{skipbib} \field{title}{Winds} \endentry"""
    (entry,) = read("a.bbl", text)
    assert (entry.key, entry.text) == ("roe", "de Roe, Ann et al. (2001). Tides. Second ed.")


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.tex", rf"{PROSE} \cite{{roe}} \bibliography{{works}}", r"works\.bib; compile it"),
        ("a.tex", r"\def\ping{\pong\pong}\def\pong{\ping\ping}\ping", "expand"),
        ("a.tex", r"\emph{" * 1_000, "deeper"),
        ("a.html", "<div>" * 5_000, "deeper"),
        ("a.md", ">" * 500 + A, "deeper"),
    ],
    ids=["database", "endless", "braces", "tags", "quotations"],
)
def test_refusals(name, text, message, texts):
    with pytest.raises(CiteparseError, match=message):
        texts(name, text)


def test_a_cv(texts):
    text = f"""# Ilse Brandt\n\n## Education\n\n- PhD, Geography, University of Leeds, 2011\n\n## Publications\n
{A}\n\n## Grants\n\nHarbour Trust Fellowship, Hull, 2012.\n\n## For children\n\n{B}"""
    assert texts("a.md", text) == [A, B]


def test_a_latex_table_with_buttons(texts):
    buttons = r"[\href{https://example.org/a.pdf}{PDF}] [\href{https://doi.org/10.5555/a}{DOI}]"
    text = rf"\section{{Readings}} \begin{{longtable}}{{ll}} Tue & {A} {buttons} \\[2pt] Thu & {B} \end{{longtable}}"
    assert texts("a.tex", text) == [f"{A} https://doi.org/10.5555/a", B]


@pytest.mark.parametrize(
    ("source", "title"),
    [
        (r"A.~Roe and B.~Poe. \newblock {\em Tides}. \newblock Ebb, 1999.", "Tides."),
        (r"Roe, A. \newblock (1999). \newblock Tides. \newblock Ebb.", "Tides."),
        (r"A.~Roe, {\em Tides}. \newblock Leeds: Ebb, 1999.", None),
        (r"Roe, A.: Tides. \newblock Sea Notes 4 (1999)", None),
    ],
)
def test_the_block_after_the_names_is_the_titles(source, title, read):
    (entry,) = read("a.bbl", rf"\begin{{thebibliography}}{{9}} \bibitem{{a}} {source} \end{{thebibliography}}")
    assert (entry.title_block and entry.text[slice(*entry.title_block)]) == title
