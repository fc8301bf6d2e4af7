"""What is asked of Crossref and of OpenAlex, and where the works lie in their answers."""

import os
import re
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol
from urllib.parse import quote

import httpx

from citeparse.bibliography.identity import Profile
from citeparse.catalogue.dumps import crossref, openalex
from citeparse.errors import CiteparseError
from citeparse.readers.records.description import describe
from citeparse.reference import Record

CROSSREF, OPENALEX = "https://api.crossref.org", "https://api.openalex.org"

_LONGEST_QUERY = 400  # characters: nine times as many bytes in an address, at worst, and servers take 4,000
_WORD = re.compile(r"[^\W_]+")


class Question(NamedTuple):
    """A search has parameters. A request for one work has none, and the services allow more of those."""

    path: str
    parameters: tuple[tuple[str, str], ...] = ()

    @property
    def is_search(self) -> bool:
        return bool(self.parameters)


@dataclass(frozen=True, repr=False)
class Endpoint:
    """Where a service is, and what goes with every request. Only `name` may be shown or stored."""

    name: str
    address: httpx.URL
    headers: dict[str, str] = field(default_factory=dict)
    parameters: dict[str, str] = field(default_factory=dict)
    least_gap: float = 0.0  # seconds between requests, where the headers do not say
    too_fast: tuple[int, ...] = (429,)  # the statuses by which it says so


class Routes(Protocol):
    def by_identifier(self, profile: Profile) -> list[Question]: ...

    def search(self, profile: Profile) -> Question: ...

    def works(self, question: Question, answer: Any) -> list[Any]: ...

    def record_of(self, work: Any) -> Record: ...


class CrossrefRoutes:
    def by_identifier(self, profile: Profile) -> list[Question]:
        doi = profile.identifiers.get("DOI")
        return [Question(f"works/{_escaped(doi)}")] if doi else []

    def search(self, profile: Profile) -> Question:
        """By the reference as it stands, as Crossref advises."""
        text = _shortened(profile.text or describe(profile.record))
        return Question("works", (("query.bibliographic", text), ("rows", "5"), ("select", ",".join(crossref.FIELDS))))

    def works(self, question: Question, answer: Any) -> list[Any]:
        return list(answer["message"]["items"]) if question.is_search else [answer["message"]]

    def record_of(self, work: Any) -> Record:
        return crossref.record_of(work)


class OpenAlexRoutes:
    def by_identifier(self, profile: Profile) -> list[Question]:
        forms = {"DOI": "https://doi.org/", "arxiv": "https://doi.org/10.48550/arxiv.", "PMID": "pmid:"}
        known = profile.identifiers
        return [Question(f"works/{form}{_escaped(known[name])}") for name, form in forms.items() if name in known]

    def search(self, profile: Profile) -> Question:
        """A work must have every word of the query, so that is the title alone, with no sign that is an operator."""
        options = ("select", ",".join(openalex.FIELDS)), ("per_page", "10")
        if not profile.title and profile.volume and profile.first_page:
            place = {"biblio.volume": profile.volume, "biblio.first_page": profile.first_page}
            place |= {"publication_year": f"{profile.year - 1}-{profile.year + 1}"} if profile.year else {}
            place |= {"raw_author_name.search": profile.families[0]} if profile.families else {}
            return Question("works", (("filter", ",".join(map(":".join, place.items()))), *options))
        words = _WORD.findall(profile.record.get("title") or profile.text or describe(profile.record))
        return Question("works", (("search", _shortened(" ".join(words).lower())), *options))

    def works(self, question: Question, answer: Any) -> list[Any]:
        return list(answer["results"]) if question.is_search else [answer]

    def record_of(self, work: Any) -> Record:
        return openalex.record_of(work)


def service_at(location: str) -> tuple[Endpoint, Routes]:
    """A key goes only to the service that issued it."""
    contact = _setting("CITEPARSE_MAILTO")
    headers = {"User-Agent": f"citeparse (mailto:{contact})" if contact else "citeparse", "Accept": "application/json"}
    if location.lower() == "openalex":
        parameters = {"api_key": key} if (key := _setting("CITEPARSE_OPENALEX_KEY")) else {}
        return Endpoint("openalex", httpx.URL(OPENALEX), headers, parameters, 0.02, (403, 429)), OpenAlexRoutes()
    if location.lower() == "crossref":
        if key := _setting("CITEPARSE_CROSSREF_KEY"):
            headers["Crossref-Plus-API-Token"] = f"Bearer {key.removeprefix('Bearer ')}"
        return Endpoint("crossref", httpx.URL(CROSSREF), headers), CrossrefRoutes()
    try:
        address = httpx.URL(location)
        if not address.host.encode("idna") or "@" in f"{address.path}{address.fragment}":  # a password with a slash
            raise ValueError
    except (httpx.InvalidURL, ValueError):
        raise CiteparseError("bad-service-address") from None
    bare = address.copy_with(query=None, fragment=None, path=address.path.rstrip("/").removesuffix("/works"))
    return Endpoint(str(bare.copy_with(userinfo=b"")), bare, headers, dict(address.params)), CrossrefRoutes()


def _setting(variable: str) -> str:
    value = os.environ.get(variable, "").strip()
    if not (value.isascii() and value.isprintable()):
        raise CiteparseError("bad-service-setting", variable=variable)
    return value


def _escaped(identifier: str) -> str:
    """Its first slash stays. With the others escaped, no step of it, such as "..", can lead to another route."""
    prefix, slash, suffix = identifier[:_LONGEST_QUERY].partition("/")
    return f"{quote(prefix, safe='')}{slash}{quote(suffix, safe='')}"


def _shortened(text: str) -> str:
    """What makes a reference long is its authors, and its title and numbers come after them."""
    if len(text) <= _LONGEST_QUERY:
        return text
    opening, closing = text[: _LONGEST_QUERY // 5], text[-_LONGEST_QUERY * 4 // 5 :]
    return f"{opening.rsplit(' ', 1)[0]} {closing.split(' ', 1)[-1]}"
