"""The words around a list of names: "In", "edited by", "(Hrsg.)", "trans.", "et al."."""

import re

from citeparse.records.lazy import pattern
from citeparse.records.variables import words

_ROLES = {
    "editor": words("""
        ed eds edd editor editors edited hrsg hrg hg hgg herausgeber herausgegeben éd éds éditeur éditeurs édité dir
        dirs direction coord coords coordinador coordinadores editores editado org orgs organizador organizadores cura
        organização organizado
        cur curatore red ред редакцией comp comps compiled compiler compilers compilador compiladores сост
    """),
    "translator": words("""
        trans transl tr translator translators translated translation übers übersetzt übersetzung übersetzer trad
        ubersetzt
        traduit traduction traducción traducido tradução traduzido traduzione tradotto пер перевод
    """),
    "": words("directed director directors illustrated illus performed perf written produced interviewed narrated"),
}
ROLE_OF = {word: role for role, cues in _ROLES.items() for word in cues}
_LINKS = words("in by and von v par de del di por a sous la sob под общ отв науч с англ нем фр")
_IN_EDITED = pattern(r"[Ii]n:? ([^()]+ )\([Ee]ds?\.\)[,:.]?")
_OPENER = pattern(r"(?i:(?:in|en|em|dans) ?: ?|(?:in|dans|by) )|e[nm] |(?P<maybe_name>E[nm] )")
_FROM_LANGUAGE = pattern(
    r"(?i)\(?(?:translated from (?:the )?\w+ by|aus dem \w+ von|trad\w*\.? (?:d[eu] [\w'’]+ par|it\. di)) "
)
_EAST_ASIAN_ROLE = pattern(
    r" ?[(（]?(?:(?P<editor>主编|主編|编著|編著|編集|监修|監修|编|編|엮음|편저|(?<![가-힣])편)"
    r"|(?P<translator>翻译|翻訳|译|譯|訳|옮김|(?<![가-힣])역)|共著|著|撰|지음|(?<![가-힣])저)[)）]?\Z"
)
_ET_AL = pattern(
    r"""(?<![^\W\d_]) (?: (?:[Ee][Tt]|&) \.?\ ? (?:[Aa][Ll](?:ii|ia|\b(?!-\w))|coll\b|autres) | and\ (?:[0-9]+\ )?others
        | and\ (?:colleagues|al\b(?!-)) | u\.\ ?a\b | und\ andere | y\ (?:otros|cols?\b)
        | e\ (?:outros|altri|cols?\b) | и\ др\b | и\ другие | та\ ін\b | i\ in\. | m\.\ ?fl\b | e\.a\. ) \.?
      | (?: 等人? | ほか | [\ ,，]他 | (?<=[^\x00-\u3000]{3})[他외] | \ 외(?:\ ?[0-9]+[인명])? )
        (?= [\ .,，。．:：主编編著译] | \Z )
      | \.\ ?\.\ ?\. | …""",
    re.VERBOSE,
)
_ET_AL_HINTS = pattern(r"[ .tT](?:[aA][lLu.]|o[tu]|col|andere|fl|in\.|\.)|[^\x00-\xff]")
_EDGE = " ,;:.()[]/，。、；：．（）"
_WORD = pattern(r"[^ (\[]+|[(\[][^ (\[]*")
_SHORTEST_TRANSLATED = 20
_REACH = 80  # how far into a list of names, from either end, a cue can lie


def without_et_al(text: str) -> tuple[str, bool]:
    """The list without "et al." or an ellipsis, and whether it had one."""
    if not _ET_AL_HINTS.search(text):
        return text, False
    rest, count = _ET_AL.subn(",", text)
    return rest, count > 0


def without_cues(text: str, variable: str) -> tuple[str, list[str]]:
    """The names alone, and the variables that they fill: a cue word overrules the tag `author`.

    >>> without_cues("In T. Farrow & P. Wood (Eds.),", "author")
    ('T. Farrow & P. Wood ', ['editor'])
    """
    if usual := _IN_EDITED.fullmatch(text):
        return usual[1], ["editor"]
    roles: list[str] = []
    if " )" in text:
        text = text.replace(" )", ")")
    if len(text) > _SHORTEST_TRANSLATED and text[0] in "TtAa(" and (cue := _FROM_LANGUAGE.match(text)):
        return text[cue.end() :], ["translator"]
    first, last = text[: text.find(" ")].strip(_EDGE).lower(), text[text.rfind(" ") + 1 :].strip(_EDGE).lower()
    if first in ROLE_OF or first in _LINKS or first in ("en", "em", "dans") or ":" in first:
        text = _without_opening(text, variable, roles)
    if last in ROLE_OF or last == "di":
        text = _without_closing(text, roles)
    elif last[-1:] > "\u3000":
        bare = text.rstrip(" ,.:，。、：．")
        if found := _EAST_ASIAN_ROLE.search(bare, max(2, len(bare) - 6)):
            text = bare[: found.start()].lstrip("载載见見(（")  # 载 and 见 say "in"
            roles.append(found.lastgroup or "")
    if not roles or variable not in ("author", "editor", "translator"):
        return text, [variable]
    return text, [role for role in dict.fromkeys(roles) if role] or [variable]


def _without_opening(text: str, variable: str, roles: list[str]) -> str:
    opener = _OPENER.match(text)
    if opener and (variable != "author" or not opener["maybe_name"]):
        text = text[opener.end() :]
    start, linked = 0, False
    for word in _WORD.finditer(text, 0, _REACH):
        said, bare = word[0], word[0].strip(_EDGE).lower()
        if bare in ROLE_OF and _is_cue(said):
            roles.append(ROLE_OF[bare])
            start, linked = word.end(), False
        elif bare and (bare not in _LINKS or not (said.islower() or word.start() == 0)):
            break
        elif roles:
            if linked and bare in ("von", "de", "di", "la"):
                break  # the particle in "edited by de Boer"
            start, linked = word.end(), bare in ("by", "von", "par", "por", "de", "di")
    return text[start:]


def _without_closing(text: str, roles: list[str]) -> str:
    end, closing = len(text), []
    for word in reversed(list(_WORD.finditer(text, max(0, len(text) - _REACH)))):
        bare = word[0].strip(_EDGE).lower()
        if bare in ROLE_OF and word.start() and (_is_cue(word[0]) or word[0].endswith(")")):
            # "Smith, Ed." may be Edward, but "Smith, J., Ed." may not.
            if word[0] == "Ed." and text[: word.start()].count(" ") == 1 and "." not in text[: word.start()]:
                break
            closing.append(ROLE_OF[bare])
            end = word.start()
        elif bare and bare != "&" and not (bare in _LINKS and word[0].islower()):
            break
        elif closing and word[0][0] in "([":
            end = word.start()
    roles += reversed(closing)
    return text[:end]


def _is_cue(word: str) -> bool:
    """Whether a cue word is not the name or initials that it resembles, as `Ed` and `HG` do."""
    bare = word.strip(_EDGE)
    if word[0] in "([" or bare.islower() or len(bare) > 4:
        return True
    return not bare.isupper() and ("." in word or ":" in word or bare in ("Eds", "Hrsg"))
