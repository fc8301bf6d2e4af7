"""Invented articles with the habits of journals, printed by Chromium, and the references to be read from them."""

import random
import re
import runpy
import subprocess
from dataclasses import dataclass
from html import escape
from pathlib import Path
from types import SimpleNamespace

import pypdfium2

papers = SimpleNamespace(**runpy.run_path(str(Path(__file__).with_name("papers.py"))))

OWN = "Okafor N, Lind P, Zhou M (2021) Tidal clocks of northern harbours. Mar Notes 12(3): 45–67. doi: 10.5555/mn.45"
LICENCE = "This is an open access article under the terms of a licence, which permits use in any medium."
ADDRESS = "Department of Geography, Northern University, 12 Quay Road, Halifax B3H 4R2, Canada."
BEFORE = {
    "nothing": "",
    "dates": "<p class=apart>Received: 3 March 2021 Accepted: 9 June 2021<br>Published online: 1 July 2021</p>",
    "thanks": "<h3>Acknowledgements</h3><p>We thank P. Lind, M. Zhou and R. Quill. Grant no. 2019/31, 2018–2020.</p>",
    "addresses": "<h3>Author details</h3>" + "".join(f"<p><sup>{n}</sup>{ADDRESS}</p>" for n in (1, 2, 3)),
}
AFTER = {
    "nothing": "",
    "citation": f"<p class=apart><b>How to cite this article:</b> {OWN}</p>",
    "close citation": f"<p>doi:10.5555/mn.45<br><b>Cite this article as:</b> {OWN}</p>",
    "citation below": f"<p class=apart><b>Please cite as:</b></p><p>{OWN}</p>",
    "copyright": f"<p class=apart>Copyright © 2021 Okafor, Lind and Zhou. {LICENCE}</p>",
    "close copyright": f"<p>© 2021 by the authors. Licensee Gull Press, Leeds, UK. {LICENCE}</p>",
    "dates": "<p>Received March 3, 2021; accepted June 9, 2021.</p>",
    "history": "<p class=apart>Submitted 03.03.2021<br>Revised 11.05.2021<br>Accepted 09.06.2021</p>",
    "address": f"<p class=apart>Dr. Nora Okafor<br>{ADDRESS}<br>Tel. 0555/12-3456<br>okafor@example.org</p>",
    "close address": "<p>Nora Okafor, Northern University<br>Tel.: 0555/12-3456<br>okafor@example.org</p>",
    "biographies": "".join(
        f"<p class=apart><b>{name}</b>, geb. 1961, Dr. phil., Professor für Geographie, Universität Bremen. Zuletzt "
        "erschienen: Häfen des Nordens. Bremen: Kranich, 2004; Salz und Siedlung, in: Küste 12, 1999, S. 45-67.</p>"
        for name in ("Nora Okafor", "Pavel Lind")
    ),
    "careers": "".join(
        f"<p class=apart><b>{given} {name}</b> (M’04) received the B.S. degree from Northern University, Halifax, NS, "
        f"Canada, in 1998.</p><p>Dr. {name} was Editor of the Ann. Hydrol. Soc. from 2008 to 2012.</p>"
        for given, name in zip(papers.GIVEN[:5], papers.SURNAMES, strict=False)
    ),
    "supplements": "".join(
        f"<h3>Supplementary material {n}</h3><p>Table of sites<br>Authors: Nora Okafor, Pavel Lind<br>Data type: table"
        f"<br>Copyright notice: {LICENCE}<br>Link: https://doi.org/10.5555/mn.2021.45.suppl{n}</p>"
        for n in (1, 2)
    ),
    "advertisement": "<div style='break-before:column'>"
    + "".join(
        f"<h3>{name}</h3><p style='font-size:4pt'>Gull Publishing Corporation<br>http://www.example.org Volume 2021</p>"
        for name in papers.JOURNALS
    )
    + "</div>",
    "series": "<h2>Working papers in this series</h2>"
    + "".join(
        f"<p>No. {n}/2020 Okafor, Nora; Lind, Pavel: Tides of the year {1990 + n}. May 2020.</p>" for n in range(1, 12)
    ),
    "legends": "".join(
        f"<p class=apart><b>Figure {n}.</b> Tides at Leeds, 1990–2004 (Lind, 2005).</p>" for n in (1, 2)
    ),
    "abbreviations": "<h3>Abbreviations</h3><p>MSL: mean sea level<br>HAT: highest astronomical tide</p>",
}
MARKS = ("[{}]", "{}.", "{}", "({})", "{})", "raised", "hanging", "hanging", "hanging", "first line", "gaps", "gaps")
EMPHASES = ("", "", "bold authors", "bold title", "small capitals", "typed address", "address apart", "buttons")
HEADINGS = ("large", "large", "capitals", "centred", "beside", "across", "none")
WITHIN = ("", "", "", "figure", "table", "subheadings", "methods", "annotations")
FURNITURE = ("", "citation", "side number", "notice")


@dataclass
class Journal:
    marks: str = "hanging"
    emphasis: str = ""
    heading: str = "large"
    within: str = ""
    before: str = "nothing"
    after: str = "nothing"
    furniture: str = "citation"
    columns: int = 1
    list_columns: int = 1
    count: int = 30
    seed: int = 0

    @classmethod
    def at_random(cls, seed):
        rng = random.Random(seed)
        choices = [rng.choice(list(each)) for each in (MARKS, EMPHASES, HEADINGS, WITHIN, BEFORE, AFTER, FURNITURE)]
        columns = rng.choice([(1, 1), (1, 1), (2, 2), (2, 2), (1, 2), (2, 3), (2, 4), (3, 3)])
        return cls(*choices, *columns, rng.choice([5, 12, 30, 60]), seed)

    def is_numbered(self):
        return "{" in self.marks or self.marks == "raised"


def write_article(at, strings=(), prose=papers.prose):
    """Its HTML, and its references, which are invented or drawn from `strings`."""
    rng = random.Random(at.seed)
    style = rng.choice(papers.STYLES[:2])
    texts = rng.sample(strings, at.count) if strings else [papers.reference(rng, style) for _ in range(at.count)]
    texts = texts if at.is_numbered() else sorted(texts, key=str.casefold)

    def paragraphs(count):
        return "".join(f"<p class=text>{escape(prose(rng, rng.randint(3, 7)))}</p>" for _ in range(count))

    items, references = [], []
    for number, text in enumerate(texts, 1):
        label = at.marks.replace("raised", "{}").format(number) if at.is_numbered() else ""
        references.append(f"{label} {text}".strip())
        label = f"<sup>{label}</sup>" if at.marks == "raised" else f"<span class=label>{label}</span>" * bool(label)
        items.append(f"<p class=work>{label}{_emphasized(escape(text, quote=False), at.emphasis)}</p>")
    cells = (f"<tr><td>{rng.choice(papers.SURNAMES)} et al. (199{n})<td>{papers.title(rng)}<td>{n}5" for n in range(6))
    middle = {
        "figure": "<figure><p>0 10 20 30</p><p>Depth (m)</p><figcaption><b>Fig. 3</b> Tides, 1990–2004.</figure>",
        "table": f"<table><caption>Table 2. Earlier studies</caption>{''.join(cells)}</table>" * (at.list_columns < 3),
        "subheadings": "<h3>Studies of the estuary</h3>",
        "methods": f"<h2>Methods</h2>{paragraphs(6)}<p class=apart></p>",
        "annotations": "<p class=work style='text-indent:0'><b>This study shows that the tide is very old.</b>",
    }
    items.insert(2 * len(items) // 3, middle.get(at.within, ""))
    heading = f"<h2 class={at.heading}>{rng.choice(['References', 'Literature Cited', 'Literatur'])}</h2>"
    heading *= at.heading != "none"
    back = (BEFORE[at.before], heading or "<p class=apart></p>", "".join(items) + AFTER[at.after])
    opening = "</div><div class=list>" if at.columns != at.list_columns or at.heading == "across" else ""
    html = f"""<style>{_style(at, rng)}</style><article id=a{at.seed}><h1>Article {at.seed}.</h1>
        <p><b>Citation:</b> {OWN}</p><div class=main><h2>Introduction</h2>{paragraphs(rng.randint(10, 22))}
        {opening}<div class=back>{"".join(back)}</div></div></article>"""
    return html, references


def _emphasized(text, emphasis):
    pattern, replacement = {
        "bold authors": (r"^.*?(?:\d{4}\)?|[a-z] [A-Z]+\.(?= \w\w))", r"<b>\g<0></b>"),
        "bold title": (r"(?<=[.)] )[A-Z][a-z]+ [^.]{25,}\.", r"<b>\g<0></b>"),
        "small capitals": (r"^.*?(?:\d{4}\)?|[a-z] [A-Z]+\.(?= \w\w))", r"<span class=small-capitals>\g<0></span>"),
        "typed address": (r"(?:https?:|10\.\d{4}/)\S+", r"<tt>\g<0></tt>"),
        "address apart": (r"(?:doi: ?)?(?:https?:|10\.\d{4}/)\S+", r"<br>\g<0>"),
        "buttons": (r"$", "<br><b>PubMed Abstract</b> | <b>Publisher Full Text</b>"),
    }.get(emphasis, ("^", ""))
    return re.sub(pattern, replacement, text, count=1)


def _style(at, rng):
    size = rng.choice([9, 10]) if at.columns > 1 else rng.choice([10, 11, 12])
    small = size - rng.choice([0, 1, 2] if at.list_columns < 3 else [2])
    font = rng.choice(["Bitstream Charter", "DejaVu Serif", "DejaVu Sans Condensed", "Latin Modern Roman"])
    indent = 2.6 if "{" in at.marks else rng.choice([0.8, 1, 2])
    margin, first = {"gaps": (0, 0), "first line": (0, indent), "raised": (0.6, -0.6)}.get(at.marks, (indent, -indent))
    margins = {
        "citation": f'@top-left {{content: "{OWN[:80]}"}} @bottom-right {{content: "Page " counter(page) " of 99"}}',
        "side number": '@right-middle {content: counter(page)} @top-center {content: "OKAFOR ET AL."}',
        "notice": f'@bottom-center {{content: "Please cite this article in press as: {OWN}"}}',
    }
    rules = {
        "": f"page: p{at.seed}; font: {size}pt/{rng.choice([1.15, 1.25, 1.5])} '{font}'; overflow-wrap: anywhere;"
        f"text-align: {rng.choice(['left', 'justify'])}",
        ".main": f"columns: {at.columns}; gap: 1.6em",
        ".list": f"columns: {at.list_columns}; gap: 1.2em; margin-top: 1.5em",
        ".back": f"font-size: {small}pt",
        "p": "margin: 0; orphans: 1; widows: 1",
        ".text": f"text-indent: 1em; font-size: {size}pt",
        ".apart": "margin-top: 1.4em",
        ".work": f"margin: 0 0 {0.5 if at.marks == 'gaps' else rng.choice([0, 0, 0.3])}em {margin}em;"
        f" text-indent: {first}em",
        ".label": "display: inline-block; width: 2.2em; margin-right: 0.4em; text-indent: 0; white-space: nowrap;"
        f" text-align: {rng.choice(['left', 'right'])}",
        "sup": "line-height: 0; font-size: 70%",
        "tt": "font: 80% 'DejaVu Sans Mono'",
        ".small-capitals": "font-variant: small-caps",
        "h2, h3": "margin: 1em 0 0.3em; break-after: avoid; font-size: 120%; text-align: left",
        "h3": "font-size: 100%",
        ".capitals": "font-size: 100%; font-weight: normal; text-transform: uppercase",
        ".centred": "font-size: 100%; text-align: center",
        ".across": "column-span: all; text-align: center",
        "figure, table": f"margin: 2em 0; font-size: {small}pt; break-inside: avoid; text-align: left;"
        " overflow-wrap: normal",
    }
    if at.heading == "beside" and at.list_columns == 1:
        rules |= {
            ".main": "margin-left: 11em",
            ".beside": "float: left; margin: 1em 0 0 -10em",
            ".beside + p": "padding-top: 1.2em",
        }
    page = f"@page p{at.seed} {{size: A4; margin: 2.2cm 1.8cm; font-size: 7pt; {margins.get(at.furniture, '')}}}"
    return page + "".join(f"#a{at.seed} :is({name}) {{{rule}}}".replace(" :is()", "") for name, rule in rules.items())


def by_chromium(articles, folder):
    """The PDF of each article's HTML. All are printed in one run, since Chromium is slow to start."""
    (folder / "all.html").write_text("<!doctype html><meta charset=utf-8>" + "".join(articles), encoding="utf-8")
    options = ["--headless", "--no-sandbox", "--disable-gpu", "--no-pdf-header-footer", "--disable-pdf-tagging"]
    options += ["--disable-background-networking", f"--user-data-dir={folder / 'profile'}", "--print-to-pdf=all.pdf"]
    subprocess.run(["chromium", *options, "all.html"], cwd=folder, capture_output=True, check=True)
    paths = []
    with pypdfium2.PdfDocument(folder / "all.pdf") as whole:
        titles = [re.search(r"Article (\d+)\.", page.get_textpage().get_text_range()) for page in whole]
        starts = [index for index, title in enumerate(titles) if title]
        for start, end in zip(starts, [*starts[1:], len(whole)], strict=True):
            paths.append(folder / f"article-{titles[start][1]}.pdf")
            with pypdfium2.PdfDocument.new() as part:
                part.import_pages(whole, list(range(start, end)))
                part.save(paths[-1])
    return paths
