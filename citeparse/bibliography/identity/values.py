"""Whether two profiles agree in their years, containers, numbers and identifiers, wherever a parse has put them."""

from citeparse.bibliography.identity.containers import Agreement, compare_containers, container_of
from citeparse.bibliography.identity.folding import squash
from citeparse.bibliography.identity.profile import Profile, year_of


def years_apart(a: Profile, b: Profile) -> int | None:
    """The least distance between any of their dates of publication. None if either has none."""
    if a.year and a.year == b.year:
        return 0
    years_a, years_b = _years(a, b), _years(b, a)
    if not (years_a and years_b):
        return 0 if str(a.year) in b.numbers or str(b.year) in a.numbers else None
    return min(abs(one - other) for one in years_a for other in years_b)


def _years(profile: Profile, other: Profile) -> set[int]:
    if profile.text and str(profile.year) in (other.first_page, other.last_page):  # its parse took pages for years
        return set()
    record = profile.record
    ends = (end[0] for end in record.get("issued", {}).get("date-parts", ()) if end)
    return {profile.year, year_of(record.get("available-date")), *map(int, ends)} - {0}


def container_agreement(a: Profile, b: Profile) -> Agreement:
    """The best agreement of any of their names: a record may have a short one, a series and a meeting as well."""
    if a.container == b.container:
        return Agreement.WHOLE if a.container else Agreement.UNKNOWN
    best = max(compare_containers(one, other) for one in _container_names(a) for other in _container_names(b))
    if best >= Agreement.PART:
        return best
    if _is_container_in_text(a, b) or _is_container_in_text(b, a):
        return Agreement.PART
    return compare_containers(a.container, b.container)


def _container_names(profile: Profile) -> list[str]:
    variables = ("container-title-short", "collection-title", "event-title", "event")
    return [profile.container, *(profile.record[name] for name in variables if name in profile.record)]


def _is_container_in_text(known: Profile, cited: Profile) -> bool:
    if not (cited.text and known.container):
        return False
    name = squash(known.container)
    if len(name) < 4 or (name in cited.title and name in known.title):
        return False
    return name in "".join(cited.words)


def is_preprint(profile: Profile) -> bool:
    if profile.container:
        return container_of(profile.container).is_preprint
    return "arxiv" in profile.identifiers or profile.record.get("type") == "article"


def compare_numbers(one: str, other: str, a: Profile, b: Profile) -> tuple[bool, bool]:
    """Whether a number of `a` and that of `b` agree, and whether they are in conflict."""
    if one == other:
        return bool(one), False
    is_in_text = one in b.numbers or other in a.numbers
    if one and other:
        return False, not is_in_text
    return is_in_text and len(one + other) > 1, False


def is_page_within(cited: Profile, whole: Profile) -> bool:
    """Whether it gives a page inside the work, as a note does."""
    if not (cited.first_page and whole.last_page):
        return False
    return (
        int(whole.first_page)
        <= int(cited.first_page)
        <= int(cited.last_page or cited.first_page)
        <= int(whole.last_page)
    )


def is_same_identifier(name: str, one: str, other: str) -> bool:
    """A DOI may have lost a hyphen at the end of a line."""
    return one == other or (name == "DOI" and one.replace("-", "") == other.replace("-", ""))
