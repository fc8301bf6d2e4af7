"""The features of a pair of profiles, from which the likelihood of "the same work" is computed.

None depends on which of the two comes first. A value that only one has is neither agreement nor conflict, and a number
is in conflict only if the other's text does not have it anywhere.
"""

import re

from citeparse.bibliography.identity.containers import Agreement, compare_containers, container_of
from citeparse.bibliography.identity.folding import fold, squash
from citeparse.bibliography.identity.names import is_same_family, names_found
from citeparse.bibliography.identity.profile import Profile, number_in
from citeparse.bibliography.identity.titles import compare_titles
from citeparse.bibliography.identity.values import (
    compare_numbers,
    container_agreement,
    is_page_within,
    is_preprint,
    is_same_identifier,
    years_apart,
)
from citeparse.bibliography.identity.vocabulary import COLUMN_WORDS
from citeparse.formats.variables import first_day

FOR, AGAINST, CONTEXT = 1, -1, 0
FEATURES = {
    "both have titles": CONTEXT,
    "length of the shorter title": CONTEXT,
    "title of a column": AGAINST,
    "equal titles": FOR,
    "similar titles": FOR,
    "similar openings": FOR,
    "title in the text": FOR,
    "words replaced": AGAINST,
    "share of words replaced": AGAINST,
    "words added": AGAINST,
    "words shared": FOR,
    "other number in the title": AGAINST,
    "lone number in the title": AGAINST,
    "notice": AGAINST,
    "title is the other's container": AGAINST,
    "same first name": FOR,
    "names shared": FOR,
    "share of names missing": AGAINST,
    "other number of names": AGAINST,
    "same year": FOR,
    "next year": CONTEXT,
    "other year": AGAINST,
    "other day": AGAINST,
    "same container": FOR,
    "part of the container": CONTEXT,
    "other container": AGAINST,
    "side track": AGAINST,
    "preprint": AGAINST,
    "same volume": FOR,
    "other volume": AGAINST,
    "same issue": FOR,
    "other issue": AGAINST,
    "same first page": FOR,
    "other first page": AGAINST,
    "pages from 1": CONTEXT,
    "pages overlap": CONTEXT,
    "as many pages": FOR,
    "same last page": FOR,
    "other last page": AGAINST,
    "supplement": AGAINST,
    "same identifier": FOR,
    "other identifier": AGAINST,
    "both are books": CONTEXT,
    "other kind": AGAINST,
    "other edition": AGAINST,
    "lone edition": AGAINST,
    "same publisher": FOR,
    "other publisher": AGAINST,
    "same number": FOR,
    "other number": AGAINST,
}
"""Each with its sign: it may only raise the likelihood, may only lower it, or may do either."""

_LONG_TITLE = 60  # letters, beyond which a title is no more likely to be unique
_LONG_TITLE_WORDS, _MANY_WORDS, _MANY_NAMES = 8, 4, 4
_ISSUE_DIGITS = 2  # a longer number is as often that of an article, or of the record
_SUPPLEMENT = re.compile(r"suppl|abstract", re.IGNORECASE)
_SUPPLEMENT_PAGE = re.compile(r"[AS] ?\d|\d+A$|Suppl")
_STANDALONE = ("book", "thesis", "report", "patent", "dataset")
_CONTAINED = ("article-journal", "paper-conference", "chapter", "review", "review-book")
_PUBLISHER_FILLERS = frozenset(["the", "of", "and", "press", "university", "verlag", "publishers", "publishing", "inc"])


def evidence(a: Profile, b: Profile) -> tuple[float, ...]:
    """In the order of FEATURES, each from 0 to 1."""
    return (
        *_of_titles(a, b),
        *_of_names(a, b),
        *_of_dates(a, b),
        *_of_containers(a, b),
        *_of_places(a, b),
        *_of_identifiers(a, b),
        *_of_books(a, b),
    )


def _of_titles(a: Profile, b: Profile) -> tuple[float, ...]:
    titles = compare_titles(a, b)
    lengths = (len(a.title), len(b.title))
    equal = titles.similarity == 1
    return (
        bool(a.title and b.title),
        min(max(lengths) if titles.found else min(lengths), _LONG_TITLE) / _LONG_TITLE,
        not (COLUMN_WORDS.isdisjoint(a.title_words) or COLUMN_WORDS.isdisjoint(b.title_words)),
        equal,
        max(2 * titles.similarity - 1, 0),
        max(3 * titles.opening - 2, 0),
        titles.found,
        min(titles.replaced, _MANY_WORDS) / _MANY_WORDS,
        titles.replaced and min(2 * titles.replaced / min(len(a.title_words), len(b.title_words)), 1),
        min(titles.added, _MANY_WORDS) / _MANY_WORDS,
        min(titles.shared, _LONG_TITLE_WORDS) / _LONG_TITLE_WORDS,
        titles.other_number,
        titles.lone_number,
        titles.notice,
        not equal and (_is_container_of(a, b) or _is_container_of(b, a)),
    )


def _is_container_of(book: Profile, part: Profile) -> bool:
    return bool(book.title and part.title and not book.container) and squash(part.container).startswith(book.title)


def _of_names(a: Profile, b: Profile) -> tuple[float, ...]:
    if not (a.families and b.families):
        named, unnamed = (a, b) if a.families else (b, a)
        found = names_found(named, unnamed) if named.families and unnamed.text else [False]
        return found[0], min(sum(found), _MANY_NAMES) / _MANY_NAMES, 0, 0
    if a.families == b.families:
        return 1, min(len(a.families), _MANY_NAMES) / _MANY_NAMES, 0, 0
    in_b, in_a = names_found(a, b), names_found(b, a)
    if _is_by_a_body(a) != _is_by_a_body(b) and not any(in_b + in_a):  # a collaboration, and its members
        return 0, 0, 0, 0
    share = max(sum(in_b) / len(in_b), sum(in_a) / len(in_a))
    shared = min(max(sum(in_a), sum(in_b)), len(in_a), len(in_b), _MANY_NAMES)
    same_first = is_same_family(a.families[0], b.families[0]) or (
        (in_b[0] or in_a[0]) and a.families[0] not in b.families and b.families[0] not in a.families
    )
    shorter, longer_found = (a, in_a) if len(in_b) < len(in_a) else (b, in_b)
    other_number = len(in_a) != len(in_b) and not shorter.cut_short and not all(longer_found)
    return same_first, shared / _MANY_NAMES, 1 - share, other_number


def _is_by_a_body(profile: Profile) -> bool:
    return len(profile.names) == 1 and " " in profile.names[0].get("literal", "")


def _of_dates(a: Profile, b: Profile) -> tuple[float, ...]:
    apart = years_apart(a, b)
    other_day = False
    if apart == 0 and not (a.volume or b.volume):  # a column has one title on many days
        days = [first_day(each.record.get("issued"))[1:3] for each in (a, b)]
        other_day = any(one != other for one, other in zip(*days, strict=False))
    return apart == 0, apart == 1, apart is not None and apart > 1, other_day


def _of_containers(a: Profile, b: Profile) -> tuple[float, ...]:
    agreement, preprint = container_agreement(a, b), is_preprint(a) != is_preprint(b)
    both = bool(a.container and b.container)
    return (
        agreement is Agreement.WHOLE,
        agreement is Agreement.PART,
        agreement is Agreement.CONFLICT and not preprint,
        both and container_of(a.container).is_side_track != container_of(b.container).is_side_track,
        preprint and bool(b.container if is_preprint(a) else a.container),
    )


def _of_places(a: Profile, b: Profile) -> tuple[float, ...]:
    first = compare_numbers(a.first_page, b.first_page, a, b)
    last = compare_numbers(a.last_page, b.last_page, a, b)
    if a.first_page != b.first_page and a.first_page + a.last_page == b.first_page + b.last_page:  # the dash was lost
        first = last = (True, False)
    elif a.first_page and b.first_page and a.first_page != b.first_page and a.last_page and b.last_page:
        first = (False, True)  # or an article would be taken for the next, which begins on its last page
    overlap = first[1] and (is_page_within(a, b) or is_page_within(b, a))
    volume = compare_numbers(a.volume, b.volume, a, b)
    if volume[1] and (a.volume in (b.issue, str(b.year)) or b.volume in (a.issue, str(a.year))):
        volume = (False, False)
    supplements = _is_in_supplement(a), _is_in_supplement(b)
    regular = b if supplements[0] else a
    return (
        *volume,
        bool(a.issue) and a.issue == b.issue,
        bool(a.issue and b.issue) and a.issue != b.issue and max(len(a.issue), len(b.issue)) <= _ISSUE_DIGITS,
        *first,
        "1" in (a.first_page, b.first_page),
        overlap,
        first[1] and _page_count(a) == _page_count(b) > 1,
        *last,
        supplements[0] != supplements[1] and bool(regular.first_page) and not first[0],
    )


def _page_count(profile: Profile) -> int:
    return int(profile.last_page) - int(profile.first_page) + 1 if profile.last_page else 0


def _is_in_supplement(profile: Profile) -> bool:
    record = profile.record
    place = f"{record.get('volume', '')} {record.get('issue', '')}"
    return bool(_SUPPLEMENT.search(place) or _SUPPLEMENT_PAGE.match(record.get("page", "")))


def _of_identifiers(a: Profile, b: Profile) -> tuple[float, ...]:
    ours, theirs = a.identifiers, b.identifiers
    same = {name: is_same_identifier(name, ours[name], theirs[name]) for name in ours if name in theirs}
    # Each binding of a book has its own ISBN.
    return any(same.values()), any(not equal for name, equal in same.items() if name != "ISBN")


def _kind(profile: Profile) -> str | None:
    kind = profile.record.get("type", "")
    if kind in _CONTAINED:
        return "contained" if profile.container else None
    return kind if kind in _STANDALONE else None


def _of_books(a: Profile, b: Profile) -> tuple[float, ...]:
    kinds, ours, theirs = (_kind(a), _kind(b)), a.record, b.record
    editions = [number_in(record.get("edition")) for record in (ours, theirs)]
    same_publisher = other_publisher = same_number = other_number = False
    if "publisher" in ours and "publisher" in theirs and "contained" not in kinds:
        same_publisher = _has_publisher(a, b) or _has_publisher(b, a)
        other_publisher = not same_publisher
    for name in ("number", "section", "version"):
        if name in ours and name in theirs:
            equal = re.sub(r"\D", "", ours[name]) == re.sub(r"\D", "", theirs[name])
            same_number, other_number = same_number or equal, other_number or not equal
    return (
        not (a.container or b.container),
        None not in kinds and kinds[0] != kinds[1],
        all(editions) and editions[0] != editions[1],
        not all(editions) and max(editions) not in ("", "1"),
        same_publisher,
        other_publisher,
        same_number,
        other_number,
    )


def _has_publisher(known: Profile, other: Profile) -> bool:
    ours, theirs = known.record["publisher"], other.record["publisher"]
    words = set(fold(ours).split()) - _PUBLISHER_FILLERS
    return not words.isdisjoint(fold(f"{theirs} {other.record.get('publisher-place', '')}").split()) or (
        compare_containers(ours, theirs) > 0
    )
