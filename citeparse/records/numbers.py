"""Editions, list numbers and the other variables that hold one number."""

from citeparse.records.facts import Facts, cached_if_short
from citeparse.records.lazy import pattern
from citeparse.records.punctuation import LETTERS, MARKS, has_content, trim
from citeparse.records.repeats import find_repeat
from citeparse.records.variables import words

_EDITION_WORDS = words(
    "ed edn edit edition édition éd edición edição edizione ediz aufl auflage ausg изд издание 版 판"
)
_ORDINAL_ENDINGS = words("st nd rd th d e è ème eme re er a ª º o da ra ta te е ое ье 第 제")
_WORDING = _EDITION_WORDS | _ORDINAL_ENDINGS
_ORDINAL_NAMES = (
    "first erste première primera primeira prima первое 初版 초판 第一版",
    "second zweite deuxième seconde segunda seconda второе 第二版",
    "third dritte troisième tercera terceira terza третье 第三版",
    "fourth vierte quatrième cuarta quarta четвертое 第四版",
    "fifth fünfte cinquième quinta пятое 第五版",
    "sixth sechste sixième sexta sesta",
    "seventh",
    "eighth",
    "ninth",
    "tenth",
)
_ORDINALS = {name: str(number) for number, names in enumerate(_ORDINAL_NAMES, 1) for name in names.split()}
_DIGITS = pattern(r"[0-9]+")
_NUMBER_CUE = pattern(r"(?i)(?:n[or°º]|num|number|version|ver|v|chapter|chap|ch|part|pt|[№#§])[.:]? ?(?=[0-9])")


@cached_if_short
def read_edition(text: str, variable: str) -> Facts:
    """An edition's number, or its wording if it says more than that.

    >>> read_edition("(2nd ed.,", "edition"), read_edition("Rev. ed.", "edition")
    ((('edition', '2'),), (('edition', 'Rev. ed.'),))
    """
    said = [word for word in LETTERS.findall(text.lower()) if word not in _WORDING]
    numbers = _DIGITS.findall(text) + [_ORDINALS[word] for word in said if word in _ORDINALS]
    if len(numbers) == 1 and all(word in _ORDINALS for word in said):
        return ((variable, numbers[0]),)
    wording = trim(text)
    if wording.lower().endswith((" ed", " éd", " aufl", " изд")) and wording + "." in text:
        wording += "."
    return ((variable, wording),) if has_content(wording) else ()


def numbered_edition(text: str) -> Facts:
    """The edition, if the text is just that, as "2nd ed." is; otherwise no facts."""
    if _EDITION_WORDS.isdisjoint(LETTERS.findall(text.lower())):
        return ()
    return [fact for fact in read_edition(text, "edition") if fact[1].isdigit()]


@cached_if_short
def read_list_number(text: str, variable: str) -> Facts:
    """The entry's number or label in its list. The dash for "the same author" holds no word, so it may trail here."""
    label, _, rest = text.partition(" ")
    if repeat := find_repeat(rest, "author"):
        return (*read_list_number(label, variable), ("repeat", repeat[0]), *read_number(repeat[1], "note"))
    bare = text.strip(MARKS + "*")
    return ((variable, bare),) if has_content(bare) else ()


def read_number(text: str, variable: str) -> Facts:
    """Any other number, less a cue such as "No."."""
    number = trim(text)
    if cue := _NUMBER_CUE.match(number):
        number = number[cue.end() :]
    return ((variable, number),) if has_content(number) else ()
