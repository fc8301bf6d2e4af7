"""The variables in which a reference is wrong about its work.

What a style or a database may do to a value is no difference: abbreviating, changing case, cutting a list of names
short, dropping a subtitle, or giving the year in which the work came online. Nor is a value that the text has rightly
and only the parse has wrong.
"""

import re
from collections.abc import Callable

from citeparse.bibliography.identity.containers import Agreement, container_of
from citeparse.bibliography.identity.folding import fold, squash
from citeparse.bibliography.identity.names import names_found
from citeparse.bibliography.identity.profile import Profile, number_in
from citeparse.bibliography.identity.titles import has_only_values_of
from citeparse.bibliography.identity.values import (
    compare_numbers,
    container_agreement,
    is_page_within,
    is_preprint,
    is_same_identifier,
    years_apart,
)

_SUBTITLE = re.compile(r"[:.?!;(\[]|\s[-–—]|[–—]|--|, (?i:vol|bd|band|tome)\b")
_ARTICLE = re.compile(r"^(?:the|an|a) ")
# British and American spellings, and the ligatures that a PDF loses.
_VARIANTS = re.compile(r"f+[il]?|(?<=[iy])[sz](?=[eai])|(?<=o)u(?=r)|(?<=l)l|(?<=[tb])(?:re|er)")
_DIGRAPHS = (re.compile(r"[ao](?=e)"), re.compile(r"(?<=[aou])e"))  # haem is hem, and Koerper is Körper
_FEWEST_OF_A_CUT_LIST = 6  # styles that print no "et al." give at least so many names
_FEWEST_OF_A_CUT_RECORD = 3
_SHORT_NAME = 2  # words
_SHORT_FAMILY = 4  # letters, which may stand inside other words by chance


def differences(cited: Profile, known: Profile) -> tuple[str, ...]:
    """`known` is the catalogue's record of the work.

    >>> known = Profile({"title": "Tides: a history", "container-title": "Marine Notes", "volume": "7"})
    >>> differences(Profile({"title": "TIDES", "container-title": "Mar. Notes", "volume": "9"}), known)
    ('volume',)
    """
    found = [variable for variable, differs in _TESTS.items() if differs(cited, known)]
    if "author" in found and not cited.record.get("author"):
        found[found.index("author")] = "editor"
    for name, value in cited.identifiers.items():
        if name in ("DOI", "PMID", "PMCID") and not is_same_identifier(name, value, known.identifiers.get(name, value)):
            found.append(name)
    return tuple(found)


def _names_differ(cited: Profile, known: Profile) -> bool:
    if not (cited.families and known.families) or bool(cited.record.get("author")) != bool(known.record.get("author")):
        return False
    if cited.families == known.families:
        return _are_other_people(cited, known)
    # An organisation is often credited beside the people, or in their place.
    ours, theirs = _people_found(cited, known), _people_found(known, cited)
    if not (ours and theirs):
        return False
    # Many records have only their first names, and do not say so.
    is_much_longer = len(ours) > len(theirs) + 1 > _FEWEST_OF_A_CUT_RECORD or len(theirs) >= _FEWEST_OF_A_CUT_LIST
    record_is_cut = known.cut_short or (all(theirs) and is_much_longer)
    if not all(ours[: len(theirs)] if record_is_cut else ours):
        return True
    if cited.cut_short:
        return not theirs[0] or _is_reordered(cited, known)
    given = len(ours) if len(ours) >= _FEWEST_OF_A_CUT_LIST else len(theirs)
    return not all(theirs[:given]) or _is_reordered(cited, known)


def _people_found(profile: Profile, other: Profile) -> list[bool]:
    """For each person, whether the other has the name."""
    pairs = zip(profile.names, names_found(profile, other), strict=True)
    return [found or _is_split_otherwise(name, other) for name, found in pairs if found or "family" in name]


def _is_split_otherwise(name: dict[str, str], other: Profile) -> bool:
    """Whether the other has another part of it for the family name, or has the family name with other spaces."""
    parts, family = fold(f"{name.get('given', '')} {name['family']}").split(), squash(name["family"])
    if any(part in other.families for part in parts if len(part) > 1):
        return True
    return len(family) > _SHORT_FAMILY and family in "".join(other.words)


def _is_reordered(cited: Profile, known: Profile) -> bool:
    once = {family for family in cited.families if cited.families.count(family) == known.families.count(family) == 1}
    return [family for family in cited.families if family in once] != [each for each in known.families if each in once]


def _are_other_people(cited: Profile, known: Profile) -> bool:
    """Whether most have other initials. One such is no sign, since Bill is William."""
    others = 0
    for ours, theirs in zip(cited.names, known.names, strict=True):
        one, other = ours.get("given", ""), theirs.get("given", "")
        if one and other and one[0] != other[0]:
            others += {word[0] for word in fold(one).split()}.isdisjoint(word[0] for word in fold(other).split())
    return others > 1 and 2 * others >= len(cited.names)


def _title_differs(cited: Profile, known: Profile) -> bool:
    if cited.title == known.title or not (cited.title and known.title):
        return False
    ours, theirs = _spellings(cited.title_words), _spellings(known.title_words)
    if ours & theirs or ours & _main_titles(known) or theirs & _main_titles(cited):
        return False
    if not cited.text or known.title not in "".join(cited.words):
        return True
    # The text has the title, and the parse has cut it elsewhere: unless words were added to it.
    return known.title in cited.title and not has_only_values_of(cited, known)


def _spellings(words: list[str]) -> set[str]:
    letters = _ARTICLE.sub("", " ".join(words)).replace(" ", "")
    return {_VARIANTS.sub("", digraph.sub("", letters)) for digraph in _DIGRAPHS}


def _main_titles(profile: Profile) -> set[str]:
    title = profile.record["title"]
    return {each for mark in _SUBTITLE.finditer(title) for each in _spellings(fold(title[: mark.start()]).split())}


def _container_differs(cited: Profile, known: Profile) -> bool:
    if not cited.container or is_preprint(cited):  # to cite the preprint of a published work is no mistake
        return False
    if is_preprint(known) and not known.container:
        return True
    agreement = container_agreement(cited, known)
    if agreement is not Agreement.PART or not known.container:
        return agreement is Agreement.CONFLICT
    # One name is within the other. For journals of short names, as Nature and Nature Genetics, that tells them apart.
    ours, theirs = container_of(cited.container), container_of(known.container)
    if ours.is_meeting or theirs.is_meeting or min(len(ours.words), len(theirs.words)) > _SHORT_NAME:
        return False
    name = squash(known.container)
    is_misparsed = name in "".join(cited.words) and name not in squash(cited.container)
    same_place = cited.volume == known.volume != "" and cited.first_page == known.first_page != ""
    return not (is_misparsed or same_place)


def _year_differs(cited: Profile, known: Profile) -> bool:
    apart = years_apart(cited, known) if cited.year else None
    if not apart or str(cited.year) in known.container:
        return False
    if is_preprint(cited) and not is_preprint(known):
        return cited.year > known.year + 1
    if apart > 1:
        return True
    # An article is often online in the year before its issue. A meeting has one year.
    return known.record.get("type") == "paper-conference" or _container_differs(cited, known)


def _volume_differs(cited: Profile, known: Profile) -> bool:
    if not compare_numbers(cited.volume, known.volume, cited, known)[1] or is_preprint(cited) or is_preprint(known):
        return False
    # The number of a meeting is given for its volume, as is a year.
    in_series = known.record.get("type") in ("paper-conference", "chapter")
    return not in_series and cited.volume not in (known.issue, str(known.year)) and known.volume != str(known.year)


def _issue_differs(cited: Profile, known: Profile) -> bool:
    if not (cited.issue and known.issue) or cited.issue == known.issue:
        return False
    ours, theirs = (set(re.findall(r"[1-9]\d*", each.record["issue"])) for each in (cited, known))
    return ours.isdisjoint(theirs) and cited.issue != known.first_page and known.issue != cited.volume


def _pages_differ(cited: Profile, known: Profile) -> bool:
    first, last = cited.first_page, cited.last_page
    if not (first and known.first_page) or first + last == known.first_page + known.last_page:
        return False
    if first == known.first_page:
        return bool(last and known.last_page) and last != known.last_page
    if known.first_page in cited.numbers - {last, cited.volume, cited.issue} or (
        not last and is_page_within(cited, known)
    ):
        return False
    # An article that has a number is cited by that, or by its own pages from 1.
    return not (first == "1" and not known.last_page) and not (known.first_page == "1" and not last)


def _edition_differs(cited: Profile, known: Profile) -> bool:
    ours, theirs = (number_in(each.record.get("edition")) for each in (cited, known))
    return bool(ours and theirs) and ours != theirs


_TESTS: dict[str, Callable[[Profile, Profile], bool]] = {
    "author": _names_differ,
    "title": _title_differs,
    "container-title": _container_differs,
    "issued": _year_differs,
    "volume": _volume_differs,
    "issue": _issue_differs,
    "page": _pages_differ,
    "edition": _edition_differs,
}
