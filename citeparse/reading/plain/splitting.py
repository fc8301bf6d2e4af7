"""From the lines of a plain text to references. The first page shows what the text is, and how it is laid out."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, pairwise

from citeparse import limits
from citeparse.lexicon import Lexicon
from citeparse.processes.pauses import with_pauses
from citeparse.reading.document import Notify, Place, overlong_entry
from citeparse.reading.markup.pasted import without_markup
from citeparse.reading.plain.cues import cues_of
from citeparse.reading.plain.layouts import ONE_A_LINE, UNMARKED, WIDE, Layout, Page, choose_layout, has_bullet
from citeparse.reading.plain.lines import LONGEST_FURNITURE, Line, PassedOver, is_furniture, measure_lines
from citeparse.reading.plain.pages import PAGE_LINES, blocks_of, joined, page_of
from citeparse.reading.plain.quoting import unquoted
from citeparse.reading.plain.remarks import is_declared, is_heading, is_remark
from citeparse.reading.plain.runons import Numbered, references_in, with_true_ends
from citeparse.reading.plain.vitae import Sections, is_cv
from citeparse.reading.signs import YEAR
from citeparse.reference import Reference
from citeparse.text.cleaning import clean

_PROSE_SHARE = 0.025  # of words such as "is" and "which": prose has three times as many, and references a fifth
_PROSE_WORDS = 10
_CHARACTERS_TO_A_YEAR = 600  # references have a year for every 150 or so
_PATIENCE = 0.5  # seconds


def split_lines(lines: Iterable[Numbered]) -> Iterator[Reference]:
    """One reference for each numbered line that is not blank."""
    for number, line in lines:
        if len(line) > limits.REFERENCE_CHARACTERS:
            yield overlong_entry(line, Place(number))
        elif text := clean(line):
            yield Reference(without_markup(text) or text, line=number)


def split_auto(
    lines: Iterator[Numbered], notify: Notify, lexicon: Lexicon, *, live: bool = False
) -> Iterator[Reference]:
    """The references of the numbered lines, however they are laid out.

    If the lines are `live`, as a pipe's are, whole references are not kept waiting for the rest of the first page.
    """
    first: list[Numbered] = []
    for line in with_pauses(_first_page(lines), _PATIENCE) if live else _first_page(lines):
        if line:
            first.append(line)
        elif _are_whole(list(measure_lines(first)), lexicon):
            yield from _split_list(iter(unquoted(first, first)), notify, lexicon)
            first = []
    if is_cv((clean(line) for _, line in first if len(line) < WIDE), lexicon):
        lines = _works_of_cv(chain(first, lines), notify, lexicon)
        first = list(_first_page(lines))
    rest = iter(with_true_ends(first, unquoted(first, chain(first, lines))))
    text = "\n".join(line[:5_000] for _, line in first)
    if "\\bibitem" in text and _is_latex(text):
        from citeparse.reading.plain.papers import split_latex

        return (yield from split_latex(rest, notify, lexicon, _split_list))
    if (prose := _is_prose(text, lexicon)) or len(text) > _CHARACTERS_TO_A_YEAR * (len(YEAR.findall(text)) + 3):
        from citeparse.reading.plain.papers import split_paper

        return (yield from split_paper(rest, notify, lexicon, _split_list, surely_prose=prose))
    return (yield from _split_list(rest, notify, lexicon))


def _first_page(lines: Iterator[Numbered]) -> Iterator[Numbered]:
    """Lines until there are enough that are not blank. Of a run of blank ones, only the first is given."""
    blank, count = False, 0
    for line in lines:
        again, blank = blank, not line[1].strip(" \t")
        if not (again and blank):
            yield line
        count += not blank
        if count == PAGE_LINES:
            return


def _works_of_cv(lines: Iterable[Numbered], notify: Notify, lexicon: Lexicon) -> Iterator[Numbered]:
    sections = Sections(lexicon)
    for number, line in lines:
        yield number, "" if sections.holds_no_work(clean(line[:WIDE])) else line
    sections.report(notify)


def _are_whole(lines: Sequence[Line], lexicon: Lexicon) -> bool:
    """Whether these few lines are plainly one reference each."""
    if not (page := page_of(lines, lexicon)).lines or 4 * _dated(page.lines) < 3 * len(page.lines):
        return False
    last = page.lines[-1].text
    finished = len(last) > WIDE or last[-1] == "." or not cues_of(lexicon).is_unfinished(last)
    return finished and choose_layout(page, None).name == ONE_A_LINE


def _dated(lines: Sequence[Line]) -> int:
    return sum(bool(YEAR.search(line.text)) for line in lines)


def _is_latex(text: str) -> bool:
    r"""Whether the references are `\bibitem`s: most of them, and not one that was pasted among others."""
    items = len(re.findall(r"(?m)^[ \t]*\\bibitem\b", text))
    dated = sum(bool(YEAR.search(line)) and "\\bibitem[" not in line for line in text.split("\n"))
    return items > 0 and (2 * items >= dated or (items > 1 and "\\newblock" in text) or "{thebibliography}" in text)


def _is_prose(text: str, lexicon: Lexicon) -> bool:
    words, lines = text.split(), [line for line in text.split("\n") if line.strip()]
    if len(words) < 4 * _PROSE_WORDS or 5 * sum(bool(YEAR.search(line)) for line in lines) >= 4 * len(lines) > 80:
        return False
    return sum(map(lexicon.folded("prose_word").__contains__, words)) >= max(_PROSE_WORDS, _PROSE_SHARE * len(words))


def _split_list(lines: Iterator[Numbered], notify: Notify, lexicon: Lexicon) -> Iterator[Reference]:
    """The references of a text that is a list, with at most some headings and remarks."""
    passed = PassedOver(notify)
    blocks = blocks_of(measure_lines(lines), lexicon)
    first = next(blocks, [])
    page = page_of(first, lexicon)
    layout = choose_layout(page, None)
    entries: Iterable[Reference]
    if layout.name != ONE_A_LINE:
        notify(f"read as {layout.name}, joining lines; if each line is one reference, use --split lines")
        entries = (_entry(text, line) for text, line in joined(first, page, layout, blocks, passed, lexicon))
        starts = [line.text for line, begins in zip(page.lines, layout.begins, strict=True) if begins]
        # Where nothing marks the entries, what looks like a remark is more often a piece of a reference.
        sure = layout.name != UNMARKED or any(line.after_heading for line in page.lines[1:])
        remarks = sure and _has_remarks(first, page, _texts_of(page, layout), lexicon)
        entries = _sifted(entries, passed, lexicon, remarks=remarks)
    else:
        kept = {line.position for line in page.lines}
        for line in first:
            if line.position not in kept:
                passed.add(line.text, line.number)
        entries = chain((_entry(line.text, line) for line in page.lines), split_lines(lines))
        starts = [line.text for line in page.lines]
        entries = _sifted(entries, passed, lexicon, remarks=_has_remarks(first, page, starts, lexicon))
        if _runs_on(starts, lexicon):
            notify("read as several references to a line; if each line is one reference, use --split lines")
            entries = (replace(each, text=text) for each in entries for text in references_in(each.text, lexicon))
    bullets = _bullets(page, starts, lexicon)
    yield from (_without_bullet(entry, bullets) for entry in entries) if bullets else entries
    passed.finish()


def _texts_of(page: Page, layout: Layout) -> list[str]:
    """The entries of a page, roughly joined."""
    starts = [index for index, begins in enumerate(layout.begins) if begins or not index]
    bounds = pairwise([*starts, len(page.lines)])
    return [" ".join(line.text for line in page.lines[start:end]) for start, end in bounds]


def _has_remarks(block: Sequence[Line], page: Page, texts: Sequence[str], lexicon: Lexicon) -> bool:
    """Whether a list, whose first entries are these, has other things in it too. One odd entry is a reference."""
    undated = [text for text in texts if not YEAR.search(text)]
    odd = sum(is_heading(text, lexicon) or is_remark(text, lexicon) for text in undated)
    headings = sum(line.after_heading for line in page.lines[1:]) + (len(block) > len(page.lines) and odd > 0)
    dated = len(texts) - len(undated)
    return dated > 1 and 2 * dated > odd and odd + headings > max(1, len(texts) // 60)


def _sifted(
    entries: Iterable[Reference], passed: PassedOver, lexicon: Lexicon, *, remarks: bool
) -> Iterator[Reference]:
    for entry in entries:
        text = entry.text
        if entry.failure or (len(text) > LONGEST_FURNITURE and not remarks):
            yield entry
        elif not text:
            continue
        elif is_furniture(text, lexicon) or (remarks and _is_aside(text, lexicon)):
            passed.add(text, entry.line)
        else:
            yield entry


def _is_aside(text: str, lexicon: Lexicon) -> bool:
    labelled = re.match(r"\[?\d{1,4}[\].)] ", text)  # a numbered item is a reference, however little it says
    return is_declared(text, lexicon) or (not labelled and (is_heading(text, lexicon) or is_remark(text, lexicon)))


def _runs_on(texts: Sequence[str], lexicon: Lexicon) -> bool:
    """Whether most of the text is in lines that hold several references."""
    long = [text for text in texts if len(YEAR.findall(text)) > 1]
    enough = 2 * sum(map(len, texts)) / 3
    if sum(map(len, long)) <= enough:
        return False
    parts = [each for text in long if len(each := references_in(text, lexicon)) > 1]
    more = sum(map(len, parts)) - len(parts)
    return sum(len(part) + 1 for each in parts for part in each) > enough and more >= len(texts)


def _bullets(page: Page, starts: Sequence[str], lexicon: Lexicon) -> tuple[str, ...]:
    """The bullets of a list. A dash may mean "the same author", but not before a name, nor first under a heading."""
    if len(marked := [text for text in starts if has_bullet(text)]) < max(2, len(starts) / 5):
        return ()
    dashed = [text for text in marked if text[0] in "-–"]
    leads = any(line.text[0] in "-–" for index, line in enumerate(page.lines) if line.after_heading or not index)
    named = 2 * sum(cues_of(lexicon).opens(text[2:]) for text in dashed) > len(dashed)
    bullets = {text[:2] if text[0] in "-–*" else text[0] for text in marked if leads or named or text[0] not in "-–"}
    return tuple(bullets)


def _without_bullet(entry: Reference, bullets: tuple[str, ...]) -> Reference:
    rest = entry.text[1:].lstrip()
    repeated = rest.startswith(bullets) and rest[0] in "-–*"  # as in "- - -", for the same author
    bulleted = entry.text.startswith(bullets) and rest and not repeated
    return replace(entry, text=rest) if bulleted else entry


def _entry(text: str, first: Line) -> Reference:
    if first.overlong or len(text) > limits.REFERENCE_CHARACTERS:
        return overlong_entry(text, Place(first.number))
    return Reference(without_markup(clean(text)), line=first.number)
