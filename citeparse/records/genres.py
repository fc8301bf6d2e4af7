"""What kind of work a reference says it is: "PhD thesis", "Tech. Rep. 12", `[J]`, `[Internet]`."""

from citeparse.lexicon import Lexicon, fold
from citeparse.records.cues import cues, per_lexicon
from citeparse.records.facts import Fact, Facts
from citeparse.records.lazy import pattern
from citeparse.records.punctuation import LETTERS, MARKS, has_content, trim
from citeparse.records.variables import ITEM_TYPES

# The first type with a cue in the text wins.
_KINDS = {
    "thesis": ("thesis_word", "thesis_hint"),
    "patent": ("patent_word",),
    "personal_communication": ("communication_word",),
    "article": ("preprint_word", "preprint_server", "server_name"),
    "manuscript": ("manuscript_word",),
    "paper-conference": ("presented_word", "talk_word"),
    "dataset": ("dataset_word",),
    "software": ("software_word",),
    "standard": ("standard_noun",),
    "motion_picture": ("film_word",),
    "post-weblog": ("blog_word",),
    "broadcast": ("broadcast_word",),
    "map": ("map_word",),
    "book": ("textbook_word",),
    "report": ("report_noun", "report_word"),
}
_PATENT = pattern(r"([A-Z]{2}) ?-?[A-Z]?-?[0-9][0-9 ,./]{4,}[0-9](?: ?\(?[A-CU][0-9]?\)?)?")
_CODE = pattern(r"([A-Z]{1,2})(?: ?/ ?(OL|CD|DK|MT))?")
_NUMBER = pattern(r"(?:[№#] ?|(?<![^ .]))(?P<number>(?:[A-Z]{2,5} )?[^\s0-9.]{0,30}[0-9].*)")
_CLAUSE = pattern(r"(?:,| [-–—]) ([^,]*)")
_LONGEST = 300


@per_lexicon
def _type_cues(lexicon: Lexicon, only_ascii: bool) -> dict[str, str]:
    """Each cue with its type. A short cue has spaces around it, so that it is not found inside a longer word."""
    types: dict[str, str] = {}
    for kind, names in _KINDS.items():
        for cue in sorted(lexicon.folded(*names) - lexicon.folded("degree_word")):
            inside = cue > "\u3000" or (len(cue) > 6 and " " not in cue)
            types.setdefault(cue if inside else f" {cue}" if len(cue) > 5 else f" {cue} ", kind)
    return {cue: kind for cue, kind in types.items() if cue.isascii() or not only_ascii}


def stated_type(text: str, lexicon: Lexicon) -> str | None:
    """The item type that cue words in the text name."""
    plain, types = f" {' '.join(LETTERS.findall(text.casefold()))} ", _type_cues(lexicon, text.isascii())
    return next(map(types.get, filter(plain.__contains__, types)), None)


@per_lexicon
def _codes(lexicon: Lexicon) -> dict[str, str]:
    pairs = (entry.partition(" ") for entry in lexicon["type_code"])
    return {code: kind for code, _, kind in pairs if kind in ITEM_TYPES}


def mark_facts(text: str, lexicon: Lexicon) -> Facts:
    """The facts in a text that is wholly a mark of type or medium; otherwise none."""
    mark = text.strip(MARKS)
    if fold(mark) in lexicon.folded("medium_word", "medium_hint") and not stated_type(mark, lexicon):
        return (("medium", mark),)
    code = _CODE.fullmatch(mark)
    if code and (kind := _codes(lexicon).get(code[1])) and mark != text.strip(" .,"):
        return (("type", kind), ("medium", code[2])) if code[2] else (("type", kind),)
    return ()


def read_genre(text: str, variable: str, lexicon: Lexicon) -> Facts:
    """A genre or medium, with its number and the type that it names."""
    if marked := mark_facts(f"[{text}" if variable == "medium" else text, lexicon):
        return marked
    genre = trim(text, lexicon)
    if not has_content(genre):
        return ()
    if len(genre) > _LONGEST:
        return ((variable, genre),)
    kind = stated_type(genre, lexicon)
    if not kind and cues(lexicon, "degree_word").search(genre):
        kind = "thesis"
    if (patent := _PATENT.fullmatch(genre)) and patent[1] in lexicon["patent_office"]:
        return ("number", genre), ("type", "patent")
    if kind in ("thesis", "report", "patent", "manuscript"):
        variable = "genre"
    facts: list[Fact] = []
    if kind == "thesis" and (parted := _part_school(genre, lexicon)):
        genre = parted[0]
        facts.append(("publisher", parted[1]))
    elif variable == "genre" and kind != "thesis" and (found := _NUMBER.search(genre)):
        genre = genre[: found.start()].rstrip(" ,:;(°")
        if cue := cues(lexicon, "number_word").trailing(genre):
            genre = genre[: cue.start].rstrip(" ,:;(")
        facts.append(("number", trim(found["number"], lexicon)))
    elif genre + "." in text and _is_clipped(genre, lexicon):
        genre += "."
    if genre:
        facts.insert(0, (variable, genre))
    return [*facts, ("type", kind)] if kind else facts


def _is_clipped(genre: str, lexicon: Lexicon) -> bool:
    return fold(genre) in lexicon.folded("clipped_decision") or ("." in genre and len(genre.rpartition(" ")[2]) <= 4)


def _part_school(genre: str, lexicon: Lexicon) -> tuple[str, str] | None:
    """A thesis's genre and its school, which follows a comma, or comes first in East Asian styles."""
    schools = cues(lexicon, "institution_word", "school_hint")
    for clause in _CLAUSE.finditer(genre):
        if schools.search(clause[1]) and stated_type(genre[: clause.start()], lexicon):
            return genre[: clause.start()], genre[clause.start(1) :]
    end = max((genre.rfind(word) + len(word) for word in schools.unspaced if word in genre), default=0)
    return (genre[end:].lstrip(" ,，"), genre[:end]) if end and stated_type(genre[end:], lexicon) else None
