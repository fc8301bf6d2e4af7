"""Editions, list numbers and the other variables that hold one number."""

from citeparse.lexicon import Lexicon
from citeparse.records.cues import cues, per_lexicon
from citeparse.records.dates import Date
from citeparse.records.facts import Facts
from citeparse.records.lazy import pattern
from citeparse.records.punctuation import LETTERS, MARKS, has_content, trim
from citeparse.records.repeats import find_repeat

_DIGITS = pattern(r"[0-9]+")
_LABEL_YEAR = pattern(r"[^\W\d_][.,]? \(?((?:1[5-9]|20)[0-9]{2})[a-z]?\Z")
_MOST_EDITIONS = 10
_NUMBER_CUES = ("number_word", "version_word", "chapter_number_word", "part_word", "docket_mark")


@per_lexicon
def _ordinals(lexicon: Lexicon) -> dict[str, str]:
    return {name: str(n) for n in range(1, _MOST_EDITIONS + 1) for name in lexicon.folded(f"edition_{n}")}


def read_edition(text: str, variable: str, lexicon: Lexicon) -> Facts:
    """An edition's number, or its wording if it says more than that."""
    ordinals, wordless = _ordinals(lexicon), lexicon.folded("edition_word", "edition_hint", "ordinal_ending")
    said = [word for word in LETTERS.findall(text.casefold()) if word not in wordless]
    numbers = _DIGITS.findall(text) + [ordinals[word] for word in said if word in ordinals]
    if len(numbers) == 1 and all(word in ordinals for word in said):
        return ((variable, numbers[0]),)
    wording = trim(text, lexicon)
    last = wording.rpartition(" ")[2].casefold()
    if len(last) <= 4 and last in lexicon.folded("edition_word") and wording + "." in text:
        wording += "."
    return ((variable, wording),) if has_content(wording) else ()


def numbered_edition(text: str, lexicon: Lexicon) -> Facts:
    """The edition, if the text is just that, as "2nd ed." is; otherwise no facts."""
    if lexicon.folded("edition_word", "edition_hint").isdisjoint(LETTERS.findall(text.lower())):
        return ()
    return [fact for fact in read_edition(text, "edition", lexicon) if fact[1].isdigit()]


def read_list_number(text: str, variable: str, lexicon: Lexicon) -> Facts:
    """The entry's number or label. A dash for "the same author" is no word, so the tokenizer may leave it here."""
    if (number := text.strip("[](). ")).isdecimal():
        return ((variable, number),)
    label, _, rest = text.partition(" ")
    if repeat := find_repeat(rest, "author", lexicon):
        return (
            *read_list_number(label, variable, lexicon),
            ("repeat", repeat[0]),
            *read_number(repeat[1], "note", lexicon),
        )
    bare = text.strip(MARKS + "*")
    if year := _LABEL_YEAR.search(bare):  # [Quill 1998]
        return ("citation-label", trim(text, lexicon)), ("fallback-year", Date((int(year[1]), 0, 0), text=year[1]))
    return ((variable, bare),) if has_content(bare) else ()


def read_number(text: str, variable: str, lexicon: Lexicon) -> Facts:
    """Any other number, less a cue such as "No."."""
    number = trim(text, lexicon)
    rest = cues(lexicon, *_NUMBER_CUES).stripped(number.lstrip("№#§ "))
    if _DIGITS.search(rest) and number[: len(number) - len(rest)][1:2] not in ("-", "/"):
        number = rest
    return ((variable, number),) if has_content(number) else ()
