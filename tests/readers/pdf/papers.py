"""Invented papers in many layouts, typeset by pdflatex and by LibreOffice, with what should be read from them."""

import random
import re
import subprocess
import unicodedata
from dataclasses import dataclass, field
from html import escape

SURNAMES = """Okafor Lindqvist Möhrle Dvořák Tanaka Quill Bracewell Núñez Abernathy Kowalczyk Ferrão Ellery Haddad Zhou
    Villeneuve Oyelaran Petrossian Schäfer Nakamura Underhill Iversen Castellano
    Rahman Gauthier Wexford Yilmaz""".split()  # noqa: SIM905
GIVEN = "Nora Pavel Ingrid Tomás Mei Rafael Odile Kwame Hélène Jonas Beatrix Samir".split()  # noqa: SIM905
NOUNS = """sediment harbour classification estuary settlement migration coefficient population measurement current
    administration reconstruction archive salinity infrastructure navigation fishery turbulence community""".split()  # noqa: SIM905
ADJECTIVES = "tidal coastal seasonal comparative medieval efficient northern statistical regional unstable".split()  # noqa: SIM905
JOURNALS = ["Journal of Coastal Studies", "Mar. Notes", "Estuarine Review", "Ann. Hydrol. Soc.", "Harbour History"]
PUBLISHERS = ["Leeds: Gull Press", "Bremen: Kranich", "Lyon: Sablier", "Halifax: Northern University Press"]
STYLES = ("apa", "vancouver", "ieee", "humanities", "physics")
MARKS = ("brackets", "dots", "bare", "keys", "bullets", "hanging", "first line", "gaps", "none")
_NUMBERS = {"brackets": "[{}] ", "dots": "{}. ", "bare": "{} "}


@dataclass
class Layout:
    marks: str = "hanging"
    style: str = "apa"
    columns: int = 1
    heading: str = "References"
    plain_heading: bool = False
    small: bool = False
    ragged: bool = False
    double_spaced: bool = False
    heads: bool = False
    line_numbers: bool = False
    floats: bool = False
    back_references: bool = False
    loose_accents: bool = False
    footnotes: bool = False
    chapters: int = 1
    after: str = ""  # "appendix" or "biography"
    count: int = 30
    seed: int = 0

    @classmethod
    def at_random(cls, seed):
        rng = random.Random(seed)
        chances = {"plain_heading": 0.2, "small": 0.6, "ragged": 0.3, "double_spaced": 0.1, "heads": 0.7}
        chances |= {"line_numbers": 0.15, "floats": 0.4, "back_references": 0.1, "loose_accents": 0.4, "footnotes": 0.3}
        return cls(
            rng.choice(MARKS),
            rng.choice(STYLES),
            rng.choice([1, 1, 2, 2, 3]),
            rng.choice(["References", "LITERATURE CITED", "7 Literaturverzeichnis", "Bibliografia", "", ""]),
            chapters=rng.choice([1, 1, 1, 2]),
            after=rng.choice(["", "appendix", "biography"]),
            count=rng.choice([6, 15, 30, 60]),
            seed=seed,
            **{name: rng.random() < chance for name, chance in chances.items()},
        )


@dataclass
class Paper:
    """`parts` are (kind, text), in which a footnote stands as ⟦text⟧."""

    layout: Layout
    parts: list = field(default_factory=list)
    references: list = field(default_factory=list)
    notes: list = field(default_factory=list)


def title(rng):
    phrases = [f"{rng.choice(ADJECTIVES)} {rng.choice(NOUNS)}" for _ in range(rng.randint(1, 4))]
    return "".join(
        f"{phrase} {rng.choice(['of', 'in the', 'and', 'for'])} " for phrase in phrases
    ).capitalize() + rng.choice(NOUNS)


def reference(rng, style):
    people = [(rng.choice(SURNAMES), rng.choice(GIVEN)) for _ in range(rng.choice([1, 1, 2, 3, 6]))]
    year, volume, first = rng.randint(1950, 2024), rng.randint(1, 90), rng.randint(1, 900)
    pages, journal, name = f"{first}–{first + rng.randint(2, 30)}", rng.choice(JOURNALS), title(rng)
    book, publisher = rng.random() < 0.25, rng.choice(PUBLISHERS)
    if style == "apa":
        doi = f" https://doi.org/10.5555/tide.{year}.{first:05}" * (rng.random() < 0.3)
        source = f"{publisher}." if book else f"{journal}, {volume}({rng.randint(1, 6)}), {pages}.{doi}"
        return f"{', '.join(f'{a}, {b[0]}.' for a, b in people)} ({year}). {name}. {source}"
    if style == "vancouver":
        source = f"{publisher}; {year}." if book else f"{journal.replace('.', '')}. {year};{volume}:{pages}."
        return f"{', '.join(f'{a} {b[0]}' for a, b in people)}. {name}. {source}"
    if style == "humanities":
        source = publisher.partition(":")[0] if book else f"in: {journal} {volume}, S. {pages}"
        return f"{'/'.join(f'{a}, {b}' for a, b in people[:3])} ({year}): {name}, {source}."
    names = ", ".join(f"{b[0]}. {a}" for a, b in people)
    if book:
        return f"{names}, {name}. {publisher}, {year}."
    if style == "ieee":
        return f"{names}, “{name},” {journal}, vol. {volume}, pp. {pages}, {year}."
    return f"{names}, {journal} {volume}, {first} ({year})."


def prose(rng, sentences):
    def sentence():
        name, year = rng.choice(SURNAMES), rng.randint(1950, 2024)
        opening = rng.choice(
            ["The", "We found that the", "In this", f"{name} ({year}) has shown that the", "However, each"]
        )
        verb = rng.choice(["is known from", "was compared with", "depends on", "may also explain"])
        cited = rng.choice(["", "", f" ({name} et al., {year}; {rng.choice(SURNAMES)}, {year - 3})", f" [{year % 30}]"])
        return f"{opening} {title(rng).lower()} {verb} the {rng.choice(NOUNS)}{cited}."

    return " ".join(sentence() for _ in range(sentences))


def write_paper(layout, strings=()):
    """A paper whose references are invented, or drawn from `strings`."""
    rng, paper = random.Random(layout.seed), Paper(layout)
    for chapter in range(layout.chapters):
        paper.parts.append(("heading", f"{chapter + 1} {title(rng)[:40].strip()}"))
        for _ in range(rng.randint(8, 14)):
            text = prose(rng, rng.randint(2, 7))
            if layout.footnotes and rng.random() < 0.6:
                paper.notes.append(f"See {reference(rng, 'ieee')} {prose(rng, rng.choice([0, 0, 1, 9]))}".strip())
                text += f"⟦{paper.notes[-1]}⟧ {prose(rng, 1)}"
            paper.parts.append(("prose", text))
        paper.parts.append(("list", layout.heading))
        texts = (
            rng.sample(strings, layout.count)
            if strings
            else [reference(rng, layout.style) for _ in range(layout.count)]
        )
        for number, text in enumerate(texts if layout.marks in _NUMBERS else sorted(texts), 1):
            label = f"[{text[:3].title()}{number + 10}] " if layout.marks == "keys" else _NUMBERS.get(layout.marks, "")
            paper.references.append(label.format(number) + text)
            paper.parts.append(("reference", (label.format(number).strip() or "•" * (layout.marks == "bullets"), text)))
            if layout.floats and number % 14 == 3:
                paper.parts.append((rng.choice(["figure", "table"]), prose(rng, rng.randint(1, 3))))
        paper.parts.append(("end", ""))
    if layout.after == "appendix":
        paper.parts += [("heading", "A Details of the survey"), ("prose", prose(rng, 5)), ("prose", prose(rng, 3))]
    elif layout.after == "biography":
        paper.parts.append(
            ("remark", "Nora Okafor received the Ph.D. degree from Leeds, U.K., in 2004. " + prose(rng, 1))
        )
        paper.parts.append(("remark", "Received 3 March 2021; accepted 9 June 2021"))
    return paper


def _tex(text):
    text = re.sub(
        r"https?://[\w./-]+\w|[&%$#_{}]", lambda m: rf"\url{{{m[0]}}}" if len(m[0]) > 1 else "\\" + m[0], text
    )
    return text.replace("⟦", r"\footnote{").replace("⟧", "}").replace("•", r"$\bullet$")


def by_pdflatex(paper, folder):
    at, rng = paper.layout, random.Random(paper.layout.seed)
    source = [
        rf"\documentclass[{rng.choice([10, 11, 12]) if at.columns < 3 else 10}pt,twoside"
        + ",twocolumn" * (at.columns == 2)
        + "]{article}",
        rf"\usepackage[margin={rng.choice([2, 2.5, 3])}cm]{{geometry}}\usepackage{{multicol,url,lineno}}\sloppy",
        "" if at.loose_accents else rf"\usepackage[T1]{{fontenc}}\usepackage{{{rng.choice(['lmodern', 'mathptmx'])}}}",
        r"\pagestyle{myheadings}\markboth{N. Okafor et al.}{Mar. Notes 12 (2021) 45--67}" * at.heads,
        r"\linespread{1.6}" * at.double_spaced + r"\begin{document}" + r"\raggedright" * at.ragged,
        r"\linenumbers" * (at.line_numbers and at.columns < 3) + r"\begin{multicols}{3}" * (at.columns == 3),
    ]
    labelled = at.marks in (*_NUMBERS, "keys", "bullets")
    margin, indent = (
        (4.5 if at.marks == "keys" else 2, 0)
        if labelled
        else {"hanging": (1.5, -1.5), "first line": (0, 1.5)}.get(at.marks, (0, 0))
    )
    gap = 5 if at.marks == "gaps" else 0 if at.marks == "none" else rng.choice([0, 0, 3])
    star = "*" * (at.columns == 3 or rng.random() < 0.5)
    for kind, text in paper.parts:
        if kind == "heading":
            source.append(rf"\section*{{{text}}}")
        elif kind == "list":
            source.append(rf"\bigskip\noindent {text}" if at.plain_heading or not text else rf"\section*{{{text}}}")
            source.append(r"\begingroup" + r"\footnotesize" * at.small + rf"\begin{{list}}{{}}{{\leftmargin={margin}em")
            source[-1] += (
                rf"\labelwidth={max(0, margin - 0.5) * labelled}em\itemindent={indent}em\itemsep={gap}pt\parsep=0pt}}"
            )
        elif kind == "reference":
            back = rf" (cited on pages {rng.randint(1, 3)} and 4)" * at.back_references
            source.append(rf"\item[{{{_tex(text[0])}}}] {_tex(text[1])}{back}")
        elif kind == "figure":
            source.append(
                rf"\begin{{figure{star}}}[t]\centering\rule{{3cm}}{{2cm}}\small\caption{{{text}}}\end{{figure{star}}}"
            )
        elif kind == "table":
            rows = r"\\".join(f"{rng.choice(SURNAMES)} ({1990 + i}) & {i}.5 & {rng.choice(NOUNS)}" for i in range(6))
            source.append(
                rf"\begin{{table{star}}}[t]\centering\footnotesize\caption{{{text}}}\begin{{tabular}}{{lrl}}{rows}\end{{tabular}}\end{{table{star}}}"
            )
        elif kind == "end":
            source.append(r"\end{list}\endgroup")
        else:
            source.append(r"\bigskip\noindent " * (kind == "remark") + _tex(text))
    source.append(r"\end{multicols}" * (at.columns == 3) + r"\end{document}")
    return typeset("\n\n".join(source), folder, f"paper-{at.seed}")


def typeset(source, folder, name="paper"):
    (folder / f"{name}.tex").write_text(source, encoding="utf-8")
    subprocess.run(["pdflatex", "-interaction=batchmode", f"{name}.tex"], cwd=folder, capture_output=True, check=False)
    return folder / f"{name}.pdf"


def by_libreoffice(papers, folder):
    """All in one run, since LibreOffice is slow to start."""
    names = [f"office-{paper.layout.seed}.fodt" for paper in papers]
    for name, paper in zip(names, papers, strict=True):
        (folder / name).write_text(_flat_odt(paper), encoding="utf-8")
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    subprocess.run(
        ["soffice", profile, "--headless", "--convert-to", "pdf", *names], cwd=folder, capture_output=True, check=True
    )
    return [(folder / name).with_suffix(".pdf") for name in names]


def _flat_odt(paper):
    at = paper.layout
    size = 12 if at.columns == 1 else 10
    margin, indent = {"first line": (0, 0.6), "gaps": (0, 0), "none": (0, 0), "keys": (1.8, -1.8)}.get(
        at.marks, (0.9, -0.9)
    )

    def style(name, points, paragraph="", text=""):
        align, height = "start" if at.ragged else "justify", 200 if at.double_spaced else 100
        return f"""<style:style style:name="{name}" style:family="paragraph">
            <style:paragraph-properties fo:text-align="{align}" fo:line-height="{height}%" {paragraph}/>
            <style:text-properties fo:font-size="{points}pt" {text}/></style:style>"""

    apart = 'fo:margin-top="0.5cm" fo:margin-bottom="0.2cm" fo:keep-with-next="always"'
    styles = [
        style("prose", size, 'fo:margin-bottom="0.2cm"'),
        style("remark", size, 'fo:margin-top="0.6cm"'),
        style("note", size - 2),
        style("heading", size + 2, apart, 'fo:font-weight="bold"'),
        style("list", size, apart, 'fo:font-weight="bold"' * (not at.plain_heading)),
        style(
            "reference",
            size - at.small,
            f'fo:margin-left="{margin}cm" fo:text-indent="{indent}cm" '
            f'fo:margin-bottom="{0.25 * (at.marks == "gaps")}cm"',
        ),
    ]
    body = []
    for kind, text in paper.parts:
        if kind == "reference":
            text = (text[0] + "<text:tab/>") * bool(text[0]) + escape(text[1])
        elif kind in ("figure", "table", "end"):
            continue
        note = r'<text:note text:note-class="footnote"><text:note-citation/><text:note-body>'
        note += r'<text:p text:style-name="note">\1</text:p></text:note-body></text:note>'
        body.append(f'<text:p text:style-name="{kind}">{re.sub("⟦(.*?)⟧", note, text)}</text:p>')
    spaces = {"office": "office", "style": "style", "text": "text", "fo": "xsl-fo-compatible"}
    spaces = " ".join(f'xmlns:{a}="urn:oasis:names:tc:opendocument:xmlns:{b}:1.0"' for a, b in spaces.items())
    head = "<style:header><text:p>Okafor, N. (2021). Tidal clocks, <text:page-number/></text:p></style:header>"
    numbering = '<text:linenumbering-configuration text:number-lines="true" text:offset="0.2cm" text:increment="1"/>'
    return f"""<?xml version="1.0" encoding="UTF-8"?>
<office:document {spaces} office:version="1.2" office:mimetype="application/vnd.oasis.opendocument.text">
<office:styles>{"".join(styles)}{numbering * (at.line_numbers and at.columns == 1)}</office:styles>
<office:automatic-styles><style:page-layout style:name="page">
<style:page-layout-properties fo:page-width="21cm" fo:page-height="29.7cm" fo:margin="2cm">
<style:columns fo:column-count="{at.columns}" fo:column-gap="0.6cm"/></style:page-layout-properties>
<style:header-style><style:header-footer-properties fo:margin-bottom="0.4cm"/></style:header-style>
</style:page-layout></office:automatic-styles>
<office:master-styles><style:master-page style:name="Standard" style:page-layout-name="page">{head * at.heads}
</style:master-page></office:master-styles>
<office:body><office:text>{"".join(body)}</office:text></office:body></office:document>"""


def letters(text):
    """The text without what a line's end leaves open: spaces and hyphens."""
    return "".join(c for c in unicodedata.normalize("NFKC", text) if c.isalnum())
