"""Whether a plain text is one reference a line, and so must never be joined.

The network alone does not decide, since a list may be in a style that it has never seen. Lines are joined only where
the layout shows wrapping too, and left out only where the text shows that it is more than a list.
"""

from collections.abc import Callable, Sequence
from itertools import pairwise

from citeparse.document import Line
from citeparse.lexicon import Lexicon, fold
from citeparse.records.lazy import pattern
from citeparse.segment.headings import headings_of
from citeparse.segment.network import OTHER
from citeparse.segment.numbering import YEAR, label_of
from citeparse.segment.paragraphs import Paragraph, paragraphs_of
from citeparse.segment.trimming import is_buttons

LONGEST_FURNITURE = 60
_ODD_LINES = 1 / 30  # the share of the lines that may look like remarks, or like parts of others
_NARROWEST_PAGE, _WIDEST_PAGE, _OPENING = 25, 120, 40  # characters
_PROSE = 250  # characters in a line that is a whole paragraph
_FULL = 0.8  # of the margin: what a line and the next word take up, if that word was moved down
_FEW, _MANY = 4, 50  # lines
_LINK = pattern(r"://|www\.|\b10\.\d{4}|(?i:doi|pmid|isbn)\b")
_BARE_ADDRESS = pattern(r"(?!.*doi\.org)(?:https?://|www\.)\S+")


def is_furniture(text: str, lexicon: Lexicon) -> bool:
    """Whether this is only a page number, a heading such as "References", or a row of a publisher's buttons."""
    if len(text) > LONGEST_FURNITURE:
        return False
    headings = headings_of(lexicon)
    return headings.is_page_number(text) or headings.kind(text) in ("list", "notes") or is_buttons(text, lexicon)


def is_one_a_line(lines: Sequence[Line], paragraphs: Sequence[Paragraph], lexicon: Lexicon) -> bool:
    """One odd line among references is a reference too, and so are a few among many."""
    if any(line.role == "heading" for line in lines):  # it was cut from the line of a reference
        return False
    tolerated = max(1, _ODD_LINES * len(lines))
    joined = [line for line in _wrapped(lines, paragraphs, lexicon) if not is_furniture(line.text, lexicon)]
    # One address may be a reference by itself, unless it is a DOI.
    excused = len(lines) >= _FEW and any(_BARE_ADDRESS.fullmatch(line.text) for line in joined)
    if len(joined) - excused >= tolerated:
        return False
    odd = [line for each in paragraphs if each.kind == OTHER for line in each.lines]
    odd = [line for line in odd if not is_furniture(line.text, lexicon)]
    if any(line.indent > lines[0].indent for line in odd):  # as an annotation is
        return False
    return len(odd) <= tolerated or not _is_more_than_a_list(lines, odd, paragraphs, lexicon)


def _is_more_than_a_list(
    lines: Sequence[Line], odd: Sequence[Line], paragraphs: Sequence[Paragraph], lexicon: Lexicon
) -> bool:
    """Whether it has headings or paragraphs of prose, or else references of the usual kind for half of its lines."""
    if any(headings_of(lexicon).kind(line.text) for line in lines) or any(len(line.text) > _PROSE for line in odd):
        return True
    if any(fold(line.text).partition(" ")[0] in lexicon.folded("unit_word") for line in odd):  # "Week 3"
        return True
    dated = sum(any(map(_is_dated, each.lines)) for each in paragraphs if each.kind != OTHER)
    hurried = _most(lambda line: line.text.islower() or _is_dated(line), odd)
    wrapped_prose = sum(line.text[0].islower() for line in odd) > 2 and not hurried
    return wrapped_prose or (2 * dated >= len(lines) - len(odd) and 3 * dated >= len(lines))


def are_whole(lines: Sequence[Line], lexicon: Lexicon) -> bool:
    """Whether these few lines are plainly one reference each, so that they need not wait for more."""
    if not lines or not _most(_is_dated, lines) or not _is_finished(lines[-1]):
        return False
    return is_one_a_line(lines, paragraphs_of(lines, "text", lexicon), lexicon)


def _wrapped(lines: Sequence[Line], paragraphs: Sequence[Paragraph], lexicon: Lexicon) -> list[Line]:
    """Those of the lines that the network joins to the one above for which the layout speaks too."""
    all_dated = len(lines) > _FEW and sum(map(_is_dated, lines)) >= (1 - _ODD_LINES) * len(lines)
    in_blocks = 0 < sum(line.gap for line in lines[1:]) < len(lines) - 1
    labelled = _most(lambda line: bool(label_of(line)), [each.lines[0] for each in paragraphs if each.kind != OTHER])
    lengths = sorted(len(line.text) for line in lines)
    margin = lengths[-1 - len(lengths) // 10] if lines else 0
    shown, at_margin, elsewhere = [], [], 0
    for kind, (first, *rest), *_ in paragraphs:
        dated = any(map(_is_dated, (first, *rest))) or len(rest) > _MANY  # its year may be on a later page
        for above, line in pairwise([first, *rest] if kind != OTHER else []):
            needed = len(above.text) + len(line.text.partition(" ")[0])
            if line.indent != first.indent or (labelled and label_of(first) and not (all_dated and _is_dated(line))):
                shown.append(line)
            elif not dated or (all_dated and _is_dated(line)) or _repeats(line, lexicon):
                continue
            elif line.text[0] in ",.;" or (in_blocks and not line.gap) or _is_link_of(above, line):
                shown.append(line)
            elif needed > _FULL * margin and margin >= _NARROWEST_PAGE and len(above.text) <= _WIDEST_PAGE:
                at_margin.append((above, line))
            else:
                elsewhere += 1
    # A few long lines prove no margin, unless they break off.
    several = len(at_margin) >= max(_FEW, len(lines) / 10)
    at_margin = at_margin if len(at_margin) > 2 * elsewhere else []
    return shown + [line for above, line in at_margin if several or not _is_finished(above)]


def _is_link_of(above: Line, line: Line) -> bool:
    return bool(_LINK.search(line.text[:_OPENING])) and above.text.count(" ") > 2


def _repeats(line: Line, lexicon: Lexicon) -> bool:
    return fold(line.text.partition(" ")[0]) in lexicon.folded("same_word")


def _most(test: Callable[[Line], bool], lines: Sequence[Line]) -> bool:
    return 4 * sum(map(test, lines)) >= 3 * len(lines)


def _is_dated(line: Line) -> bool:
    """Whether it has a year, and is more than an address with the day on which it was seen."""
    return bool(YEAR.search(line.text)) and "://" not in line.text[:_OPENING]


def _is_finished(line: Line) -> bool:
    last = line.text.rpartition(" ")[2]
    return last[-1:] in ".)]。" or last[-1:].isdigit() or "/" in last or len(line.text) > _WIDEST_PAGE
