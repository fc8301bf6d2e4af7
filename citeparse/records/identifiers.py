"""DOIs, web addresses, arXiv ids, ISBNs, ISSNs and PubMed ids, free of cue words and stray punctuation."""

import re

from citeparse.lexicon import Lexicon
from citeparse.records.cues import words_in
from citeparse.records.facts import Fact, Facts
from citeparse.records.lazy import pattern
from citeparse.records.punctuation import DASHES, LETTERS, has_content
from citeparse.records.variables import words

IDENTIFIERS = words("DOI URL arxiv ISBN ISSN PMCID PMID")
_ARXIV_ID = r"(?:[a-z-]{2,8}(?:\.[A-Z]{2})?\ ?/\ ?[0-9]{7}|[0-9]{4}\.\ ?[0-9]{4,5})(?:v[0-9]{1,2})?(?![0-9])"
_KIND = r"(?:\ ?\([^\W\d_][^()]{0,20}\))?"  # (print)
_IDENTIFIER = pattern(
    rf"""(?P<resolver> (?i: (?:https?://\ ?)? (?:dx\.|www\.)? doi\.\ ?org/\ ? ) )? (?<![0-9])
        (?P<DOI> 10\.\ ?[0-9]{{4,9}} \ ?(?:/|%2[Ff])\ ? [!-~‐-—À-ɏ]+
               | (?i: (?<=doi:) | (?<=doi:\ ) | (?<=org/) ) 10/[a-z0-9]{{4,8}}\b )
      | (?P<URL> (?: (?:[Hh]ttp(?:\ ?s)?|HTTPS?|s?ftp)\ ?:\ ?//\ ? | www\.\ ? ) [^\s<>"“”«»，。；）]+ )
      | (?: (?i: arxiv (?: [\ :,]{{1,2}} (?:preprint|e-prints?) )? ) [\ :.,]{{0,3}}
          (?: [a-z-]{{2,8}} (?:\.[A-Z]{{2}})? / (?=[0-9]{{4}}\.) )? | \babs/
          | \b (?= (?:astro|hep|gr|cond|quant|nucl|math)-[a-z]{{2,3}}\ ?/ | (?:math|physics|cs|nlin)[./] ) )
        (?P<arxiv> {_ARXIV_ID} )
      | (?i:isbn) (?:-?1[03](?=[:\ ]))? {_KIND} [:：\ ]{{0,3}}
        (?P<ISBN> 97[89](?:[{DASHES}\ ]?[0-9]){{10}} | (?:[0-9][{DASHES}\ ]?){{9}}[0-9Xx] ) (?![0-9])
      | (?:[ep]-?)? (?i:issn) (?:-L)? {_KIND} [:：\ ]{{0,3}} (?P<ISSN> [0-9]{{4}}[{DASHES}\ ]?[0-9]{{3}}[0-9Xx] )
      | (?: PMCID [:\ ]{{0,3}} (?:PMC\ ?)? | PMC\ ? ) (?P<PMCID> [0-9]{{4,9}} )
      | (?: (?i:pmid) | PubMed (?:\ ID)? ) [:\ ]{{0,3}} (?P<PMID> [0-9]{{1,9}} )""",
    re.VERBOSE,
)
_SIGN = pattern(r"[0-9]{4}|10/|//|www\.|[Ii][Ss][Bb][Nn]|[Pp][Mm][Ii][Dd]|PubMed")  # every identifier has one
_PLAIN_DOI = pattern(r"(?:https://doi\.org/|(?:doi|DOI): ?)(10\.[0-9]{4,9}/[\w.-]*[0-9x])\.?", re.ASCII)  # a short cut
_CONTINUATION = pattern(r" ([!-;=?-~]+)")
_DOI_IN_URL = pattern(r"(?i)/doi/(?:[a-z]{1,12}/)?(10\.[0-9]{4,9}(?:/|%2F)[^?#]+)")
_QUERY = pattern(r"[?&][\w.-]+=.*")
# What publishers' sites add to a DOI: a view of the work, or an article's number after one of three parts.
_VIEW = pattern(r"(?i)(?:/(?:abstract|full|e?pdf|meta|html|summary|references)|\.pdf|/)\Z")
_ARTICLE_NUMBER = pattern(r"\A(10\.1093/[a-z]+/[^/]+)/[0-9]{6,}(?:/.*)?\Z")
_FRAGMENT = pattern(r"\?.*|#.+|;jsessionid=.*")  # a lone # is the check character of some old DOIs
_ARXIV_IN_URL = pattern(rf"arxiv\.org/(?:abs|pdf)/({_ARXIV_ID})")
_BARE_ADDRESS = pattern(r"(?<![^ <(])(?:[a-z0-9-]{1,63}\.){1,5}[a-z]{2,12}(?:/[^\s<>]*|(?![^\s.,;>)]))")
_HYPHENS = str.maketrans(dict.fromkeys(DASHES, "-"))
_SOURCE_MARKS = pattern(r"(?:\[[0-9]{1,2}\])+\.?\Z")  # which a chat puts after what it has looked up
_OTHER_SCHEME = pattern(r"[A-Za-z]{3,8}:")  # hdl:, urn:, Bibcode:
_RESOLVER = pattern(r"(?i)https?://(?:doi|dx)\.[a-z.]+/(10\.[0-9]{4,9}/.+)")  # a publisher's own, as doi.acm.org is
_MOST_BREAKS = 8


def pull_identifiers(text: str, variable: str, lexicon: Lexicon) -> tuple[list[Fact], list[str]]:
    """The identifiers in a text, and the stretches around them that say more than "Available from".

    In a span tagged as an address, a piece after a stray space is taken to continue it."""
    if plain := _PLAIN_DOI.fullmatch(text):
        return [("DOI", plain[1])], []
    if variable in ("DOI", "URL"):
        text = text.replace("˙", "_")  # what TeX's default font has in the underscore's place
    facts: list[Fact] = []
    rest, position = [], 0
    while _SIGN.search(text, position) and (found := _IDENTIFIER.search(text, position)):
        rest.append(text[position : found.start()])
        name, position = found.lastgroup or "", found.end()
        value = found[name].replace(" ", "")
        if name in ("DOI", "URL"):
            if variable in ("DOI", "URL"):
                value, position = _rejoined(value, text, position)
            if name == "URL" and ")(" in value and "(" not in value.partition(")(")[0]:  # (URL)(Accessed ...)
                value, position = value.partition(")(")[0], text.index(")(", found.start()) + 1
            value = _without_closing_marks(_SOURCE_MARKS.sub("", value.partition("](")[0]))
        if name == "URL" and variable == "DOI" and "URL" not in text and (resolved := _RESOLVER.fullmatch(value)):
            name, value = "DOI", _doi_of_address(resolved[1])
        if name == "DOI":
            value = _doi_of_address(value) if found["resolver"] else _QUERY.sub("", value)
        facts += _address(value) if name == "URL" else [(name, _normal(name, value))]
    rest.append(text[position:])
    if not facts and variable == "URL" and (bare := _BARE_ADDRESS.search(text)):
        facts, rest = [("URL", _without_closing_marks(bare[0]))], [text[: bare.start()], text[bare.end() :]]
    return facts, [kept for stretch in rest if (kept := _without_cues(stretch, lexicon))] if facts else rest


def may_hold_identifier(text: str) -> bool:
    """A quick test, which spares most fields the search."""
    return "/" in text or "Xiv" in text or "xiv" in text or "ISBN" in text or "ISSN" in text or "PMID" in text


def is_only_cues(text: str, lexicon: Lexicon) -> bool:
    """Whether the text only announces an address, as "Retrieved from" does."""
    announcing = words_in(lexicon, "link_word", "link_hint", "doi_word")
    return not any(map(str.isdigit, text)) and announcing.issuperset(LETTERS.findall(text.casefold()))


def _without_cues(text: str, lexicon: Lexicon) -> str:
    if not has_content(text) or is_only_cues(text, lexicon):
        return ""
    before, _, last = text.rstrip(" :(<[").rpartition(" ")
    return before if last.lstrip("([").lower() in ("doi", "url", "pubmed") else text


def _rejoined(address: str, text: str, position: int) -> tuple[str, int]:
    """The address with the pieces that stray spaces have parted from it, and where it then ends."""
    for _ in range(_MOST_BREAKS):
        more = _CONTINUATION.match(text, position)
        if not more or address[-1] in ",;>" or more[1][0] in "([" or _IDENTIFIER.match(text, position + 1):
            break
        if address[-1] == "." and _OTHER_SCHEME.match(more[1]):
            break
        piece = more[1].rstrip(".,;)]")
        last = not has_content(text[more.end() : more.end() + 20])
        in_host = address.endswith("www.") and piece.islower()
        wordlike = (piece.isalpha() and not in_host) or piece.endswith(":")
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
        return (("DOI", _normal("DOI", _doi_of_address(doi))),)
    if found := _DOI_IN_URL.search(url):
        return ("URL", url), ("DOI", _normal("DOI", _ARTICLE_NUMBER.sub(r"\1", _doi_of_address(found[1]))))
    if found := _ARXIV_IN_URL.search(url):
        return ("URL", url), ("arxiv", found[1])
    return (("URL", url),)


def _doi_of_address(path: str) -> str:
    return _VIEW.sub("", _FRAGMENT.sub("", path))


def _normal(name: str, value: str) -> str:
    if name == "DOI" and "%" in value:
        from urllib.parse import unquote  # rarely needed, and slow to import

        value = unquote(value)
    return "PMC" + value if name == "PMCID" else value if value.isascii() else value.translate(_HYPHENS)
