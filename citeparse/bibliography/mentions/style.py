"""Learning how a document cites, so that what only looks like a citation is left alone."""

from collections.abc import Sequence

from citeparse.bibliography.mentions.author_page import AuthorPageFinder
from citeparse.bibliography.mentions.author_year import AuthorYearFinder
from citeparse.bibliography.mentions.callouts import Marker, coverage
from citeparse.bibliography.mentions.cues import Cues
from citeparse.bibliography.mentions.numbers import NumberFinder
from citeparse.bibliography.mentions.running_text import RunningText
from citeparse.bibliography.mentions.targets import Targets

_CLEARLY_MORE = 1.5  # times as many entries that a more ambiguous form must reach, to be preferred
_MOSTLY = 0.9  # the share of a document's sure markers that are links, if a marker without one is suspect


def typed_markers(text: RunningText, targets: Targets, cues: Cues) -> list[Marker]:
    """The markers of the one form that reaches most of the entries."""
    numbers = NumberFinder(text, targets, cues)
    by_number: list[Marker] = []
    for form in numbers.forms():
        by_number = _best([by_number, form]) if by_number else form
        if _CLEARLY_MORE * _reach(by_number) >= len(targets.entries):  # no other can be preferred
            break
    best = by_number
    # Each search is made only if those before it leave most of the list uncited.
    if not targets.labelled or 2 * _reach(best) < len(targets.entries):
        by_year = list(AuthorYearFinder(text, targets, cues).markers())
        best = _best([by_number, by_year] if targets.labelled else [by_year, by_number])
    if not targets.labelled and 4 * _reach(best) < len(targets.entries):
        best = _best([best, list(AuthorPageFinder(text, targets, cues).markers())])
    return _believed([*best, *numbers.spelled_out()], text, targets) if best and best is by_number else best


def _best(forms: Sequence[list[Marker]]) -> list[Marker]:
    best = forms[0]
    for form in forms[1:]:
        if _reach(form) > _CLEARLY_MORE * _reach(best):
            best = form
    return best


def _reach(markers: list[Marker]) -> int:
    return len(coverage(marker for marker in markers if marker.sure))


def _believed(markers: list[Marker], text: RunningText, targets: Targets) -> list[Marker]:
    """The sure markers, those that are links to the list, and those without which an entry would not be cited."""
    links = [list(text.links_in(marker.start, marker.end)) for marker in markers]
    linked = [any(map(targets.leads_to_list, own)) for own in links]
    sure = [is_linked for marker, is_linked in zip(markers, linked, strict=True) if marker.sure]
    has_links = sum(sure) >= _MOSTLY * len(sure) > 0
    believed, unsure = [], []
    for marker, own, is_linked in zip(markers, links, linked, strict=True):
        if own and not is_linked and has_links:  # it leads to a note, an equation or an address
            continue
        if is_linked or (marker.sure and (not has_links or _is_unmistakable(marker, text))):
            believed.append(marker)
        else:
            unsure.append(marker)
    cited = coverage(believed)
    for marker in sorted(unsure, key=lambda marker: not marker.sure):
        if (own_entries := coverage([marker])) - cited and all(item.candidates for item in marker.items):
            believed.append(marker)
            cited |= own_entries
    return believed


def _is_unmistakable(marker: Marker, text: RunningText) -> bool:
    """In square brackets, two numbers may be an interval, and one past the list's end may be anything."""
    if text.before(marker.start, 8).rstrip(" .,").endswith("et al"):
        return True
    return text.text[marker.start] == "[" and len(marker.items) != 2 and bool(marker.items[0].candidates)
