"""A list of names in any common order and punctuation, cut into people and organisations."""

import re
from collections.abc import Sequence

from citeparse.lexicon import Lexicon, fold
from citeparse.records.east_asian_names import has_east_asian, read_east_asian, without_east_asian_asides
from citeparse.records.facts import Fact, Facts
from citeparse.records.lazy import pattern
from citeparse.records.name_order import settle_order
from citeparse.records.name_words import NameWords, name_words
from citeparse.records.organisations import bodies, body, conjunction
from citeparse.records.person import Name, Part, inverted, person, read_part, suffix_text
from citeparse.records.plain_names import read_plain_names
from citeparse.records.punctuation import DASHES, has_content, leftover
from citeparse.records.repeats import LATER_DASH, Repeat, find_repeat
from citeparse.records.roles import without_cues, without_et_al

_ONE_LETTER = pattern(r" ([a-z]) ")
_GLUED_INITIALS = pattern(r"[A-Z](?<=[a-zß-öø-ž][a-zß-öø-ÿ].)[A-Z]{0,2}(?= ?[,;]| ?\.?\Z)")
_CLAUSE = pattern(r"[;；] ?")
_ASIDE = pattern(r"[(\[]([^()\[\]]{1,200})[)\]]")
_LONE_SURNAME = pattern(r"(?:\A|\),? | [a-z]{2,3} )[^\s,.]+ \Z")
_GIVEN_FOLLOWS = pattern(r", [^()]+\Z")
_RUN_TOGETHER = pattern(r"(?:[pP]*[WU][IC]+){2,}|(?:I+[pP]*[WU]){2,}")
_RUN = {False: pattern(r"[pP]*[WU][IC]+"), True: pattern(r"I+[pP]*[WU]")}
_EDGE = ' *†‡,;:/()[]"“”«»，。：；．' + DASHES
_MOST_WORDS = 7
_LONGEST_SURNAME = 7  # letters of an organisation's word that may also be a surname, such as Council
_LONGEST_INITIALS = 12


def read_names(text: str, variable: str, lexicon: Lexicon) -> Facts:
    """The facts in a span of names."""
    return read_all_names([text], variable, lexicon)[0]


def read_all_names(texts: Sequence[str], variable: str, lexicon: Lexicon) -> list[Facts]:
    """The facts in each. All are first tried by the fast path, and then the rest are read in full."""
    known = name_words(lexicon)
    plain = [_read_plain(text, variable, known) for text in texts]
    return [facts or _read_any(text, variable, known) for text, facts in zip(texts, plain, strict=True)]


def _read_plain(text: str, variable: str, known: NameWords) -> Facts:
    if not (plain := read_plain_names(text, known)):
        return ()
    names, shortened = plain
    if names[0]["given"][-1] != ".":
        settle_order(names, text, known)
    return ((variable, names), ("et-al", variable)) if shortened else ((variable, names),)


def _read_any(text: str, variable: str, known: NameWords) -> Facts:
    lexicon = known.lexicon
    text = text.replace("،", ",").replace("؛", ";")  # Arabic
    whole, east_asian = text, has_east_asian(text)
    if east_asian and len(clauses := _CLAUSE.split(text)) == 2:  # an author and a translator, each with its cue
        parted = [without_cues(clause, variable, lexicon) for clause in clauses]
        if all(names != clause for (names, _), clause in zip(parted, clauses, strict=True)):
            return [fact for clause in clauses for fact in read_names(clause, variable, lexicon)]
    text, variables = without_cues(text, variable, lexicon)
    if text != whole and len(variables) == 1 and (plain := read_plain_names(text.strip(" ,"), known)) and not plain[1]:
        settle_order(plain[0], text, known)
        return ((variables[0], plain[0]),)
    repeat = None
    if found := find_repeat(text.lstrip(), variables[0], lexicon):
        repeat, text = found[0], " " + found[1]
    text, shortened = without_et_al(text, lexicon)
    if shortened and len(variables) == 1:  # "(eds.) et al."
        text, variables = without_cues(text.rstrip(" ,"), variables[0], lexicon)
    asides: list[str] = []
    if text[1:3] == ") " and text[0].islower():  # the first of several works under one number
        asides, text = [text[0]], text[3:]
    if east_asian:
        text = without_east_asian_asides(text, asides)
    if "(" in text or "[" in text:
        text = _without_asides(text, asides, known)
    if dash := LATER_DASH.search(text):
        names, places = _between_dashes(text, repeat is not None, known)
        repeat = Repeat(variables[0], dash[0], False, places)
    else:
        names = _read_list(text, known, text.strip(" ,") != whole)
    if len(names) == 1 and len(names[0]) == 1 and "family" in names[0] and not shortened and not repeat:
        names = [{"literal": names[0]["family"]}]
    facts: list[Fact] = [(role, [*map(dict, names)] if at else names) for at, role in enumerate(variables) if names]
    if repeat:
        facts.append(("repeat", repeat))
    if shortened:
        facts.append(("et-al", variables[0]))
    for aside in asides:
        facts += leftover(aside, lexicon)
    return tuple(facts)


def _read_list(text: str, known: NameWords, may_be_plain: bool = True) -> list[Name]:
    if may_be_plain and (plain := read_plain_names(text.strip(" ,"), known)):
        names = plain[0]
    elif has_east_asian(text):
        read = read_east_asian(text, known.lexicon)
        return [name for one in read for name in (_split(one, known) if isinstance(one, str) else [one])]
    else:
        glued = len(_GLUED_INITIALS.findall(text)) > 1  # a single one may be a name, such as DeepL
        names = _split(_GLUED_INITIALS.sub(r" \g<0>", text) if glued else text, known)
    if names:
        settle_order(names, text, known)
    return names


def _between_dashes(text: str, opened: bool, known: NameWords) -> tuple[list[Name], tuple[int, ...]]:
    """The names that are written out, and the places in the whole list of those that dashes stand for."""
    names: list[Name] = []
    places = [0] if opened else []
    for stretch in LATER_DASH.split(text):
        names += _read_list(stretch, known)
        places.append(len(names) + len(places))
    return names, tuple(places[:-1])


def _without_asides(text: str, asides: list[str], known: NameWords) -> str:
    """Brackets hold initials, a collaboration, an organisation's short name, or a remark for the note."""

    def replace(found: re.Match[str]) -> str:
        if fold(found[1]) in known.lexicon.folded("editor_word") and len(found[1]) > 2 and not found[1].isupper():
            return ""  # DIN repeats the role after each name
        shape = read_part(found[1], known).shape
        if not has_content(found[1]) or not shape.strip("Ip"):
            return f" {found[1]}"
        if "O" in shape or not has_content(text[max(0, found.start() - 9) : found.start()]):
            return f"; {found[1]};"
        if "O" in read_part(text[max(0, found.start() - 60) : found.start()], known).shape:
            return found[0]
        if shape in ("W", "WI") and _is_given_name(text, found):
            return f", {found[1]};"  # DUPONT (Jean)
        asides.append(found[1])
        return ""

    return _ASIDE.sub(replace, text)


def _is_given_name(text: str, aside: re.Match[str]) -> bool:
    """Whether brackets hold the given name of the lone surname before them, as French styles have it."""
    before = text[max(0, aside.start() - 40) : aside.start()]
    if before[-4:].isupper():
        return True
    return bool(_LONE_SURNAME.search(before)) and not _GIVEN_FOLLOWS.match(text, aside.end())


def _split(text: str, known: NameWords) -> list[Name]:
    if ";" not in text:
        return _split_stretch(text, False, known)
    return [name for stretch in text.split(";") for name in _split_stretch(stretch, True, known)]


def _split_stretch(text: str, delimited: bool, known: NameWords) -> list[Name]:
    """The names between two semicolons. In a `delimited` list, a comma is within a name."""
    pieces = conjunction(known.lexicon).split(" " + text)
    if _ONE_LETTER.search(text):
        pieces = [piece for whole in pieces for piece in _split_at_letters(whole, known)]
    groups = []
    for piece in pieces:
        stretches = [stretch.strip(_EDGE).lstrip(". ") for stretch in piece.split(",")]
        if group := [read_part(stretch, known) for stretch in stretches if has_content(stretch)]:
            groups.append(group)
    parts = [part for group in groups for part in group]
    shapes = " ".join([part.shape for part in parts])
    if (
        "O" in shapes
        and any(_is_body(part, known) for part in parts)
        and not any(_is_clearly_person(part, known) for part in parts)
    ):
        return bodies(text, known)
    if len(groups) > 1 and len(groups[-1]) == 1 and set(shapes.split()) == {"W"}:  # surnames alone
        return [person(part, known) for part in parts]
    initials_last = "C" in shapes or "WI" in shapes
    if "WU" in shapes and initials_last and all(len(part.words[-1].rstrip(".")) <= 4 for part in parts):
        # Among names such as Oduya MB, a few capitals are initials even if they spell something.
        groups = [[Part(words, shape.replace("WU", "WC")) for words, shape in group] for group in groups]
    paired = delimited or (len(groups) > 1 and len(groups[-1]) == 2 and not groups[-1][1].shape.strip("WUICp"))
    names: list[Name] = []
    for group in groups:
        _read_group(group, paired and len(group) == 2, len(groups) == 1, names, known)
    return names


def _split_at_letters(text: str, known: NameWords) -> list[str]:
    """Cut at conjunctions such as "y" and "e", except within a surname such as Ortega y Gasset."""
    pieces, start = [], 0
    for found in _ONE_LETTER.finditer(text):
        if found[1] not in known.lexicon.folded("and_word", "and_hint"):
            continue
        before = [
            read_part(part, known).shape for part in text[max(start, found.start() - 80) : found.start()].split(",")
        ]
        after = [read_part(part, known).shape for part in text[found.end() : found.end() + 80].strip(" .,").split(",")]
        opens_name = before[-1] in ("W", "U") and (len(before) == 1 or not set(before[-2]).isdisjoint("IC"))
        inverted_surname = opens_name and (after[0] in ("WC", "WI") or (after[0] in ("W", "U") and len(after) > 1))
        closing_surname = len(before) == 1 and len(before[0]) > 1 and before[0][-1] == "W" and after == ["W"]
        if found[1] not in known.particles or not (inverted_surname or closing_surname):
            pieces.append(text[start : found.start()])
            start = found.end()
    return [*pieces, text[start:]]


def _is_body(part: Part, known: NameWords) -> bool:
    words, shape = part
    if "O" not in shape:
        return False
    if len(shape) == 1 or (shape.strip("IC") != "O" and shape != "WO"):
        return True
    if shape == "WO":
        return words[0].lower() not in known.given_names
    # One such word beside initials is a surname, as in A. Bank, unless it is too long to be one.
    return shape[0] == "C" or words[0] in known.countries or len(words[shape.index("O")].rstrip(".")) > _LONGEST_SURNAME


def _is_clearly_person(part: Part, known: NameWords) -> bool:
    words, shape = part
    if "O" in shape or words[0] in known.countries:
        return False
    return "I" in shape or shape.endswith("WC") or words[0].lower() in known.given_names


def _read_group(parts: list[Part], paired: bool, alone: bool, names: list[Name], known: NameWords) -> None:
    """Add the names in a run of parts that only commas separate."""
    waiting, given_first = parts[::-1], False
    while waiting:
        words, shape = part = waiting.pop()
        if names and _extend(names[-1], part, known):
            continue
        if len(shape) > 3 and _RUN_TOGETHER.fullmatch(shape):
            runs = _RUN[shape[0] == "I"].finditer(shape)
            names += [person(Part(words[run.start() : run.end()], run[0]), known) for run in runs]
        elif len(shape) > _MOST_WORDS or "x" in shape or (len(shape) > 1 and _is_body(part, known)):
            names.append(body(" ".join(words), known.lexicon))
        else:
            ahead = 2 if len(waiting) > 1 and waiting[-1].shape == "S" else 1  # Baes, Jr., C.
            # After "Ada Quill", "Ben Roe, Ida Moss" is two more people, and not one with two surnames.
            alike = given_first and waiting and shape == waiting[-1].shape == "WW"
            if waiting and not alike and _is_inverted(part, waiting[-ahead], paired, alone and len(parts) == 2, known):
                names.append(inverted(part, _take_given(waiting, -ahead), known))
            else:
                names.append(person(part, known))
                given_first = shape.startswith("W") and shape.endswith("W") and len(shape) > 1


def _extend(name: Name, part: Part, known: NameWords) -> bool:
    """Add to a name a part that cannot stand alone: a suffix, more initials, or "Inc."."""
    words, shape = part
    lone = words[0].rstrip(".") if len(words) == 1 else ""
    if "family" in name and (shape == "S" or lone in known.generations) and "suffix" not in name:
        name["suffix"] = suffix_text(words[0])
    elif "given" in name and not shape.strip("I") and len(name["given"]) < _LONGEST_INITIALS:
        name["given"] += " " + " ".join(words)
    elif "literal" in name and lone in known.legal_forms and "," not in name["literal"]:
        name["literal"] += ", " + words[0]
    else:
        return False
    return True


def _take_given(waiting: list[Part], at: int) -> Part:
    """Take the given names from the parts still to read, leaving a surname that lacks its comma: Ames, J. Boyd, K."""
    words, shape = given = waiting.pop(at)
    cut = len(shape) - len(shape.lstrip("I"))
    if 0 < cut < len(shape.rstrip("pS")) and waiting and waiting[-1].shape[0] == "I" and set(waiting[0].shape) == {"I"}:
        waiting.append(Part(words[cut:], shape[cut:]))
        return Part(words[:cut], shape[:cut])
    return given


def _is_complete_name(shape: str) -> bool:
    """Whether capitals set a surname or initials apart from the other words, so that the name needs nothing more."""
    return ("W" in shape and ("U" in shape or "C" in shape)) or shape.endswith(("PC", "pC"))


def _is_given_first(part: Part, known: NameWords) -> bool:
    """Whether a part is a given name and then some other word."""
    first, last = part.words[0].lower(), part.words[-1].rstrip(".").lower()
    return part.shape[-1] == "W" and first in known.only_given_names and last not in known.given_names


def _is_inverted(family: Part, given: Part, paired: bool, only: bool, known: NameWords) -> bool:
    """Whether two parts are one name, "Family, Given". `only` says that the list has no other part."""
    surname, rest = family.shape.rstrip("S"), given.shape.rstrip("S")
    if "I" in surname or not surname or not rest or _is_complete_name(surname):
        return False
    if not rest.strip("ICp"):
        return rest != "CC" and not (surname == "CC" and rest != "I")
    if "x" in rest or "O" in rest or len(rest) > _MOST_WORDS or (surname[-1] == "C" and "U" in surname and "U" in rest):
        return False
    if len(surname.lstrip("pP")) <= 1 and (
        surname != "PW" or family.words[0].lower() not in known.lexicon.folded("given_or_particle")
    ):
        return True
    if _is_given_first(family, known) and _is_given_first(given, known):
        return False
    if (
        surname == rest == "WW"
        and family.words[1].lower() in known.only_given_names
        and given.words[0].lower() not in known.given_names
    ):
        return False  # Marchand Luc, Oriol Anne
    if paired or len(rest) == 1 or rest[-1] in "Ip" or ("W" not in surname and "W" in rest):
        return True
    if "I" in rest or family.words[0].lower() in known.given_names:
        return False
    ends_in_given_name = given.words[-1].rstrip(".").lower() in known.given_names
    if family.words[0].lower() in known.given_or_surnames:
        return ends_in_given_name or known.is_iberian_surname(family.words[-1])
    return known.is_iberian_surname(family.words[0]) or (only and ends_in_given_name)
