"""Names in Chinese, Japanese and Korean script, where the surname comes first and no space need follow it."""

from citeparse.lexicon import Lexicon
from citeparse.records.cues import cues
from citeparse.records.lazy import pattern
from citeparse.records.person import Name

_SEPARATOR = pattern(r"[,，、;；/／&＆]| [a-z]{3} |(?<=[^\x00-\u30ff]{2})[・･·ㆍ‧∙•.．](?= ?[^\x00-\u30ff]{2})")
# The dynasty or nation that Chinese styles put before a name, and a character of the title that strays after a stop.
_ASIDE = pattern(r"[(（\[［〔【]([^\W\x00-\xff]{1,4})[)）\]］〕】] ?(?=[^\W\x00-\xff])|[.．。] ?([^\W\x00-\u052f])\Z")


def has_east_asian(text: str) -> bool:
    """Whether the text has kana, Han or Hangul in it."""
    return not text.isascii() and max(text) >= "\u3040" and any("\u3040" <= character <= "\ud7a3" for character in text)


def without_east_asian_asides(text: str, asides: list[str]) -> str:
    """The list less what is no part of a name, which is added to `asides`."""
    asides += [mark or stray for mark, stray in _ASIDE.findall(text)]
    return _ASIDE.sub("", text)


def read_east_asian(text: str, lexicon: Lexicon) -> list[Name | str]:
    """The names in a list, with those in other scripts left as text."""
    names: list[Name | str] = []
    for piece in _SEPARATOR.split(text):
        parts = piece.strip(" .．。:：").split()
        if not has_east_asian(piece):
            names.append(piece)
        elif len(parts) > 1 and all(len(part) == 3 and _surname_length(part, lexicon) for part in parts):
            names += [_name(part, lexicon) for part in parts]
        elif (
            len(parts) == 2
            and not _is_body(parts[1], lexicon)
            and all(len(part) <= 4 and has_east_asian(part) for part in parts)
        ):
            names.append({"family": parts[0], "given": parts[1]})
        else:
            names.append(_name(" ".join(parts), lexicon))
    return names


def _is_body(text: str, lexicon: Lexicon) -> bool:
    return text.endswith(cues(lexicon, "body_ending").unspaced)


def _name(text: str, lexicon: Lexicon) -> Name:
    """A name is split only where the surname is known: Japanese ones, and bodies, stay whole."""
    length = _surname_length(text, lexicon)
    return {"family": text[:length], "given": text[length:]} if length else {"literal": text}


def _surname_length(text: str, lexicon: Lexicon) -> int:
    surnames = lexicon.folded("east_asian_surname")
    if not text.isalpha():
        return 0
    if text[:2] in surnames and len(text) in (3, 4):
        return 2
    if len(text) not in (2, 3) or _is_body(text, lexicon):
        return 0
    if text[0] in lexicon.folded("japanese_surname_start") and text[1] in lexicon.folded("japanese_surname_end"):
        return 0
    return int(text[0] in surnames or "\uac00" <= text[0] <= "\ud7a3")
