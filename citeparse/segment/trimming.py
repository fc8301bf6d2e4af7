"""What is printed around an entry and is no part of it, and the address that an entry holds only in a link."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from citeparse.document import Line
from citeparse.lexicon import Lexicon, fold
from citeparse.readers.markup.pasted import with_link
from citeparse.records.lazy import pattern
from citeparse.reference import Reference
from citeparse.segment.numbering import BULLETS, YEAR

_BULLET = pattern(rf"[{BULLETS}]|[-–*\ufffd] ")
_CITING_PAGES = pattern(r"(?<=\S\.) \d{1,3}(?:(?:, |–)\d{1,3})*$")
_TAIL = 200  # the characters at an entry's end that are searched
_WORDS_OF_TITLE = 3


def bullets_of(first_lines: Sequence[Line], leading: Sequence[Line]) -> tuple[str, ...]:
    """A list's bullets. A sign before a few of its entries marks those, and a dash may mean "the same author".

    The `leading` entries stand under a heading or at the top, where there is no author to repeat.
    """
    counts = Counter(found[0] for line in first_lines if (found := _BULLET.match(line.text)))
    set_off = [line for line in first_lines if line.gap] if not all(line.gap for line in first_lines[1:]) else []
    openings = {line.text[:2] for line in (*leading, *set_off)}
    common = [mark for mark, count in counts.items() if count >= min(len(first_lines), max(2, len(first_lines) / 5))]
    return tuple(mark for mark in common if mark[0] not in "-–*" or (mark in openings and counts[mark] > 1))


def without_bullet(text: str, bullets: tuple[str, ...]) -> str:
    rest = text[1:].lstrip()
    same_author = rest.startswith(bullets) and rest[0] in "-–*"  # as in "- - -"
    return rest if text.startswith(bullets) and rest and not same_author else text


def is_buttons(text: str, lexicon: Lexicon) -> bool:
    """Whether a line is only a row of buttons, as in a list copied from a page: "Article PubMed Google Scholar"."""
    if len(text) > _TAIL or "." in text or "," in text:
        return False
    words = set(fold(text).split())
    named = any(words.issuperset(label.split()) for label in lexicon.folded("link_label"))
    return named and words.issubset(" ".join(lexicon.folded("link_label", "button_label")).split())


def without_rows_of_buttons(lines: Sequence[Line], lexicon: Lexicon) -> list[Line]:
    """An entry's lines. A row may be wrapped."""
    kept, row = [], ""
    for line in lines:
        row = f"{row} {line.text}" if is_buttons(f"{row} {line.text}", lexicon) else ""
        if not row:
            kept.append(line)
    return kept


def without_buttons(text: str, lexicon: Lexicon) -> str:
    """A reference without the buttons and back-references that are printed after it."""
    head, tail = text[:-_TAIL], text[-_TAIL:]
    while (found := _buttons(lexicon).search(tail)) and found.start():
        tail = tail[: found.start()].rstrip() + (found["stop"] or "")
    return head + tail


@lru_cache(maxsize=4)
def _buttons(lexicon: Lexicon) -> re.Pattern[str]:
    link, back = lexicon.pattern("link_label"), lexicon.pattern("back_reference")
    pages = r"(?:\d{1,4}|[ivx]{1,5}\b)(?:[\d,.–\ -]|\b\w{1,4}\b)*"
    return re.compile(
        rf"""(?: \[\ ?{link}\ ?\] \.? | (?<=[\d.|\]])\ {link} | \ (?:{link}\ )? \|
               | [(\[] {back} \.?\ {pages} [)\]] (?P<stop>\.)?
               | (?<=\.)\ (?:[^\W\d]+\ \d+\ )? {back} \.?\ {pages}
               | [↑↩→] \ ? (?:pp?\.\ ?)? [\d,\ ]* ) $""",
        re.VERBOSE,
    )


def drop_citing_pages(entries: Sequence[Reference]) -> None:
    """Some lists end each reference with the earlier pages that cite it, as bare numbers: "Leeds, 1999. 2, 7"."""
    tails = [
        (entry, tail)
        for entry in entries
        if (tail := _CITING_PAGES.search(entry.text, max(0, len(entry.text) - _TAIL)))
        if max(map(int, re.findall(r"\d+", tail[0]))) <= (entry.page or 0)
    ]
    # After a word they could be a volume and a page, so most must follow a number.
    if sum(not entry.text[tail.start() - 2].isalpha() for entry, tail in tails) >= max(3, len(entries) / 2):
        for entry, tail in tails:
            entry.text = entry.text[: tail.start()]


def with_hidden_link(text: str, lines: Sequence[Line]) -> str:
    """A dated entry of markup, followed by the address behind its title. A DOI goes to its `linked_doi` instead."""
    links = [(link.address, line.text[link.start : link.end]) for line in lines for link in line.links]
    addresses = [(address, shown) for address, shown in links if address and address.startswith("http")]
    if any("doi.org/" in address for address, _ in addresses):
        return text
    telling = [address for address, shown in addresses if len(shown.split()) >= _WORDS_OF_TITLE]
    return with_link(text, telling) if telling and YEAR.search(text) else text
