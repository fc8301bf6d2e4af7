"""Names of bodies, which stay whole, and the conjunctions that part one name from the next."""

import re

from citeparse.lexicon import Lexicon
from citeparse.records.cues import cues, per_lexicon
from citeparse.records.east_asian_names import has_east_asian
from citeparse.records.facts import Fact, Facts
from citeparse.records.lazy import pattern
from citeparse.records.name_words import NameWords, name_words
from citeparse.records.person import Name
from citeparse.records.punctuation import has_content, trim
from citeparse.records.roles import without_cues, without_et_al

_ACRONYM = pattern(r"\W*[A-Z]{3,}\W*")
_EAST_ASIAN_COMMA = pattern(r"[，、；,;]")


@per_lexicon
def conjunction(lexicon: Lexicon) -> re.Pattern[str]:
    """What parts two names, besides commas and the single Latin letters that also join surnames."""
    entries = [*lexicon["and_word"], *lexicon["and_hint"]]
    words = [re.escape(entry) + r"\." * (len(entry) == 1 and entry in lexicon["dotted_and"]) for entry in entries]
    words = [word for word in dict.fromkeys(words) if len(word) > 1 or not word.isascii()]
    words += [word.upper() for word in lexicon["and_word"] if word.isalpha() and len(word) > 1]
    either = "|".join(sorted(words, key=len, reverse=True))
    return pattern(
        rf"[ ,](?:{either})(?: (?:(?:{either}) )?|(?<=[a-z]{{2}})(?=[A-Z]\.)|\Z)|[&/|·•]| [-–—] (?=\w[\w.])"
        r"|[-–](?<=[^\W\d_]{3}.)(?=[A-Z]\. ?(?:[A-Z]\. ?)*[A-Z]\w)"  # A. Rossi-F. Neri
        r"|\.(?<=[a-zé]{3}\.) (?=[A-Z]{3})"  # DUPONT, René. MARTIN, Anne
    )


def read_organisations(text: str, variable: str, lexicon: Lexicon) -> Facts:
    """The facts in a span that is known to name organisations."""
    text, variables = without_cues(text, variable, lexicon)
    text, shortened = without_et_al(text, lexicon)
    known = name_words(lexicon)
    pieces = _EAST_ASIAN_COMMA.split(text) if has_east_asian(text) else text.split(";")
    names = [name for piece in pieces if has_content(piece) for name in bodies(piece, known)]
    facts: list[Fact] = [(role, [*map(dict, names)]) for role in variables if names]
    return [*facts, ("et-al", variables[0])] if shortened else facts


def bodies(text: str, known: NameWords) -> list[Name]:
    """Organisations alone. "and" parts two of them only if each side names a body of its own."""
    parting = conjunction(known.lexicon)
    text = " " + text.strip(" ,")
    if opening := parting.match(text.replace(" &", "&", 1) if text.startswith(" &") else text):
        text = text[opening.end() + text.startswith(" &") :]
    pieces = parting.split(text)
    if len(pieces) > 1 and not has_content(pieces[-1]):
        text = text[: [*parting.finditer(text)][-1].start()]
        pieces.pop()
    finer = [piece for whole in pieces for piece in whole.split(",") if has_content(piece)]
    teams = sum(bool(cues(known.lexicon, "collaboration_word").search(piece)) for piece in finer)
    for choice in [finer, pieces] if teams > 1 or (len(pieces) > 1 and pieces[-2].count(",")) else [pieces]:
        if all(known.names_a_body(piece) or _ACRONYM.fullmatch(piece) for piece in choice):
            return [body(piece, known.lexicon) for piece in choice]
    return [body(text, known.lexicon)] if has_content(text) else []


def body(text: str, lexicon: Lexicon) -> Name:
    """One organisation, less "for the" before it."""
    name = trim(text, lexicon)
    if name[:1].islower() and (cue := cues(lexicon, "on_behalf_word").leading(name)):
        name = name[cue.end + 1 :] if name[cue.end + 1 : cue.end + 2].isupper() else name
    return {"literal": name}
