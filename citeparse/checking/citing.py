"""The text against the list: entries that nobody cites, and citations that lead nowhere or to several entries."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from citeparse.bibliography.identity.folding import squash
from citeparse.bibliography.mentions.callouts import Callout, CitedItem, Part
from citeparse.checking.report import Code, Finding, finding, first_name, is_misread, name_of
from citeparse.document import Line
from citeparse.formats.variables import issued_year
from citeparse.lexicon import Lexicon
from citeparse.messages import Notice
from citeparse.reference import Reference

_FEWEST_CITED = 0.4  # of a long list; with fewer, it is further reading, or we cannot read the citations
_LONG_LIST = 10
_NEAR = 40  # letters between a name and a year that may belong together
_MAY_HOLD_PLACEHOLDER = re.compile(r"[(\[!]")
_PLACEHOLDER = r"""
    (?<![\w)\]]) \[ (?:\d+,\ ?)* \?+ (?:\ ?,\ ?[\d?]+)* \ ?\]               # LaTeX's [?] and [3, ?]
  | [(\[] (?: REFS?|CITE|CITATION|(?i:refs?\?+)|\?{2,}|XXX?|(?![A-Z][a-z]{2}\W)WORDS ) [)\]]
  | \( [A-Z]\w+ (?:\ et\ al\.?)? ,?\ (?: (?:19|20)\d?[Xx?]{1,2}|X{4}|\?{2,4}|YEAR ) \)   # (Voss, 20XX)
  | (?<=!\ ) WORDS                                                            # Word's broken field
"""


def is_cited(entries: Sequence[Reference], callouts: Sequence[Callout]) -> bool:
    """Whether the text cites this list at all, so that the entries which it leaves out are worth naming."""
    cited = _cited(callouts)
    count = sum(id(entry) in cited for entry in entries)
    return count >= (_FEWEST_CITED * len(entries) if len(entries) >= _LONG_LIST else 1)


def uncited(entries: Sequence[Reference], callouts: Sequence[Callout], body: Sequence[Line]) -> Iterator[Finding]:
    cited = _cited(callouts)
    left = [entry for entry in entries if id(entry) not in cited]
    styles = {callout.style for callout in callouts}
    rest = _outside(callouts, body) if left and styles & {"author-year", "author-page", "note"} else ""
    for entry in left:
        named = _is_named_in(rest, entry, alone="author-page" in styles)
        yield finding("uncited", "check-uncited", entry, sure=not (is_misread(entry) or named))


def unlinked(entries: Sequence[Reference], callouts: Sequence[Callout]) -> Iterator[Finding]:
    """One finding for each work that is cited and has no one entry, however often it is cited."""
    places: dict[tuple[str, ...], list[tuple[CitedItem, Callout]]] = defaultdict(list)
    for callout in callouts:
        for item in callout.items:
            if not item.entry:
                places[squash(item.label), *(each.text for each in item.candidates)].append((item, callout))
    for cited in places.values():
        (item, first), where = cited[0], tuple(callout for _, callout in cited)
        label = f"[{item.label}]" if first.style in ("number", "superscript", "label") else item.label
        code: Code = "ambiguous" if item.candidates else "unlisted"
        about = item.candidates or ((item.likely,) if item.likely else ())
        wording = "check-ambiguous" if item.candidates else "check-nearly-listed" if about else "check-unlisted"
        notice = Notice(wording, citation=label, entries=[name_of(entry) for entry in about])
        found = Finding(code, notice, about, where)
        yield replace(found, sure=False) if not about and _is_inside(entries, item) else found


def placeholders(body: Sequence[Line], lexicon: Lexicon) -> Iterator[Finding]:
    """What an author, LaTeX or Word leaves where a citation should be."""
    pattern = re.compile(_PLACEHOLDER.replace("WORDS", lexicon.pattern("placeholder_word")), re.VERBOSE)
    places: dict[str, list[Callout]] = defaultdict(list)
    for line in body:
        for found in pattern.finditer(line.text) if _MAY_HOLD_PLACEHOLDER.search(line.text) else ():
            places[found[0]].append(Callout(found[0], "label", [], (Part(line, *found.span()),), line.text))
    for marker, callouts in places.items():
        yield Finding("unlisted", Notice("check-citation-placeholder", placeholder=marker), (), tuple(callouts))


def _cited(callouts: Sequence[Callout]) -> set[int]:
    """A citation that is ambiguous or slightly off has a finding of its own, and its entries need no second one."""
    return {id(entry) for callout in callouts for item in callout.items for entry in (*item.candidates, item.likely)}


def _outside(callouts: Sequence[Callout], body: Sequence[Line]) -> str:
    """The squashed text that is in no callout."""
    texts = {id(line): line.text for line in body}
    for line, start, end in (part for callout in callouts for part in callout.parts):
        texts[id(line)] = texts[id(line)][:start] + "0" * (end - start) + texts[id(line)][end:]
    return squash(" ".join(texts.values()))


def _is_named_in(text: str, entry: Reference, *, alone: bool) -> bool:
    """Whether its first name stands near its year or its title, in some way that was not taken for a citation."""
    first = first_name(entry)
    name = squash(first.get("family") or first.get("literal") or "")
    if len(name) < 3 or name not in text:
        return False
    if alone or not (year := issued_year(entry.record)):
        return True
    beside = filter(None, (str(year), squash(entry.record.get("title", ""))[:12]))
    return any(re.search(rf"{name}\D{{0,{_NEAR}}}{each}", text) for each in beside)


def _is_inside(entries: Sequence[Reference], item: CitedItem) -> bool:
    """Whether its entry seems to be there after all, joined to the end of another."""
    first, *rest = (re.escape(word.rstrip(",;")) for word in item.label.split() or [""])
    if rest:  # the name opens a sentence after one year, and its own year follows
        joined = re.compile(rf"(?:19|20)\d\d.*(?:[\d/]\.?|[a-z]{{2}}\.) {first}\b.*{rest[-1]}", re.IGNORECASE)
    else:
        joined = re.compile(rf"\[{first}\] ?\w|[.)] {first}\. [A-Z]")
    return any(joined.search(entry.text, 1) for entry in entries)
