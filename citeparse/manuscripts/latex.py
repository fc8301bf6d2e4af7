r"""`\cite` in LaTeX, with `\bibliography` in place of the list. Authors and years, and superscripts, use natbib."""

import re
from collections import Counter
from collections.abc import Sequence

from citeparse.document import Document, Stretch
from citeparse.formats.latex import escape
from citeparse.lexicon import Lexicon
from citeparse.manuscripts.citations import Citation, Cite
from citeparse.manuscripts.source_text import Source, SourceText, account_of_list, is_plainly_narrative, place_cited
from citeparse.messages import Notice
from citeparse.readers.markup.latex import latex_paragraphs
from citeparse.readers.markup.paragraphs import TracedLine
from citeparse.reference import Reference

_WRAPPERS = (
    (r"\{", r"\}(?<=\]\})"),  # pandoc writes {[}3{]}
    (r"\\textsuperscript\{|\^\{", r"\}"),
    (r"\^", ""),
    (r"\$(?:\{\})?", r"\$"),
)
# For each way of citing: the options that natbib needs, if it is needed, and the style that prints it most nearly.
_SETTINGS = {
    "author-year": ("round", "plainnat"),
    "superscript": ("super,comma,sort&compress", "unsrtnat"),
    "label": (None, "alpha"),
}
_COMMANDS = {"bracketed": "citep", "narrative": "citet", "year": "citeyearpar", "bare": "citealp"}
_UNESCAPED = r"(?<!\\)"
_ITEM = re.compile(r"\\(?:bib|harvard)?item\b")
_HEADING = re.compile(r"\\(?:section|chapter)\*?\{([^{}\\]*)\}\s*(\\label\{[^{}]*\})?\s*\Z")
_LOADS_NATBIB = re.compile(r"\\(?:usepackage|documentclass).*\b(?:natbib|revtex|elsarticle|acmart|aastex|mnras)")
_DEFAULT_HEADINGS = ("References", "Bibliography")


class LatexManuscript(SourceText):
    """`database` is the name of the .bib file that will lie beside it."""

    def __init__(self, source: Source, database: str, lexicon: Lexicon) -> None:
        super().__init__(source, latex_paragraphs(source.text, Document(None), lexicon, traced=True), lexicon)
        self._database = database.removesuffix(".bib")
        self._styles: Counter[str] = Counter()
        self._uncommented = re.sub(rf"{_UNESCAPED}%.*", lambda found: " " * len(found[0]), source.text)

    def make_live(self, citation: Citation) -> bool:
        opens_bracket = citation.form == "bare" and re.search(r"[(\[]", citation.callout.marker)
        prints_names = is_plainly_narrative(citation) and not opens_bracket
        ways = [citation] if prints_names or citation.form in ("bracketed", "year") else []
        for way in filter(None, [*ways, citation.without_names()]):
            stretch = self.stretch_of(way, _WRAPPERS)
            if stretch and _is_self_contained(self.source[slice(*stretch)]):
                self.replace(*stretch, _by_natbib(way) if way.callout.style == "author-year" else _by_cite(way.cites))
                self._styles[way.callout.style] += 1
                return True
        return False

    def replace_list(self, runs: Sequence[Sequence[TracedLine]], uncited: Sequence[Reference]) -> list[Notice]:
        extents = [self._list_extent(run) for run in runs]
        found = list(filter(None, extents))
        for start, end in found[1:]:
            self.replace(start, end, _open_groups(self._uncommented[start:end]))
        ending = self._uncommented.rfind(r"\end{document}") % (len(self.source) + 1)
        start, end = found[0] if found else (ending, ending)
        options, style = self._settings()
        commands = [rf"\bibliographystyle{{{style}}}", rf"\bibliography{{{self._database}}}"]
        if r"\bibliographystyle" in self._uncommented:
            del commands[0]
        if uncited:
            commands.insert(0, r"\nocite{{{}}}".format(",".join(entry.record["id"] for entry in uncited)))
        groups = _open_groups(self._uncommented[start:end])
        if heading := _HEADING.search(self._uncommented, max(start - 200, 0), start):  # the bibliography prints its own
            start = heading.start()
            commands += filter(None, [heading[2]])
            if heading[1] not in _DEFAULT_HEADINGS:
                commands.insert(0, rf"\def\refname{{{heading[1]}}}\def\bibname{{{heading[1]}}}")
        self.replace(start, end, "\n".join(commands) + groups)

        kept = [run for run, extent in zip(runs, extents, strict=True) if not extent]
        notices = account_of_list(len(found), uncited, kept)
        if options and not self._has_natbib():
            if (beginning := self._uncommented.find(r"\begin{document}")) < 0:
                return [Notice("convert-needs-natbib", options=options), *notices]
            self.replace(beginning, beginning, f"\\usepackage[{options}]{{natbib}}\n")
        return notices

    def _settings(self) -> tuple[str | None, str]:
        style = (
            "author-year"
            if self._styles["author-year"]
            else max(self._styles, key=self._styles.__getitem__, default="")
        )
        if style in _SETTINGS:
            return _SETTINGS[style]
        return None, "unsrtnat" if self._has_natbib() else "unsrt"

    def _has_natbib(self) -> bool:
        return bool(_LOADS_NATBIB.search(self._uncommented))

    def _list_extent(self, lines: Sequence[TracedLine]) -> Stretch | None:
        r"""Entries that are items go with their `\item`, and with their environment if it holds no others."""
        if not (extent := self.extent_of(lines)):
            return None
        (start, end), source = extent, self._uncommented
        if lines[0].line.role not in ("item", "reference"):
            return extent if _is_only_entries(source[start:end]) else None
        opening = source.rfind(r"\begin{", 0, start)
        items = [found.start() for found in _ITEM.finditer(source, max(opening, 0), start)]
        closing = re.compile(r"\s*\\end\{[^{}]*\}").match(source, end)
        if opening >= 0 and len(items) <= 1 and closing:
            start, end = opening, closing.end()
        elif items:
            start = items[-1]
        return (start, end) if _is_only_entries(source[start:end]) else None


def _is_only_entries(source: str) -> bool:
    """Whether it can go without taking along a note, a picture, another file or half of an environment."""
    opened, closed = (sorted(re.findall(rf"\\{side}\{{([^{{}}]*)", source)) for side in ("begin", "end"))
    return opened == closed and not re.search(r"\\(?:footnote\b|input|include)", source)


def _open_groups(source: str) -> str:
    """The braces of the source that have no partner in it, which must stay when it goes."""
    braces = "".join(re.findall(rf"{_UNESCAPED}[{{}}]", source))
    while "{}" in braces:
        braces = braces.replace("{}", "")
    return braces


def _is_self_contained(typed: str) -> bool:
    dollars = len(re.findall(rf"{_UNESCAPED}\$", typed))
    return (
        not _open_groups(typed) and dollars % 2 == 0 and not re.search(rf"{_UNESCAPED}%|\\(?:label|index|cite)", typed)
    )


def _by_cite(cites: Sequence[Cite]) -> str:
    r"""LaTeX's own `\cite` takes a note for its last work and no prefix, so it is cut where others have theirs."""
    commands = []
    for group in _groups(cites):
        prefix = f"{escape(group[0].prefix)} " if group[0].prefix else ""
        commands.append(prefix + _command("cite", [group[0]._replace(prefix=""), *group[1:]]))
    return ", ".join(commands)


def _by_natbib(citation: Citation) -> str:
    groups = _groups(citation.cites)
    if len(groups) == 1:
        without_brackets = citation.form == "year" and citation.callout.bare
        return _command("citeyear" if without_brackets else _COMMANDS[citation.form], groups[0])
    inner = "; ".join(_command("citeyear" if citation.form == "year" else "citealp", group) for group in groups)
    if citation.form == "narrative":
        return rf"\citeauthor{{{citation.cites[0].key}}} " + _by_natbib(citation._replace(form="year"))
    return inner if citation.callout.bare else rf"\citetext{{{inner}}}"


def _groups(cites: Sequence[Cite]) -> list[list[Cite]]:
    """One command has one prefix, before its first work, and one note, after its last."""
    groups: list[list[Cite]] = []
    for cite in cites:
        if not groups or cite.prefix or place_cited(groups[-1][-1]):
            groups.append([])
        groups[-1].append(cite)
    return groups


def _command(name: str, cites: Sequence[Cite]) -> str:
    prefix = _option(cites[0].prefix)
    note = _option(place_cited(cites[-1]).lstrip(",; "))
    options = f"[{prefix}][{note}]" if prefix else f"[{note}]" if note else ""
    return f"\\{name}{options}{{{','.join(cite.key for cite in cites)}}}"


def _option(text: str) -> str:
    written = re.sub(r"(?<=\.) (?=\d)", "~", escape(text)).replace("–", "--")
    return f"{{{written}}}" if "]" in written else written
