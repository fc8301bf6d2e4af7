"""DOIs, web addresses, arXiv ids, ISBNs, ISSNs and PubMed ids, free of cue words and stray punctuation."""

import re

from citeparse.records.facts import Fact, Facts
from citeparse.records.lazy import pattern
from citeparse.records.punctuation import DASHES, LETTERS, has_content
from citeparse.records.variables import words

IDENTIFIERS = words("DOI URL arxiv ISBN ISSN PMCID PMID")
_ARXIV_ID = r"(?:[a-z-]{2,8}(?:\.[A-Z]{2})?\ ?/\ ?[0-9]{7}|[0-9]{4}\.\ ?[0-9]{4,5})(?:v[0-9]{1,2})?(?![0-9])"
_IDENTIFIER = pattern(
    rf"""(?: (?:https?://\ ?)? (?:dx\.|www\.)? doi\.\ ?org/\ ? )?
        (?<![0-9]) (?P<DOI> 10\.\ ?[0-9]{{4,9}}\ ?/\ ?[!-~‐-—]+ )
      | (?P<URL> (?: (?:[Hh]ttps?|HTTPS?|s?ftp)\ ?:\ ?//\ ? | www\. ) [^\s<>"“”«»，。；）]+ )
      | (?: (?i:arxiv) [\ :.]{{0,3}} (?: [a-z-]{{2,8}} (?:\.[A-Z]{{2}})? / (?=[0-9]{{4}}\.) )? | \babs/
          | \b (?= (?:astro|hep|gr|cond|quant|nucl|math)-[a-z]{{2,3}}\ ?/ | (?:math|physics|cs|nlin)[./] ) )
        (?P<arxiv> {_ARXIV_ID} )
      | (?i:isbn) (?:-?1[03](?=[:\ ]))? [:：\ ]{{0,3}}
        (?P<ISBN> 97[89](?:[{DASHES}\ ]?[0-9]){{10}} | (?:[0-9][{DASHES}\ ]?){{9}}[0-9Xx] ) (?![0-9])
      | (?:[ep]-?)? (?i:issn) [:：\ ]{{0,3}} (?P<ISSN> [0-9]{{4}}[{DASHES}\ ]?[0-9]{{3}}[0-9Xx] )
      | (?: PMCID [:\ ]{{0,3}} (?:PMC\ ?)? | PMC\ ? ) (?P<PMCID> [0-9]{{4,9}} )
      | (?: (?i:pmid) | PubMed (?:\ ID)? ) [:\ ]{{0,3}} (?P<PMID> [0-9]{{1,9}} )""",
    re.VERBOSE,
)
_CONTINUATION = pattern(r" ([!-;=?-~]+)")
_DOI_IN_URL = pattern(r"/doi/(?:abs/|full/|pdf/)?(10\.[0-9]{4,9}/[^?#/]+)(?:[?#]|\Z)")
_ARXIV_IN_URL = pattern(rf"arxiv\.org/(?:abs|pdf)/({_ARXIV_ID})")
_BARE_ADDRESS = pattern(r"(?<![^ <(])(?:[a-z0-9-]{1,63}\.){1,5}[a-z]{2,12}(?:/[^\s<>]*|(?![^\s.,;>)]))")
_HYPHENS = str.maketrans(dict.fromkeys(DASHES, "-"))
_CUES = words("""
    doi url uri available availability retrieved accessible from at on in via online link see web site website internet
    arxiv preprint e print prints eprint pubmed central pubmedcentral verfügbar abrufbar unter abgerufen von
    or accessed ssrn repéré récupéré consultable
    disponible sur en ligne à l adresse línea recuperado obtenido de disponível em retirado acessível disponibile su
    da all indirizzo режим доступа электронный ресурс доступно по адресу 网址 取自 入手先 출처
""")
_MOST_BREAKS = 8


def pull_identifiers(text: str, variable: str = "note") -> tuple[list[Fact], list[str]]:
    """The identifiers in a text, and the stretches around them that say more than "Available from".

    In a span tagged as an address, a piece after a stray space is taken to continue it.

    >>> pull_identifiers("Erratum (doi:10.5555/a(03)1-6). PMID: 123")
    ([('DOI', '10.5555/a(03)1-6'), ('PMID', '123')], ['Erratum'])
    """
    facts: list[Fact] = []
    rest, position = [], 0
    while found := _IDENTIFIER.search(text, position):
        rest.append(text[position : found.start()])
        name, position = found.lastgroup or "", found.end()
        value = found[name].replace(" ", "")
        if name in ("DOI", "URL"):
            if variable in ("DOI", "URL"):
                value, position = _mend(value, text, position)
            value = _without_closing_marks(value)
        facts += _address(value) if name == "URL" else [(name, _normal(name, value))]
    rest.append(text[position:])
    if not facts and variable == "URL" and (bare := _BARE_ADDRESS.search(text)):
        facts, rest = [("URL", _without_closing_marks(bare[0]))], [text[: bare.start()], text[bare.end() :]]
    return facts, [stretch for stretch in map(_without_cues, rest) if stretch] if facts else rest


def may_hold_identifier(text: str) -> bool:
    """A quick test, which spares most fields the search."""
    return "/" in text or "Xiv" in text or "xiv" in text or "ISBN" in text or "ISSN" in text or "PMID" in text


def is_only_cues(text: str) -> bool:
    """Whether the text only announces an address, as "Retrieved from" does."""
    return not any(map(str.isdigit, text)) and _CUES.issuperset(LETTERS.findall(text.lower()))


def _without_cues(text: str) -> str:
    if not has_content(text) or is_only_cues(text):
        return ""
    before, _, last = text.rstrip(" :(<[").rpartition(" ")
    return before if last.lstrip("([").lower() in ("doi", "url", "pubmed") else text


def _mend(address: str, text: str, position: int) -> tuple[str, int]:
    for _ in range(_MOST_BREAKS):
        more = _CONTINUATION.match(text, position)
        if not more or address[-1] in ",;>" or more[1][0] in "([" or _IDENTIFIER.match(text, position + 1):
            break
        piece = more[1].rstrip(".,;)]")
        last = not has_content(text[more.end() : more.end() + 20])
        wordlike = piece.isalpha() or piece.endswith(":")
        if not piece or (wordlike and not (last and piece.islower() and address[-1] in "/-_.=?&")):
            break
        year = len(piece) == 4 and piece.startswith(("19", "20")) and not address.startswith("10.")
        if piece.isdigit() and (year or not last) and address[-1] not in "-_=":
            break
        address, position = address + more[1], more.end()
    return address, position


def _without_closing_marks(address: str) -> str:
    for _ in range(_MOST_BREAKS):
        address = address.rstrip(".,;:'\"’(<[")
        opener = {")": "(", "]": "[", "}": "{", ">": "<"}.get(address[-1:])
        if not opener or address.count(opener) >= address.count(address[-1]):
            break
        address = address[:-1]
    return address


def _address(url: str) -> Facts:
    """A web address, and the identifier that it spells out. A link to the DOI resolver is just the DOI."""
    if "doi.org/10." in url:
        doi = url[url.index("doi.org/10.") + len("doi.org/") :]
        return (("DOI", _normal("DOI", doi)),)
    if found := _DOI_IN_URL.search(url):
        return ("URL", url), ("DOI", found[1])
    if found := _ARXIV_IN_URL.search(url):
        return ("URL", url), ("arxiv", found[1])
    return (("URL", url),)


def _normal(name: str, value: str) -> str:
    if name == "DOI" and "%" in value:
        from urllib.parse import unquote  # rarely needed, and slow to import

        value = unquote(value)
    return "PMC" + value if name == "PMCID" else value if value.isascii() else value.translate(_HYPHENS)
