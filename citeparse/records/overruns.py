"""Pieces of a neighbouring field that the tagger left at the end of a title, publisher or place."""

from citeparse.lexicon import Lexicon, fold
from citeparse.records.facts import Facts
from citeparse.records.lazy import pattern
from citeparse.records.locators import read_locators
from citeparse.records.punctuation import leftover, trim

_TAIL = 32  # how far from a field's end such a piece can begin
_COUNT = pattern(r"[,.] \(?([0-9]{1,2}) ?([^\W\d_]{1,7})\Z")
_VOLUME = pattern(r"(?:,|(?<=[^\W\d]{4})\.) ([^\W\d_]{1,7})\.? ?(?:[0-9]{1,3}|[IVX]{1,5})\Z")
_LAST_WORD = pattern(r", ([^\W\d_]{1,9})\Z")
_PAGES = pattern(r"\)?[:：] ?([0-9]{1,4}(?:[-–][0-9]{1,4})?)\Z")
_UNDATED = pattern(r",? (\w\. ?\w)\Z")
_BOOK_MARKS = pattern(r"(《[^《》]+》)([第卷，].*)")
_CONTAINER = pattern(r"，《[^《》]+》")
_QUOTED = pattern(r'("[^"]+"|“[^“”]+”) (\([^()]+\))')


def title_overrun(title: str, variable: str, lexicon: Lexicon) -> tuple[str, Facts]:
    """A title less a count of volumes, or less what follows its closing mark; and the facts in that."""
    if title[0] == "《" and (found := _BOOK_MARKS.fullmatch(title)):
        if variable == "title" and _CONTAINER.fullmatch(found[2]):
            return trim(found[1], lexicon), (("container-title", trim(found[2], lexicon)),)
        locators = read_locators(found[2], "volume", lexicon)
        return trim(found[1], lexicon), locators if len(locators) == 1 else leftover(found[2], lexicon)
    if title[-1] == ")" and (found := _QUOTED.fullmatch(title)):
        return trim(found[1], lexicon), leftover(found[2], lexicon)
    start = max(1, len(title) - _TAIL)
    if (found := _COUNT.search(title, start)) and found[2].casefold() in lexicon.folded("after_volume_count"):
        return title[: found.start()], (("number-of-volumes", found[1]),)
    if variable == "container-title":
        found = _VOLUME.search(title, start)
        if found and found[1].casefold() in lexicon.folded("volume_word"):
            return title[: found.start()], read_locators(title[found.start(1) :], "volume", lexicon)
        return _without_cue(title, lexicon), ()
    return title, ()


def _without_cue(name: str, lexicon: Lexicon) -> str:
    """A name less the "Vol" or "pp" of the number after it."""
    found = _LAST_WORD.search(name, max(1, len(name) - _TAIL))
    if found and (len(found[1]) > 1 or found[1] in ("S", "p")) and not (len(found[1]) > 1 and found[1].isupper()):
        cued = found[1].casefold() in lexicon.folded("volume_word", "issue_word", "page_word")
        return name[: found.start()] if cued else name
    return name


def publisher_overrun(name: str, lexicon: Lexicon) -> tuple[str, Facts]:
    """A publisher less the pages after it."""
    found = _PAGES.search(name, 1) if name[-1].isdigit() else None
    if found and len(found[1]) != 4:  # which is more likely the year
        return name[: found.start()], read_locators(found[1], "page", lexicon)
    return _without_cue(name, lexicon) if ", " in name else name, ()


def place_overrun(place: str, lexicon: Lexicon) -> tuple[str, Facts]:
    """A place less the "s. d." that stands for its year."""
    found = _UNDATED.search(place.rstrip("."), 1)
    if found and found[1][0].islower() and fold(found[1]) in lexicon.folded("undated_word", "undated_hint"):
        return place[: found.start()], (("undated", found[1] + "."),)
    return place, ()
