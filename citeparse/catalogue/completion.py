"""What a match does to its reference: it raises doubts or lifts them, and may complete the record."""

from dataclasses import replace
from typing import Any

from citeparse.bibliography.fuller import completed, fuller_values, is_same_version
from citeparse.bibliography.identity import Profile, differences
from citeparse.bibliography.identity.containers import Agreement, compare_containers, container_of
from citeparse.bibliography.identity.folding import fold
from citeparse.bibliography.identity.profile import year_of
from citeparse.bibliography.identity.titles import is_title_in_text
from citeparse.catalogue.verdicts import Verdict
from citeparse.records.variables import NAME_VARIABLES
from citeparse.reference import WEIGHED, Doubt, Match, Record, Reference

CONFIRMED = 0.95
"""The least confidence of a parse with which a catalogue agrees."""

_COMPARED = frozenset(["author", "title", "container-title", "issued", "volume", "issue", "page", "DOI"])
_SURE_PERCENT = 99
_MOST_NAMES_SHOWN = 12


def with_verdict(reference: Reference, cited: Profile, verdict: Verdict, complete: bool) -> Reference:
    """A copy, since later entries may still take values from the reference as its text gives it."""
    match = verdict.match
    reference = replace(reference, match=match, looked_up=True)
    doubts = []
    if match:
        if not match.differs and reference.parse and (reference.doubts or reference.confidence < CONFIRMED):
            _confirm(reference, cited, Profile(match.record))
        misused = verdict.misused[0] if verdict.misused else None
        named = [name for name in match.differs if name in match.record or name != misused]
        doubts = [_difference(name, reference.record, match.record) for name in named]
    if verdict.retracted:
        doubts.append(Doubt("retracted"))
    if verdict.misused:
        variable, other = verdict.misused
        doubts.append(Doubt("identifier-of-another", field=variable, title=other.get("title", other["id"])))
    if match and complete:
        _complete(reference, cited, match)
    if doubts and not (reference.review and reference.review.checked):
        reference.doubts = (*reference.doubts, *doubts)  # the confidence is that of the parse, and so it stays
    return reference


def _confirm(reference: Reference, cited: Profile, known: Profile) -> None:
    """Lift the doubts about a parse that has put the work's values in their places. Those about other fields stay."""
    record = reference.record
    if differences(Profile(record), known) or _has_missed_a_value(cited, known):
        return
    confirmed = _COMPARED.intersection(record, known.record)
    reference.doubts = tuple(
        doubt for doubt in reference.doubts if doubt.field in record and doubt.field not in confirmed
    )
    pairs = zip(WEIGHED, reference.percents, strict=False)
    reference.percents = bytes(max(percent, _SURE_PERCENT) if name in confirmed else percent for name, percent in pairs)
    if not reference.doubts:
        reference.confidence = max(reference.confidence, CONFIRMED)


def _has_missed_a_value(cited: Profile, known: Profile) -> bool:
    if cited.title != known.title and known.title and known.title in "".join(cited.words):
        return True
    numbers = ((str(cited.year), str(known.year)), (cited.volume, known.volume), (cited.first_page, known.first_page))
    parsed = {cited.volume, cited.issue, cited.first_page, cited.last_page}
    if any(ours != theirs and theirs in cited.numbers - parsed for ours, theirs in numbers):
        return True
    return not cited.families and not set(known.families).isdisjoint(cited.words)


def _complete(reference: Reference, cited: Profile, match: Match) -> None:
    known = Profile(match.record)
    values = fuller_values(cited, known, match.differs)
    if is_same_version(cited, known):
        wrong = (*match.differs, *_misread(cited, known))
        values |= {name: match.record[name] for name in wrong if name in match.record}
        kind = match.record.get("type", "document")
        if kind != "document" and (reference.parse or reference.record.get("type") == "document"):
            values["type"] = kind
    typed = reference.review.edits if reference.review else {}
    values = {name: value for name, value in values.items() if name not in typed}
    reference.record = completed(reference.record, values, match.record)


def _misread(cited: Profile, known: Profile) -> set[str]:
    """The variables that the text has rightly, and its parse wrongly."""
    if not cited.text:
        return set()
    misread = set(differences(Profile(cited.record), known))
    if cited.title != known.title and is_title_in_text(known, cited):  # it has taken from, or given to, a neighbour
        own = set(known.title_words) - set(cited.title_words)
        misread |= {"title"} if own.isdisjoint(fold(cited.container).split()) else {"title", "container-title"}
    if cited.volume == known.issue != known.volume and cited.volume and not cited.issue:
        misread.add("volume")
    if compare_containers(cited.container, known.container) is Agreement.PART and cited.volume == known.volume != "":
        ours, theirs = (container_of(each.container).words for each in (cited, known))
        misread |= {"container-title"} if len(ours) > len(theirs) else set()
    return misread


def _difference(variable: str, given: Record, known: Record) -> Doubt:
    if variable == "container-title" and variable not in known:
        return Doubt("only-a-preprint", field=variable)
    if variable == "DOI" and variable not in known:
        return Doubt("unknown-registrant", field=variable)
    ours, theirs = (_shown(variable, record.get(variable, "")) for record in (given, known))
    return Doubt("differs", field=variable, given=ours, known=theirs)


def _shown(variable: str, value: Any) -> str:
    if variable in NAME_VARIABLES:
        names = [name.get("literal") or f"{name.get('given', '')} {name.get('family', '')}".strip() for name in value]
        return ", ".join([*names[:_MOST_NAMES_SHOWN], "…"] if names[_MOST_NAMES_SHOWN:] else names)
    return str(year_of(value)) if variable == "issued" else str(value)
