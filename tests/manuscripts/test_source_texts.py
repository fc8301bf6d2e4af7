"""Markdown and LaTeX: what is typed, and what takes its place."""

import pytest

from citeparse.errors import CiteparseError
from citeparse.lexicon import bundled_lexicon
from citeparse.manuscripts.latex import LatexManuscript
from citeparse.manuscripts.markdown import MarkdownManuscript
from citeparse.manuscripts.source_text import Source
from citeparse.reference import Reference

from .works import ENTRIES, RECORDS, codes, converted

BY_YEAR = "All were read (Abara, 2004; Brandt, 1987; Eze et al., 2019)."
PARAGRAPHS = "\n\n".join(ENTRIES)
NUMBERED = "\n".join(f"{number}. {entry}" for number, entry in enumerate(ENTRIES, 1))
ITEMS = "\\begin{enumerate}\n" + "".join(f"\\item {entry}\n" for entry in ENTRIES) + "\\end{enumerate}"


def rewritten(kind, text, encoding="utf-8", corrected=None):
    manuscript = kind(Source.of(text.encode(encoding), encoding), "live.bib", bundled_lexicon())
    conversion = converted(manuscript, corrected)
    return manuscript.written().decode(encoding), conversion


def sentence(kind, typed, others, entries):
    text, _ = rewritten(kind, f"{others}\n\nIt is so {typed} we think.\\relax\n\n{entries}\n")
    return text.partition("It is so ")[2].partition(" we think.")[0]


@pytest.mark.parametrize(
    ("typed", "markdown", "latex"),
    [
        ("(Abara, 2004)", "[@abara]", r"\citep{abara}"),
        ("(Abara, 2004; Brandt,\n1987)", "[@abara; @brandt]", r"\citep{abara,brandt}"),
        ("(see Abara, 2004, pp. 3--4)", "[see @abara, pp. 3–4]", r"\citep[see][pp.~3--4]{abara}"),
        ("(Abara 2004: 45)", "[@abara, p. 45]", r"\citep[p.~45]{abara}"),
        ("(Abara, 2004, ch. 2; but see Brandt, 1987)", "[@abara, chap. 2; but see @brandt]",
         r"\citetext{\citealp[chap.~2]{abara}; \citealp[but see][]{brandt}}"),
        ("as Eze et al. (2019) say", "as @eze say", r"as \citet{eze} say"),
        ("as Brandt (1987, p. 9) says", "as @brandt [p. 9] says", r"as \citet[p.~9]{brandt} says"),
        ("in Brandt's (1987) view", "in Brandt's [-@brandt] view", r"in Brandt's \citeyearpar{brandt} view"),
        ("as in Brandt 1987 and", "as in @brandt and", r"as in \citealp{brandt} and"),
        ("(Abara, 2004; Quill, 2011)", r"[@abara\; Quill 2011]", r"\citep[Quill 2011]{abara}"),
        ("(Quill, 2011)", "(Quill, 2011)", "(Quill, 2011)"),
    ],
)  # fmt: skip
def test_authors_and_years(typed, markdown, latex):
    assert sentence(MarkdownManuscript, typed, BY_YEAR, PARAGRAPHS) == markdown
    assert sentence(LatexManuscript, typed, BY_YEAR, PARAGRAPHS) == latex


@pytest.mark.parametrize(
    ("kind", "typed", "live"),
    [
        (MarkdownManuscript, "(Eze *et al.*, 2019)", "[@eze]"),
        (MarkdownManuscript, "as *Eze et al.* (2019) say", "as *Eze et al.* [-@eze] say"),
        (MarkdownManuscript, "([Abara, 2004](#a))", "[@abara]"),
        (MarkdownManuscript, "[é]{.x} &amp; 潮 (Abara, 2004)", "[é]{.x} &amp; 潮 [@abara]"),
        (MarkdownManuscript, "(Abara,^[A note.] 2004)", "(Abara,^[A note.] 2004)"),
        (MarkdownManuscript, "too^[So (Abara, 2004).]", "too^[So [@abara].]"),
        (LatexManuscript, r"(Eze \emph{et~al.}, 2019)", r"\citep{eze}"),
        (LatexManuscript, r"as {\em Eze et al.} (2019) say", r"as {\em Eze et al.} \citeyearpar{eze} say"),
        (LatexManuscript, r"too\footnote{So (Abara, 2004).}", r"too\footnote{So \citep{abara}.}"),
        (LatexManuscript, "% (Abara, 2004)\n", "% (Abara, 2004)\n"),
    ],
)
def test_markup_in_and_around_a_citation(kind, typed, live):
    assert sentence(kind, typed, BY_YEAR, PARAGRAPHS) == live


@pytest.mark.parametrize(
    ("kind", "typed", "live"),
    [
        (MarkdownManuscript, "[1--3]", "[@abara; @brandt; @eze]"),
        (MarkdownManuscript, r"\[2, p. 4\]", "[@brandt, p. 4]"),
        (MarkdownManuscript, "[[2]](#b)", "[@brandt]"),
        (MarkdownManuscript, "[2, 9]", "[2, 9]"),
        (LatexManuscript, "[1--3]", r"\cite{abara,brandt,eze}"),
        (LatexManuscript, "{[}2, p.~4{]}", r"\cite[p.~4]{brandt}"),
    ],
)
def test_numbers(kind, typed, live):
    entries = NUMBERED if kind is MarkdownManuscript else ITEMS
    assert sentence(kind, typed, "Rivers [1] and roads [2] have floods [3].", entries) == live


@pytest.mark.parametrize(
    ("kind", "raised", "live"),
    [
        (MarkdownManuscript, "^%s^", "Rivers [@abara; @brandt] have floods [@eze]."),
        (MarkdownManuscript, "<sup>%s</sup>", "Rivers [@abara; @brandt] have floods [@eze]."),
        (LatexManuscript, "$^{%s}$", r"Rivers\cite{abara,brandt} have floods\cite{eze}."),
        (LatexManuscript, r"\textsuperscript{%s}", r"Rivers\cite{abara,brandt} have floods\cite{eze}."),
    ],
)
def test_superscripts(kind, raised, live):
    entries = NUMBERED if kind is MarkdownManuscript else ITEMS
    assert live in rewritten(kind, f"Rivers{raised % '1,2'} have floods{raised % 3}.\n\n{entries}")[0]


def test_a_whole_markdown_file():
    front = "---\ntitle: Salt\nbibliography:\n  - own.bib\nlang: en\n---\n"
    text, conversion = rewritten(
        MarkdownManuscript, f"{front}So [1], [2], [@own] and [7].\n\n# References\n\n{NUMBERED}\n\n# Appendix\n"
    )
    assert text == (
        '---\ntitle: Salt\nlang: en\nbibliography: ["own.bib", "live.bib"]\nnocite: "@eze"\n---\n'
        "So [@abara], [@brandt], [@own] and [7].\n\n# References\n\n::: {#refs}\n:::\n\n# Appendix\n"
    )
    assert (conversion.made_live, conversion.live_already, conversion.left_typed) == (2, 1, 1)
    assert codes(conversion) == ["convert-unlisted", "convert-uncited"]


@pytest.mark.parametrize(
    ("entries", "kept"),
    [
        (PARAGRAPHS, ""),
        (PARAGRAPHS.replace("\n\n", "\\\\\n"), ""),
        (PARAGRAPHS.replace(" The salt", "\nThe salt"), ""),
        (ITEMS.replace("enumerate", "itemize"), ""),
        ("{\\small " + PARAGRAPHS + "\n\n}", "{\n\n}"),
    ],
)
def test_a_whole_latex_file(entries, kept):
    text, _ = rewritten(
        LatexManuscript,
        f"\\documentclass{{article}}\n\\begin{{document}}\nSo (Abara, 2004; Brandt, 1987).\n"
        f"\\section*{{Works Cited}}\n{entries}\n\\end{{document}}\n",
    )
    assert text == (
        "\\documentclass{article}\n\\usepackage[round]{natbib}\n\\begin{document}\nSo \\citep{abara,brandt}.\n"
        "\\def\\refname{Works Cited}\\def\\bibname{Works Cited}\n\\nocite{eze}\n"
        f"\\bibliographystyle{{plainnat}}\n\\bibliography{{live}}{kept}\n\\end{{document}}\n"
    )


@pytest.mark.parametrize(
    ("kind", "other"), [(MarkdownManuscript, "[^1]: A note."), (LatexManuscript, r"\includegraphics{map}")]
)
def test_what_stands_between_entries_is_kept(kind, other):
    text, _ = rewritten(kind, f"{BY_YEAR}\n\n" + PARAGRAPHS.replace("\n\n", f"\n\n{other}\n\n", 1))
    assert other in text


def test_bibitems_keep_their_keys():
    items = "".join(f"\\bibitem{{k:{number}}} {entry}\n" for number, entry in enumerate(ENTRIES, 1))
    text, _ = rewritten(
        LatexManuscript,
        f"So [1], [3] and \\cite{{k:2}}.\n\\begin{{thebibliography}}{{9}}\n{items}\\end{{thebibliography}}",
    )
    assert text == "So \\cite{k:1}, \\cite{k:3} and \\cite{k:2}.\n\\bibliographystyle{unsrt}\n\\bibliography{live}"


@pytest.mark.parametrize(("mark", "line_end", "encoding"), [("\ufeff", "\r\n", "utf-8"), ("", "\n", "cp1252")])
def test_a_file_is_saved_as_it_was(mark, line_end, encoding):
    text = f"Café. {BY_YEAR}\n\n{PARAGRAPHS}\n"
    plain, _ = rewritten(MarkdownManuscript, text)
    assert rewritten(MarkdownManuscript, mark + text.replace("\n", line_end), encoding)[0] == (
        mark + plain.replace("\n", line_end)
    )


def test_corrected_records_are_paired_by_their_texts():
    renamed = RECORDS[1] | {"id": "salt", "author": [{"family": "Brand"}]}
    corrected = [Reference(ENTRIES[1], [], renamed), Reference("Another file's entry, from 1990.", [], {"id": "x"})]
    text, conversion = rewritten(MarkdownManuscript, f"So (Brand, 1987).\n\n{PARAGRAPHS}", corrected=corrected)
    assert "So [@salt]." in text
    assert [entry.record["id"] for entry in conversion.entries] == ["abara", "salt", "eze"]
    assert codes(conversion).count("convert-not-corrected") == 2


@pytest.mark.parametrize(("confidences", "taken"), [((0.9, 1.0), "later"), ((1.0, 0.9), "first"), ((1, 1), "later")])
def test_of_an_entry_in_two_drafts_the_one_that_was_checked_last_is_taken(confidences, taken):
    drafts = zip(("first", "later"), confidences, strict=True)
    corrected = [Reference(ENTRIES[1], [], RECORDS[1] | {"id": id}, confidence=each) for id, each in drafts]
    _, conversion = rewritten(MarkdownManuscript, f"{BY_YEAR}\n\n{PARAGRAPHS}", corrected=corrected)
    assert conversion.entries[1].record["id"] == taken


@pytest.mark.parametrize(
    ("text", "corrected", "code"),
    [
        (BY_YEAR, None, "convert-no-list"),
        (f"No more to say.\n\n{PARAGRAPHS}", None, "convert-no-citations"),
        (f"{BY_YEAR}\n\n{PARAGRAPHS}", [Reference("Other", [], {"id": "x"})], "convert-other-records"),
    ],
)
def test_refusals(text, corrected, code):
    with pytest.raises(CiteparseError) as refusal:
        rewritten(MarkdownManuscript, text, corrected=corrected)
    assert refusal.value.code == code


@pytest.mark.parametrize("kind", [MarkdownManuscript, LatexManuscript])
def test_uncited_entries_apart_from_the_list_stay_where_they_are(kind):
    before = f"{ENTRIES[2]}\n\nBoth were read "
    text, conversion = rewritten(kind, f"{before}(Abara, 2004; Brandt, 1987).\\relax\n\n{ENTRIES[0]}\n\n{ENTRIES[1]}\n")
    assert before in text
    assert "nocite" not in text
    assert ENTRIES[0] not in text
    assert [entry.record["id"] for entry in conversion.entries] == ["abara", "brandt"]
    assert "convert-not-the-list" in codes(conversion)


def test_the_caption_of_a_markdown_figure():
    text, _ = rewritten(MarkdownManuscript, f"{BY_YEAR}\n\n![A *map* (Brandt, 1987).](map.png)\n\n{PARAGRAPHS}\n")
    assert "![A *map* [@brandt].](map.png)" in text


@pytest.mark.parametrize("kind", [MarkdownManuscript, LatexManuscript])
def test_a_work_in_the_lists_of_two_chapters_has_one_key(kind):
    chapter = f"All were read [1], [2] and [3].\\relax\n\n{NUMBERED if kind is MarkdownManuscript else ITEMS}\n\n"
    text, conversion = rewritten(kind, chapter * 2)
    assert text.count("abara") == 2
    assert [entry.record["id"] for entry in conversion.entries] == ["abara", "brandt", "eze"] * 2
    assert codes(conversion) == ["convert-lists-joined"]
