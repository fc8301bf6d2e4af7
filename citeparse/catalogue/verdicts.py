"""Choosing a reference's work among the records that a catalogue offers."""

from collections.abc import Sequence
from itertools import islice
from math import exp
from typing import NamedTuple

from citeparse.bibliography.identity import Profile, differences
from citeparse.bibliography.identity.likelihood import log_odds
from citeparse.catalogue.protocol import Catalogue, profiles_of
from citeparse.messages import Notice
from citeparse.reference import Match, Record

_SURE_ENOUGH = 0.55  # above a half, so that a tie between two works gives neither
_NO_RIVAL = -4.0  # log odds
_CHECKED_IDENTIFIERS = ("DOI", "PMID", "PMCID")


class Verdict(NamedTuple):
    """A catalogue's answer about a reference."""

    match: Match | None = None
    misused: tuple[str, Record] | None = None  # the variable of an identifier that is another work's, and that work
    retracted: bool = False  # which may be known of an identifier that has no record


def verdicts(catalogue: Catalogue, profiles: Sequence[Profile]) -> list[Verdict | Notice]:
    """A notice says why the catalogue could not be asked."""
    answers = catalogue.candidates(profiles)
    offered = [
        [] if isinstance(answer, Notice) else [each for record in answer for each in profiles_of(record)]
        for answer in answers
    ]
    pairs = ((cited, known) for cited, candidates in zip(profiles, offered, strict=True) for known in candidates)
    odds = iter(log_odds(pairs, miscited=True))
    return [
        answer
        if isinstance(answer, Notice)
        else _verdict(catalogue.name, cited, candidates, list(islice(odds, len(candidates))))
        for cited, answer, candidates in zip(profiles, answers, offered, strict=True)
    ]


def _verdict(name: str, cited: Profile, candidates: list[Profile], odds: list[float]) -> Verdict:
    copies = _copies_of_the_work(candidates, odds)
    misused = next(
        (
            (variable, known.record)
            for variable in _CHECKED_IDENTIFIERS
            if (value := cited.identifiers.get(variable))
            and all(each.identifiers.get(variable) != value for each in copies)
            for known in candidates
            if known.identifiers.get(variable) == value
        ),
        None,
    )
    if not copies:
        return Verdict(None, misused)
    best, differs = _best_copy(cited, copies)
    if misused and misused[0] not in differs:
        differs = (*differs, misused[0])
    retracted = any(known.retracted for known in copies)
    return Verdict(Match(str(best.record["id"]), name, best.record, differs, retracted), misused, retracted)


def _best_copy(cited: Profile, copies: list[Profile]) -> tuple[Profile, tuple[str, ...]]:
    """Where two sources disagree, a reference that follows either is right. One that lacks a value excuses nothing."""
    compared = [(known, differences(cited, known)) for known in copies]
    if len(compared) == 1:
        return compared[0]
    excused = {name for known, differs in compared for name in known.record if name not in differs}

    def merit(copy: tuple[Profile, tuple[str, ...]]) -> tuple[int, int, int]:
        known, differs = copy
        return len(set(differs) - excused), -len(differs), len(known.record)

    best, differs = max(compared, key=merit)
    return best, tuple(name for name in differs if name not in excused)


def _copies_of_the_work(candidates: list[Profile], odds: list[float]) -> list[Profile]:
    """The likeliest record and its duplicates, if their work is likelier than all others and than none, together."""
    ranked = sorted(range(len(candidates)), key=lambda index: (-odds[index], -len(candidates[index].record)))
    if not ranked or odds[ranked[0]] < 0:
        return []
    best, lead = candidates[ranked[0]], odds[ranked[0]]
    copies, against = [best], exp(-lead)
    for index in ranked[1:]:
        if odds[index] > _NO_RIVAL:
            if _is_under_another_title(best, candidates[index]) or log_odds([(best, candidates[index])])[0] > 0:
                copies.append(candidates[index])
            else:
                against += exp(odds[index] - lead)
    return copies if 1 / (1 + against) >= _SURE_ENOUGH else []


def _is_under_another_title(one: Profile, other: Profile) -> bool:
    return "original-title" in one.record and one.record["id"] == other.record["id"]
