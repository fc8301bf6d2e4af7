"""The words around a list of names: "In", "edited by", "(Hrsg.)", "trans.", "et al."."""

import re

from citeparse.lexicon import Lexicon, fold
from citeparse.records.cues import Cue, cues, per_lexicon
from citeparse.records.lazy import pattern

_ROLES = {
    "other_role_word": "",
    "editor_hint": "editor",
    "editor_word": "editor",
    "translator_hint": "translator",
    "translator_word": "translator",
}
_EDGE = " ,;:.()[]/，。、；：．（）"
_WORD = pattern(r"[^ (\[]+|[(\[][^ (\[]*")
_OPENER = pattern(r"([^\W\d_]+)( ?: ?| )")
_IN_BRACKETS = pattern(r"([^\W\d_]+):? ([^()]+ )\(([^\W\d_]+)\.?\)[,:.]?")
_BRACKETED_OPENER = pattern(r"\[(\w+):?\]:? ")  # [in:]
_JOINT_WORK = pattern(r"\(?[Jj]oint(?:ly| work)? with ")
_JOINT_REACH = len("(Joint work with ")
_GLUED_ET_AL = pattern(r"(?<=[A-Z])et al\b")  # the space after the initials is often lost before italics
_ELLIPSIS = r"\. ?\. ?\.|…"
_REACH = 80  # how far into a list of names, from either end, a cue can lie


class _Roles:
    def __init__(self, lexicon: Lexicon) -> None:
        self.cues = cues(lexicon, *_ROLES)
        self.role_of = {entry: _ROLES[kind] for entry, kind in self.cues.kinds.items()}
        self.openers = lexicon.folded("in_word")
        self.particles = lexicon.folded("particle")
        self.by = lexicon.folded("by_word")
        self.links = lexicon.folded("role_link", "in_word", "and_word")
        self.adjectives = lexicon.folded("role_adjective")
        self.from_language = cues(lexicon, "from_language_word")
        self.opening = self.cues.first_words | self.from_language.first_words | self.links | self.adjectives
        ends = {entry.split()[-1][:2] for entry in lexicon.folded("others_word", "others_hint") if entry < "\u3000"}
        ends |= {form for end in ends if len(end) > 1 for form in (end.upper(), end.capitalize())}
        hints = "|".join(end if len(end) > 1 else end + "[^a-z]" for end in sorted(ends))
        self.others_hint = pattern(rf"[ .tT…](?:(?<=…)|(?<=\.) ?\.|{hints})")
        self.others, self.east_asian_others = _others(lexicon)


_roles = per_lexicon(_Roles)


def _others(lexicon: Lexicon) -> tuple[re.Pattern[str], re.Pattern[str]]:
    """Patterns for "et al." and its like. They are in small letters, unless they are long and end the list."""
    spaced, unspaced = [], []
    for entry in sorted(lexicon.folded("others_word", "others_hint"), key=len, reverse=True):
        words = entry.split()
        if entry > "\u3000":
            unspaced.append(entry)
        elif len(entry) == 3 == len(words) + 1:  # u. a.
            spaced.append(r"\. ?".join(words))
        else:
            spaced.append(r"\.? ?(?:[0-9]+ )?".join(words))
    capitals = "|".join(source for source in spaced if len(source.partition("\\")[0]) > 1)
    ending = r"(?![^\W\d_]|-\w)\.?"
    written = rf"(?<![^\W\d_])(?:(?:{'|'.join(spaced)}){ending}|(?i:{capitals})\.?(?=\W*\Z| ?[(,]))"
    roles = "".join(sorted({entry[0] for entry in cues(lexicon, *_ROLES).unspaced}))
    # The one character for "et al." may also end a name, so it counts only after a space or three characters.
    after_name = r"(?:(?<=[ ,，、].)|(?<=[^\x00-\xff]{3}.))"
    east_asian = [
        rf"{entry}{after_name if len(entry) == 1 else ''}(?: ?[0-9]+\w)?(?=[ .,，。．:：{roles}]|\Z)"
        for entry in unspaced
    ]
    return pattern("|".join([written, _ELLIPSIS])), pattern("|".join(east_asian))


def without_et_al(text: str, lexicon: Lexicon) -> tuple[str, bool]:
    """The list without "et al." or an ellipsis, and whether it had one."""
    known, text = _roles(lexicon), _GLUED_ET_AL.sub(" et al", text) if "et al" in text else text
    hinted = known.others_hint.search(text + " ")
    rest, count = known.others.subn(",", text) if hinted else (text, 0)
    if not text.isascii() and max(text) > "\u3000":
        rest, more = known.east_asian_others.subn(",", rest)
        count += more
    return rest, count > 0


def without_cues(text: str, variable: str, lexicon: Lexicon) -> tuple[str, list[str]]:
    """The names alone, and the variables that they fill: a cue word overrules the tag `author`."""
    known = _roles(lexicon)
    roles: list[str] = []
    usual = _IN_BRACKETS.fullmatch(text) if ")" in text else None
    if usual and known.role_of.get(usual[3].casefold()) == "editor" and _opens(usual[1], " ", variable, known):
        return usual[2], ["editor"]
    if text.endswith((", ,", "/")):
        text = text.rstrip(" ,/")
    if " with " in text[:_JOINT_REACH] and (joint := _JOINT_WORK.match(text)):
        text = text[joint.end() :].removesuffix(").").removesuffix(")")
    if text[:1] == "[" and (opener := _BRACKETED_OPENER.match(text)) and opener[1].casefold() in known.openers:
        text = f"{opener[1]}: {text[opener.end() :]}"
    if " )" in text:
        text = text.replace(" )", ")")
    first, last = text[: text.find(" ")].strip(_EDGE).casefold(), text[text.rfind(" ") + 1 :].strip(_EDGE).casefold()
    cued = first in known.opening or ":" in first or first.replace("-", ".").partition(".")[0] in known.cues.first_words
    if cued and not (text[1:2] == "." and text[0].isupper()):  # an initial
        text = _without_opening(text, variable, roles, known)
    if (
        last in known.cues.last_words
        or last in known.by
        or last.replace("-", ".").rpartition(".")[2] in known.cues.last_words
    ):
        text = _without_closing(text, roles, known)
    elif last[-1:] > "\u3000":
        text = _without_east_asian_role(text, roles, known, lexicon)
    if not roles or variable not in ("author", "editor", "translator"):
        return text, [variable]
    return text, [role for role in dict.fromkeys(roles) if role] or [variable]


def _opens(word: str, gap: str, variable: str, known: _Roles) -> bool:
    """Whether a word is "In" or "By", and not a name such as En Wei or an initial."""
    lower = word.casefold()
    if lower in known.openers:
        return ":" in gap or (len(word) > 1 and (word.islower() or lower[0] != "e" or variable != "author"))
    return lower in known.by and lower not in known.particles


def _without_opening(text: str, variable: str, roles: list[str], known: _Roles) -> str:
    if (opener := _OPENER.match(text)) and _opens(opener[1], opener[2], variable, known):
        text = text[opener.end() :]
    if language := known.from_language.leading(text):  # translated from the Dutch by
        words = list(_WORD.finditer(text, language.end, language.end + _REACH))[:3]
        by = next((word for word in words[1:] if word[0] in known.by), None)
        # After "trad. de", a capital begins the translator's name, and a later "de" is part of it.
        if by and (words[0][0].islower() or text[: language.end].rpartition(" ")[2] not in known.by):
            roles.append("translator")
            return text[by.end() :]
    start, linked = 0, False
    for word in _WORD.finditer(text, 0, _REACH):
        said, bare = word[0], word[0].strip(_EDGE).casefold()
        if word.start() < start:
            continue
        if (cue := known.cues.leading(text, word.start())) and _is_phrase(text, cue):
            roles.append(_ROLES[cue.kind])
            start, linked = cue.end, True
        elif bare in known.role_of and _is_cue(said):
            roles.append(known.role_of[bare])
            start, linked = word.end(), False
        elif bare in known.adjectives and not roles:
            continue
        elif bare and (bare not in known.links or not (said.islower() or word.start() == 0)):
            break
        elif roles:
            if linked and bare in known.particles:
                break  # as in "edited by de Boer"
            start, linked = word.end(), bare in known.by
    return text[start:].lstrip(".:)")


def _is_phrase(text: str, cue: Cue) -> bool:
    """Whether a cue has several words, none of which is an initial, as the `V.` of "Hg. V. Roth" is."""
    said = text[cue.start : cue.end]
    return " " in fold(said) and not (said[-1].isupper() and not said[-2].isalpha())


def _without_closing(text: str, roles: list[str], known: _Roles) -> str:
    end, closing = len(text), []
    if (cue := known.cues.trailing(text)) and cue.start and _is_phrase(text, cue):
        closing.append(_ROLES[cue.kind])
        end = len(text[: cue.start].rstrip("(["))
    for word in reversed(list(_WORD.finditer(text, max(0, end - _REACH), end))):
        bare = word[0].strip(_EDGE).casefold()
        if bare in known.role_of and word.start() and (_is_cue(word[0]) or word[0].endswith(")")):
            # "Smith, Ed." may be Edward, but "Smith, J., Ed." may not.
            if word[0] == "Ed." and text[: word.start()].count(" ") == 1 and "." not in text[: word.start()]:
                break
            closing.append(known.role_of[bare])
            end = word.start()
        elif closing and bare in known.adjectives and (word[0].islower() or word[0][0] in "(["):
            end = word.start()
        elif bare and bare != "&" and not (bare in known.links and word[0].islower()):
            break
        elif closing and word[0][0] in "([":
            end = word.start()
    roles += reversed(closing)
    return text[:end]


def _without_east_asian_role(text: str, roles: list[str], known: _Roles, lexicon: Lexicon) -> str:
    bare = text.rstrip(" ,.:，。、：．)）")
    for cue in known.cues.unspaced:
        names = bare.removesuffix(cue)
        # A cue of one Korean syllable may be the end of a name, and is left.
        if 1 < len(names) < len(bare) and not (len(cue) == 1 and min(cue, names[-1]) >= "가"):
            roles.append(known.role_of[cue])
            return names.rstrip(" (（").lstrip("(（：: " + "".join(_in_marks(lexicon)))
    return text


def _in_marks(lexicon: Lexicon) -> list[str]:
    """The single characters that say "in"."""
    return [entry for entry in cues(lexicon, "in_hint").unspaced if len(entry) == 1]


def _is_cue(word: str) -> bool:
    """Whether a cue word is not the name or initials that it resembles, as `Ed` and `HG` do."""
    bare = word.strip(_EDGE)
    if word[0] in "([" or not bare[0].isupper() or len(bare) > 4:
        return True
    vowelless = not any(vowel in bare.lower() for vowel in "aeiou")
    return not bare.isupper() and ("." in word or ":" in word or (len(bare) > 2 and (vowelless or bare[-1] == "s")))
