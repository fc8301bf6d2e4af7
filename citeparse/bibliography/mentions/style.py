"""Learning how a document cites, so that what only looks like a citation is left alone."""

from collections.abc import Sequence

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
    square, *other_forms = numbers.forms()
    numbered = sum(label.isdecimal() for label in targets.labelled) * 2 > len(targets.entries) / len(
        targets.lists or "1"
    )
    best = _best([square, *other_forms])
    if not numbered or 2 * _reach(best) < len(targets.entries):
        by_names = list(AuthorYearFinder(text, targets, cues).markers())
        best = _best([best, by_names] if targets.labelled else [by_names, square, *other_forms[:1]])
        if best is by_names:
            return by_names
    return _believed([*best, *numbers.spelled_out()], text, targets) if best else []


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
