"""Notices, doubts and errors as data, and their words.

The library says what happened with a code and its values. A face (the command line, Python, the HTTP service or the
page) turns that into a sentence with the TOML files of this package. There, a code has a template, or a table of:

    text                  what happened
    remedy                what to do about it
    python, http, page    that face's own remedy, or "" for none
    lost                  true if something may have been lost, so that every face shows it unasked

Templates are those of `str.format`, with these additions:

    {count:page|pages}    the word that agrees with a number, or with the length of a list
    {names:list}          the items between commas; `choices` also quotes each; `ranges` gives 1–3, 7 for numbers
    {problems:lines}      the items, each on a line
    {text:quoted}         the beginning of a text, in quotes
    {variable:field}      a CSL variable in a reader's words
    {option.split:lines}  an option as the face spells it, with or without a value: `--split lines`, `split="lines"`

A value that is itself a notice is put into words for the same face.
"""

from collections.abc import Iterator, Mapping, Sequence, Sized
from functools import cache
from itertools import groupby
from pathlib import Path
from string import Formatter
from typing import Any, Literal, Self

Face = Literal["cli", "python", "http", "page"]

_MOST_LISTED, _LONGEST_QUOTED = 40, 60
_FIELDS = {
    "container-title": "journal or book",
    "collection-title": "series",
    "publisher-place": "place",
    "issued": "date",
    "accessed": "date of access",
    "page": "pages",
    "genre": "kind of thesis or report",
    "medium": "format",
    "authority": "court",
    "locator": "page cited",
    "citation-number": "list's number",
}


class Notice:
    """Something to tell the user. Its values are plain data, since they are pickled, and stored as JSON.

    >>> Notice("reference-too-long", limit=5000).at("line 3").at("refs.txt").words("cli")
    'refs.txt: line 3: longer than the limit of 5,000 characters; put each reference on its own line'
    """

    __slots__ = ("code", "places", "values")

    def __init__(self, code: str, /, **values: Any) -> None:
        self.code, self.values = code, values
        self.places: tuple[str, ...] = ()

    def at(self, place: object) -> Self:
        """The notice as said of a file, or of a place in one. The outermost is given last."""
        placed = type(self)(self.code, **self.values)
        placed.places = self.places if self.places[:1] == (str(place),) else (str(place), *self.places)
        return placed

    @property
    def lost(self) -> bool:
        """Whether something may have been lost."""
        return bool(_wording(self.code).get("lost"))

    def words(self, face: Face) -> str:
        return ": ".join([*self.places, words(self.code, self.values, face)])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Notice) and all(getattr(self, n) == getattr(other, n) for n in Notice.__slots__)

    def __hash__(self) -> int:
        return hash((self.code, self.places))

    def __repr__(self) -> str:
        return f"Notice({self.code!r}, **{self.values!r})"


def words(code: str, values: Mapping[str, Any], face: Face) -> str:
    """The sentence for a code. One that has no wording stands for itself, as when a caller raises our error."""
    if not (wording := _wording(code)):
        return code
    template = "; ".join(filter(None, (wording["text"], wording.get(face, wording.get("remedy")))))
    return _Templates(face).vformat(template, (), {"option": _Option(face), **values}) if "{" in template else template


def wordings() -> Iterator[dict[str, Any]]:
    """The content of each file. That of the doubts comes first, since most runs need no other."""
    yield _read(Path(__file__).with_name("doubts.toml"))
    yield from (_read(path) for path in sorted(Path(__file__).parent.glob("*.toml")) if path.stem != "doubts")


@cache
def _read(path: Path) -> dict[str, Any]:
    import tomllib

    found = tomllib.loads(path.read_text("utf-8"))
    return {code: {"text": wording} if isinstance(wording, str) else wording for code, wording in found.items()}


@cache
def _wording(code: str) -> dict[str, Any]:
    return next((file[code] for file in wordings() if code in file), {})


class _Option:
    def __init__(self, face: Face, name: str = "") -> None:
        self._face, self._name = face, name

    def __getattr__(self, name: str) -> "_Option":
        return _Option(self._face, name)

    def __format__(self, value: str) -> str:
        if self._face == "cli":
            return f"--{self._name.replace('_', '-')} {value}".rstrip()
        return f'{self._name}="{value}"' if value and self._face == "python" else f"{self._name}={value}"


class _Templates(Formatter):
    def __init__(self, face: Face) -> None:
        self._face = face

    def format_field(self, value: Any, format_spec: str) -> str:
        match format_spec:
            case _ if isinstance(value, _Option):
                return format(value, format_spec)
            case _ if isinstance(value, Notice):
                return value.words(self._face)
            case "list":
                return _listed([self.format_field(item, "") for item in value])
            case "lines":
                return "\n".join(self.format_field(item, "") for item in value)
            case "choices":
                return _listed([repr(_shortened(item)) for item in value])
            case "ranges":
                return _listed(_ranges(value))
            case "quoted":
                return f'"{_shortened(value)}"'
            case "field":
                return _FIELDS.get(value, str(value))
            case _ if "|" in format_spec:
                return format_spec.split("|")[(len(value) if isinstance(value, Sized) else value) != 1]
        return format(value, format_spec)


def _listed(items: Sequence[str]) -> str:
    return ", ".join([*items[:_MOST_LISTED], "…"] if len(items) > _MOST_LISTED else items)


def _shortened(text: str) -> str:
    return text if len(text) <= _LONGEST_QUOTED else f"{text[: _LONGEST_QUOTED - 1]}…"


def _ranges(numbers: Sequence[int]) -> list[str]:
    """
    >>> _ranges([1, 2, 3, 7])
    ['1–3', '7']
    """
    runs = ([number for _, number in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]))
    return [f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]) for run in runs]
