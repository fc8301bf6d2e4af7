"""What one record of a work can add to another, without contradicting it."""

from collections.abc import Collection

from citeparse.bibliography.identity import Profile
from citeparse.bibliography.identity.containers import Agreement, compare_containers
from citeparse.bibliography.identity.names import names_found
from citeparse.bibliography.identity.titles import is_title_in_text
from citeparse.bibliography.identity.values import is_preprint
from citeparse.formats.variables import first_day
from citeparse.records.variables import VARIABLES
from citeparse.reference import Record

# These say where and how a work was cited, or where its record comes from.
OF_A_CITATION = frozenset(
    ["accessed", "citation-key", "citation-label", "citation-number", "first-reference-note-number", "locator", "note",
     "source", "year-suffix"]
)  # fmt: skip
_OF_THE_WORK = VARIABLES - OF_A_CITATION
_OF_EVERY_VERSION = frozenset(["author", "title", "issued"])


def fuller_values(own: Profile, other: Profile, differs: Collection[str]) -> Record:
    """The other's values that the first lacks, or has in a shorter form. `differs` is what `differences` gives.

    >>> own = Profile({"title": "Tides", "page": "12", "issued": {"date-parts": [[2019]]}})
    >>> other = Profile({"title": "Tides: a history", "page": "12-30", "issued": {"date-parts": [[2020]]}})
    >>> fuller_values(own, other, ())
    {'title': 'Tides: a history', 'page': '12-30'}
    """
    wanted = _OF_THE_WORK if is_same_version(own, other) else _OF_EVERY_VERSION
    return {
        name: value
        for name, value in other.record.items()
        if name in wanted and value and name not in differs and (name not in own.record or _is_fuller(name, own, other))
    }


def is_same_version(own: Profile, other: Profile) -> bool:
    """A preprint does not have the volume and the DOI of its published version, nor the other way round."""
    return is_preprint(own) == is_preprint(other) or not (own.container or is_preprint(own))


def completed(record: Record, values: Record, source: Record) -> Record:
    """With these values of another record. A list of names is marked as cut short if it is so where it comes from."""
    custom = dict(record.get("custom", {}))
    cut = [name for name in custom.pop("et-al", ()) if name not in values]
    cut += [name for name in source.get("custom", {}).get("et-al", ()) if name in values]
    custom |= {"et-al": cut} if cut else {}
    rest = {name: value for name, value in record.items() if name != "custom"}
    return rest | values | ({"custom": custom} if custom else {})


def _is_fuller(variable: str, own: Profile, other: Profile) -> bool:
    ours, theirs = own.record[variable], other.record[variable]
    match variable:
        case "author":
            if len(ours) == len(theirs):
                return own.cut_short or (_letters(theirs) > _letters(ours) and own.families == other.families)
            return len(theirs) > len(ours) and all(names_found(own, other))
        case "title":
            return own.title != other.title and (other.title.startswith(own.title) or is_title_in_text(other, own))
        case "container-title":
            return len(theirs) > len(ours) and compare_containers(ours, theirs) is Agreement.WHOLE
        case "page":
            return own.first_page == other.first_page and bool(other.last_page) and not own.last_page
        case "issued":
            given, known = first_day(ours), first_day(theirs)
            return len(known) > len(given) and known[: len(given)] == given
    return False


def _letters(names: list[dict[str, str]]) -> int:
    return sum(letter.isalpha() for name in names for letter in name.get("given", ""))
