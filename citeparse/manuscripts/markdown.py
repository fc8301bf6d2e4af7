"""Pandoc's citations in Markdown, with the list as `::: {#refs}` and the database named in the front matter."""

import json
import re
from collections.abc import Sequence
from itertools import groupby

import yaml

from citeparse.errors import CiteparseError
from citeparse.lexicon import Lexicon
from citeparse.manuscripts.citations import Citation, Cite
from citeparse.manuscripts.source_text import Source, SourceText, account_of_list, is_plainly_narrative, place_cited
from citeparse.messages import Notice
from citeparse.readers.markup.markdown import FRONT_MATTER, markdown_paragraphs
from citeparse.readers.markup.paragraphs import TracedLine
from citeparse.reference import Reference

_TARGET = r"\]\([^()\n]*\)"
_WRAPPERS = ((r"\[", _TARGET), (r"\^", r"\^"), ("<sup>", "</sup>"))
_PAIRED = re.compile(rf"(\*+|_+|\^)[^*_^]+\1|<(\w+)[^<>]*>[^<>]*</\2>|(?<!\\)\[(?:[^\[\]]|\[[^\[\]]*\])*{_TARGET}")


class MarkdownManuscript(SourceText):
    """`database` is the name of the .bib file that will lie beside it."""

    def __init__(self, source: Source, database: str, lexicon: Lexicon) -> None:
        super().__init__(source, markdown_paragraphs(source.text, lexicon, traced=True), lexicon)
        self._database = database

    def make_live(self, citation: Citation) -> bool:
        prints_names = len(citation.cites) == 1 and is_plainly_narrative(citation)
        ways = [citation] if prints_names or citation.form in ("bracketed", "year") else []
        for way in filter(None, [*ways, citation.without_names()]):
            stretch = self.stretch_of(way, _WRAPPERS)
            if stretch and _is_self_contained(self.source[slice(*stretch)], way):
                start, end = stretch
                # A superscript leans on its word. Pandoc takes the space away again in a style that does too.
                gap = " " if re.match(r"[^\s(\[*_]", self.source[start - 1 : start]) else ""
                self.replace(start, end, gap + _written(way))
                return True
        return False

    def replace_list(self, runs: Sequence[Sequence[TracedLine]], uncited: Sequence[Reference]) -> list[Notice]:
        # Paragraph by paragraph, since the definition of a note or of a link may stand between two entries.
        paragraphs = [list(lines) for run in runs for _, lines in groupby(run, lambda each: id(each.paragraph))]
        extents = [self.extent_of(lines) for lines in paragraphs]
        done = 0
        for start, end in filter(None, extents):
            if done:
                self.replace(start if self.source[done:start].strip() else done, end, "")
            else:
                gap = "" if self.source.endswith("\n\n", 0, start) else "\n"
                self.replace(start, end, f"{gap}::: {{#refs}}\n:::")
            done = end
        self._add_metadata(
            {"bibliography": [self._database], "nocite": [f"@{entry.record['id']}" for entry in uncited]}
        )
        kept = [lines for lines, extent in zip(paragraphs, extents, strict=True) if not extent]
        return account_of_list(len(runs), uncited, kept)

    def _add_metadata(self, metadata: dict[str, list[str]]) -> None:
        """Only these fields of the front matter are rewritten, with the values that they had."""
        front = re.match(FRONT_MATTER, self.source)
        text = (front and front[1]) or ""
        for name, values in metadata.items():
            if not values:
                continue
            if old := re.search(rf"^{name}:.*\n(?:[ \t-].*\n)*", text, re.MULTILINE):
                try:
                    given = yaml.load(old[0], yaml.BaseLoader)[name]
                except (yaml.YAMLError, TypeError):
                    raise CiteparseError("convert-front-matter", name=name) from None
                values = [
                    str(each).strip() for each in (given if isinstance(given, list) else [given]) if each
                ] + values
                text = text.replace(old[0], "")
            value = ", ".join(values) if name == "nocite" else values if values[1:] else values[0]
            text += f"{name}: {json.dumps(value, ensure_ascii=False)}\n"
        self.replace(0, front.end() if front else 0, f"---\n{text}---" + ("" if front else "\n\n"))


def _is_self_contained(typed: str, citation: Citation) -> bool:
    """Whether the typed text can go without leaving half of an emphasis, a tag or a link."""
    for _ in range(2):  # one within another
        typed = _PAIRED.sub("", typed)
    unpaired = set(re.findall(r"[*_^<`$]|\]\(", typed))
    return all(sign in citation.callout.marker for sign in unpaired)


def _written(citation: Citation) -> str:
    if citation.form in ("narrative", "bare"):
        (cite,) = citation.cites
        place = _escaped(place_cited(cite)).removeprefix(", ")
        return f"@{cite.key} [{place}]" if place else f"@{cite.key}"
    return "[{}]".format("; ".join(_cite(cite, "-" if citation.form == "year" else "") for cite in citation.cites))


def _cite(cite: Cite, sign: str) -> str:
    place = _escaped(place_cited(cite))
    if not cite.locator and re.search(r"^\W*\d", place):
        place = "{}" + place  # or pandoc would take the number for a page
    return f"{_escaped(cite.prefix)} {sign}@{cite.key}{place}".lstrip()


def _escaped(text: str) -> str:
    return re.sub(r"[\\\[\]{}@;*_^~<$`]", r"\\\g<0>", text)
