"""BibTeX, with the entry types that the classic styles know, and biblatex's names for the fields that they lack."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import Any, BinaryIO

from citeparse.formats import BUNDLED_LEXICON
from citeparse.formats.bibtex_fields import FIELDS, FIELDS_BY_TYPE, NAMES, NUMBERED_EDITION, SUBTYPES, TYPES
from citeparse.formats.bibtex_names import name_list, with_accent_commands
from citeparse.formats.latex import escape, escape_address, escape_title
from citeparse.formats.latex_characters import Preambles
from citeparse.formats.original import Original, changed_variables, original_of, updated_fields
from citeparse.formats.variables import (
    MONTHS,
    Date,
    citedness_of,
    doubts_of,
    notes,
    page_range,
    season_of,
    text_of,
    variables_of,
)
from citeparse.lexicon import Lexicon
from citeparse.reference import Reference

_LAW = frozenset(["legal_case", "legislation", "bill", "regulation", "treaty", "hearing"])
# Of these entries the classic styles print little but the title, the date and the note.
_BARE = frozenset(["misc", "unpublished", "booklet"])
_NOT_IN_KEY = re.compile(r"""[\s,{}%#"\\~]""")

# How the note words a variable. Any other is written `name: value`.
_WORDING = {"genre": "", "edition": "", "status": "", "authority": "", "section": "§ ", "locator": "at "}


def write(
    references: Iterable[Reference], stream: BinaryIO, lexicon: Lexicon = BUNDLED_LEXICON, *, raw: bool = False
) -> None:
    """`raw` adds each reference's text in a field of that name, as GROBID's `includeRawCitations` does."""
    preambles = Preambles()
    for reference in references:
        variables = variables_of(reference.record)
        key = _NOT_IN_KEY.sub("-", text_of(variables.pop("id")))
        unprinted = {name: variables.pop(name) for name in [*variables] if _is_unprinted(name, reference)}
        original = original_of(reference.record, "bibtex")
        if original and original.is_whole:
            kind, kept, fields = _updated(original, variables, lexicon)
        else:
            kind, fields = _kind(variables, lexicon), _all_fields(variables, lexicon)
            kept = [(field, value) for field, value, _ in original.fields] if original else []
            if "author" not in fields and (kind != "book" or "editor" not in fields):
                fields["key"] = _braced(_sort_key(variables, key))
        unprinted |= citedness_of(reference) | {"doubts": doubts_of(reference), "error": reference.error}
        for name, value in (unprinted | {"raw": raw and reference.text}).items():
            if value:
                fields.setdefault(re.sub("[^a-z]", "", name.lower()) or "custom", _text_field(text_of(value)))
        kept = [(field, value) for field, value in kept if field.lower() not in fields]
        body = "".join(f"  {field} = {value},\n" for field, value in (*kept, *fields.items()))
        entry = f"@{kind}{{{key},\n{body}}}"
        text = "\n\n".join(filter(None, (original.before, entry, original.after))) if original else entry
        stream.write(f"{preambles.before(''.join(fields.values()))}{text}\n\n".encode())


def _is_unprinted(name: str, reference: Reference) -> bool:
    """Whether it is one of our own facts, which has a field that no style knows."""
    return name in reference.record.get("custom", ()) and name not in ("arxiv", "et-al")


def _updated(
    original: Original, variables: dict[str, Any], lexicon: Lexicon
) -> tuple[str, list[tuple[str, str]], dict[str, str]]:
    """For a record that was read from BibTeX: its entry's type, the fields that still hold, and the new ones."""
    kept, new = updated_fields(original, variables, lambda some: _all_fields(some, lexicon).items())
    retyped = bool(new) and "type" in changed_variables(original, variables)
    return _kind(variables, lexicon) if retyped else original.type, kept, dict(new)


def _kind(variables: dict[str, Any], lexicon: Lexicon) -> str:
    kind = TYPES.get(variables["type"], "misc")
    is_masters = kind == "phdthesis" and _degrees(lexicon)[0].search(text_of(variables.get("genre", "")))
    return "mastersthesis" if is_masters else kind


def _all_fields(variables: dict[str, Any], lexicon: Lexicon) -> dict[str, str]:
    kind, variables = _kind(variables, lexicon), dict(variables)
    item_type, unprinted = variables.pop("type"), {}
    # As a `type`, BibTeX would print "Phd thesis", and pandoc would print any braces. The entry's type says it too.
    if item_type == "thesis" and _degrees(lexicon)[1].fullmatch(text_of(variables.get("genre", ""))):
        unprinted["genre"] = _text_field(text_of(variables.pop("genre")))
    if item_type in SUBTYPES:
        unprinted["entrysubtype"] = _braced(SUBTYPES[item_type])
    return _fields(variables, kind, item_type) | unprinted


@lru_cache(maxsize=4)
def _degrees(lexicon: Lexicon) -> tuple[re.Pattern[str], re.Pattern[str]]:
    """What shows a master's thesis, and a genre that says no more than "Ph.D. thesis" or "MSc"."""
    letters, thesis = lexicon.pattern("masters_letters", "doctors_letters"), lexicon.pattern("thesis_word")
    masters = rf"{lexicon.pattern('masters_word')}|\b{lexicon.pattern('masters_letters')}\b"
    return re.compile(masters), re.compile(rf"{letters}\.?(?: {thesis}\.?)?")


def _sort_key(record: dict[str, Any], key: str) -> str:
    """What the classic styles sort and label an entry by when it has no names. `alpha` fails on 27 alike."""
    words = text_of(record.get("title") or record.get("container-title") or record.get("note", ""))
    return " ".join(re.findall("[A-Za-z0-9]+", words)[:3] or re.findall("[A-Za-z0-9]+", key)[-1:])


def _fields(variables: dict[str, Any], kind: str, item_type: str) -> dict[str, str]:
    """Each step takes the variables that it has written, and the note has those that are left."""
    fields = dict([*_name_fields(variables), *_date_fields(variables), *_edition_fields(variables)])
    if item_type in _LAW and (citation := _legal_citation(variables)):
        variables["container-title"] = citation
    remarks = list(_particulars(variables, item_type)) if kind in _BARE else []
    if kind in _BARE and (address := _address(variables)):
        option, text = address
        if not any(text in said for said in (*remarks, text_of(variables.get("container-title", "")))):
            remarks.append(text)
        fields["options"] = _braced(f"{option}=0")  # or biblatex would print it again. At `false`, pandoc drops it
    for variable, field in FIELDS_BY_TYPE.get(kind, FIELDS).items():
        if variable in variables and field not in fields:
            fields[field] = _braced(_ESCAPES.get(field, escape)(text_of(variables.pop(variable))))
    if "eprint" in fields:
        fields["archiveprefix"] = "{arXiv}"
    worded = [_worded(variables, variable) for variable in _WORDING if variable in variables]
    if (note := "; ".join([*remarks, *worded, *notes(variables)])) or kind == "unpublished":
        fields["note"] = _text_field(note or "Unpublished")
    return fields


def _name_fields(variables: dict[str, Any]) -> Iterator[tuple[str, str]]:
    shortened = variables.pop("et-al", ())
    for variable, field in NAMES.items():
        if names := variables.pop(variable, None):
            yield field, _braced(name_list(names, variable in shortened))


def _date_fields(variables: dict[str, Any]) -> Iterator[tuple[str, str]]:
    if "issued" in variables:
        yield from _date(variables.pop("issued"))
    elif "status" in variables:
        # pandoc prints only `pubstate`, which the classic styles lack. biblatex would print a `year` as well as it.
        status = _text_field(text_of(variables.pop("status")))
        yield from (("month", status), ("pubstate", status))


def _edition_fields(variables: dict[str, Any]) -> Iterator[tuple[str, str]]:
    if edition := NUMBERED_EDITION.fullmatch(text_of(variables.get("edition", ""))):
        number = int(edition[1])
        del variables["edition"]
        yield "edition", _braced(_ordinal(number))
        yield "execute", _braced(rf"\csdef{{abx@field@edition}}{{{number}}}")  # biblatex adds "ed." only to a number


def _legal_citation(variables: dict[str, Any]) -> str:
    """Takes the parts of `12 F.3d 456, at 460, No. 93-17, 9th Cir.`, which no style would put together."""
    neutral = "authority" in variables and "container-title" not in variables
    if neutral and text_of(variables.get("number", "")).isdecimal():
        variables["container-title"] = f"{variables.pop('authority')} {variables.pop('number')}"  # EWCA Civ 34
    elif len(volume := text_of(variables.get("volume", ""))) == 4 and "container-title" in variables:  # NJW 2011, 44
        comma = "," if "page" in variables else ""
        variables["container-title"] = f"{variables['container-title']} {volume}{comma}"
        del variables["volume"]
    source = " ".join(
        _worded(variables, name) for name in ("volume", "container-title", "page", "section") if name in variables
    )
    if text_of(variables.get("number", ""))[:1].isdigit():
        variables["number"] = f"No. {variables['number']}"
    others = [_worded(variables, name) for name in ("locator", "number", "authority") if name in variables]
    return ", ".join(filter(None, (source, *others)))


def _worded(variables: dict[str, Any], variable: str) -> str:
    """Takes the variable. A section or locator that is more than a number has its own word already."""
    text = text_of(variables.pop(variable))
    return _WORDING.get(variable, "") + text if text[:1].isdigit() else text


def _particulars(variables: dict[str, Any], item_type: str) -> Iterator[str]:
    """For the note, what tells a reader where to look. Most of it has a field too, which `@misc` does not print."""
    if "medium" in variables and item_type != "webpage":
        yield text_of(variables.pop("medium"))
    if label := " ".join(filter(None, map(text_of, (variables.pop("genre", ""), variables.get("number", ""))))):
        yield label
    for variable, word in (("volume", "vol. "), ("issue", "no. "), ("page", "p. "), ("publisher", "")):
        if variable in variables:
            yield word + text_of(variables[variable])


def _address(variables: dict[str, Any]) -> tuple[str, str] | None:
    """The shortest way to the work, after the name of biblatex's option for it."""
    if "arxiv" in variables:
        return "eprint", f"arXiv:{text_of(variables['arxiv'])}"
    if "DOI" in variables:
        return "doi", f"doi:{text_of(variables['DOI'])}"
    if "URL" in variables:
        accessed = f" (accessed {text_of(variables['accessed'])})" if "accessed" in variables else ""
        return "url", text_of(variables["URL"]) + accessed
    return None


def _ordinal(number: int) -> str:
    """The classic styles add only the word "edition"."""
    return f"{number}{'th' if number % 100 in (11, 12, 13) else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"


def _date(date: Date) -> Iterator[tuple[str, str]]:
    if "date-parts" not in date:
        yield "year", _braced(with_accent_commands(escape(text_of(date))))  # a label takes its last two bytes
        return
    (year, *rest), *end = date["date-parts"]
    yield "year", _braced(year)
    if rest:
        yield "month", MONTHS[int(rest[0]) - 1]
    elif "season" in date:
        yield "month", _text_field(text_of(season_of(date)))
    if rest[1:]:
        yield "day", _braced(rest[1])
    if end or rest[1:]:  # biblatex knows no `day`
        yield "date", _braced(text_of({"date-parts": date["date-parts"]}))


def _pages(text: str) -> str:
    ranges = ((page_range(part), part) for part in text.split(", "))
    return ", ".join("--".join(map(escape, ends or [part])) for ends, part in ranges)


def _text_field(text: str) -> str:
    return _braced(escape(text))


def _braced(text: object) -> str:
    return f"{{{text}}}"


_ESCAPES: dict[str, Callable[[str], str]] = {
    **dict.fromkeys(("title", "shorttitle", "booktitle", "eventtitle", "series"), escape_title),
    **dict.fromkeys(("url", "doi", "eprint"), escape_address),
    "pages": _pages,
}
