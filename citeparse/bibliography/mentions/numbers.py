"""Citations by number or label, in each form that they take: `[3, 5–7]`, `(3)`, a raised 3, `ref. 3`, `[Ati57]`.

Every form also has other uses: intervals, equations, powers. Here each marker is judged by its neighbours alone, as
sure, unsure or no citation. `style.py` then decides which form the document cites in.
"""

import re
from collections.abc import Iterable, Iterator

from citeparse.bibliography.mentions.callouts import CitedItem, Marker
from citeparse.bibliography.mentions.cues import Cues
from citeparse.bibliography.mentions.running_text import RunningText
from citeparse.bibliography.mentions.targets import Targets, label_key
from citeparse.document import Stretch
from citeparse.formats.variables import full_range_end

_NUMBERS = r"\d{1,4}(?: ?(?:,|-+) ?\d{1,4})*"
_SQUARE = re.compile(r"\[([^\[\]\n]{1,400})\](?: ?-+ ?\[(\d{1,4})\])?")
_ROUND = re.compile(r"\(([^()\n]{1,150})\)(?:-+\((\d{1,4})\))?")
_AFTER_REMARK = re.compile(rf"[^\W\d_]{{3}}[.)]?(?:;|[;,] see|[;,] e\.g\.,?) ({_NUMBERS})\Z")
_EQUATION = re.compile(r"\b[Ee]q(?:u|uation|n|)s?\.? ?\(?\d|= [^.]{0,80}[,.]? \(1\)")
_SLASHED = re.compile(rf"(?<= )/({_NUMBERS})/(?![\w/])()")
_GLUED = re.compile(r"(?:(?<=[a-z]{3})|(?<=[^\W\d_][.,;:)\"”])|(?<=\)[.,]))\d{1,3}(?:(?:, ?|-)\d{1,3})*(?![\w%]|\.\d)")
_RAISED = re.compile(
    r"""(?: [ .,;)] | [+*†-], )*?
        (?P<marker> [\[(]? (?P<numbers> \d{1,4} (?: \)? (?: \ ?[,-]+\ ? | \  ) \d{1,4} )* ) [\])]?   # also 1)-4)
                    (?: \( (?P<page> pp?\.?\ ?[\d,\ -]+ ) \) )? )
        [ ,.;:)]*""",
    re.VERBOSE,
)
_ITEM = re.compile(r"(?P<first>\d{1,4})(?:\)? ?-+ ?(?P<last>\d{1,4}))?(?![\w%/]|\.\d)")
_LABEL = re.compile(r"[^\s,;:]+(?: ?\+ ?\d\d[a-z]?| \d{2,4}[a-z]?\b)?")
_LABEL_SHAPE = re.compile(r"[A-Z][A-Za-z]{0,7} ?\+? ?(?:\d\d|\d{4})[a-z]?")
_SEPARATOR = re.compile(r"\)? *(?:[,;] *)?(?:(?:and|&) +)?")
_LAST_WORD = re.compile(r"[^\W\d_]+(?=\.? ?\Z)")
_WORD = re.compile(r"[^\W\d_]+[.,]* ?")
_LETTER = re.compile(r"[^\W\d_\u2e80-\uffff]")  # East Asia leaves no spaces, so that its letters tell nothing
_SYMBOL = re.compile(rf"(?<![^\W\d_])({_LETTER.pattern}{{1,2}})\Z")  # cm, R
_TWO_LETTER_WORDS = ("al", "it", "is", "be", "to", "on", "up", "us", "do", "so")
_VARIABLE = re.compile(rf"(?<!\w){_LETTER.pattern}\Z")
_SPACED = re.compile(r"\d \d")  # a vector or a count, unless it is raised
_GOES_ON = re.compile(r"[ ,-]*(?:\d|\Z)")
_OTHER_LOCATOR = re.compile(r": ?\d+(?:-\d+)?|[A-Z][a-z]{1,12}\.? ?[A-Z]?\.?\d+(?:\.\d+)*[a-z]?|\d+(?:\.\d+){2,}")
_OPERATOR = re.compile(r"[=∈∉⊂⊆×→↦<>≤≥±+*/^_∪∩\\] ?\Z")
_CLOSED_PHRASE = re.compile(r"(?:\b(?:19|20)\d\d|[)\]%”\"])[.,]? ?\Z")
_WIDEST_RANGE = 100
_BEYOND = 10  # how far past the list's last number a citation in an ambiguous form is still believed
_LONGEST_ABBREVIATION = 3  # letters, as in "Eqs"
_LONGEST_UNCASED = 5  # characters of an East Asian name
_TITLE_PAGE = 3000  # characters within which a line of names is taken for the authors


class NumberFinder:
    def __init__(self, text: RunningText, targets: Targets, cues: Cues) -> None:
        self._text, self._targets, self._cues = text, targets, cues
        self._labelled = targets.labelled
        numbers = [int(label) for label in self._labelled if label.isdecimal()]
        if not self._labelled:  # a word processor's or a browser's own numbers may be in no text
            self._labelled = {str(number): [entry] for number, entry in enumerate(targets.entries, 1)}
            numbers = [len(targets.entries)]
        self._highest = max(numbers, default=0)
        self._has_labels = any(not label.isdecimal() for label in self._labelled)

    def forms(self) -> Iterator[list[Marker]]:
        """The markers of each form, the least ambiguous first. A list that shows no numbers allows only that."""
        yield list(self._square())
        if self._targets.labelled:
            yield from (list(self._raised()), list(self._round(_ROUND)), list(self._round(_SLASHED)))
            if not self._text.raised:  # plain text that was copied from a page: "as shown.3,4"
                yield list(self._superscripts(found.span() for found in _GLUED.finditer(self._text.text)))

    def spelled_out(self) -> Iterator[Marker]:
        """As in "see refs. 3 and 4", which journals print where a superscript would be read as a power."""
        pattern = rf"\b{self._cues.entry_word}\.? ?({_NUMBERS}(?:,? (?:and|&) {_NUMBERS})?)(?![\w%]|\.\d)"
        for found in re.finditer(pattern, self._text.text):
            items = self._items(*found.span(1))
            is_heading = found[0].startswith(("References", "REFERENCES"))
            if items and not is_heading and all(item.candidates for item in items):
                yield Marker(*found.span(1), "number", items, bare=True)

    def _square(self) -> Iterator[Marker]:
        for found in _SQUARE.finditer(self._text.text):
            items = self._bracketed(found)
            if (not items or self._is_remark(items)) and (tail := self._after_remark(found)):
                yield tail
                continue
            if not items or _SPACED.search(found[1]):
                continue
            before = self._text.before(found.start(), 30)
            sure = not (_VARIABLE.search(before) or _OPERATOR.search(before) or self._is_remark(items))
            numbers = [int(item.label) for item in items if item.label.isdecimal()]
            if any(number > self._highest + _BEYOND for number in numbers) and (len(numbers) > 1 or numbers[0] > 999):
                continue
            yield Marker(*found.span(), "number" if numbers else "label", items, sure)

    def _after_remark(self, found: re.Match[str]) -> Marker | None:
        """The numbers that close a remark in brackets: "[the seat of memory; 57, 58]"."""
        tail = _AFTER_REMARK.search(self._text.text, *found.span(1))
        items = self._items(*tail.span(1)) if tail else []
        if tail and items and all(item.candidates for item in items):
            return Marker(*tail.span(1), "number", items, bare=True)
        return None

    def _round(self, pattern: re.Pattern[str]) -> Iterator[Marker]:
        has_equations = bool(_EQUATION.search(self._text.text))
        for found in pattern.finditer(self._text.text):
            items = self._bracketed(found)
            if not items or _SPACED.search(found[1]) or self._is_remark(items) or not self._within_reach(items):
                continue
            before, after = self._text.before(found.start(), 30), self._text.text[found.end() : found.end() + 2]
            word = last_word[0].casefold() if (last_word := _LAST_WORD.search(before)) else ""
            after_sentence = before.endswith(". ") and len(word) > _LONGEST_ABBREVIATION
            if word in self._cues.numbered_things and not after_sentence:
                if len(word) > _LONGEST_ABBREVIATION:  # "in such conditions (3)"
                    yield Marker(*found.span(), "number", items, sure=False)
            elif word:
                opens_item = after_sentence and after[1:].islower()  # of an enumeration
                # "As described in (3)." is a citation where no equation has a number.
                is_object = word in self._cues.function_words and (has_equations or after[:1] not in ".,;)")
                sure = len(word) > 1 and not is_object and not opens_item
                yield Marker(*found.span(), "number", items, sure)
            elif not _OPERATOR.search(before):
                closes_clause = before.endswith(" ") and after[:1] in (".", ",")
                yield Marker(*found.span(), "number", items, closes_clause or bool(_CLOSED_PHRASE.search(before)))

    def _raised(self) -> Iterator[Marker]:
        """Commas and dashes between raised numbers are often left on the line."""
        text = self._text.text
        stretches: list[Stretch] = []
        for start, end in self._text.raised:
            if stretches and _GOES_ON.match(text, stretches[-1][1], end) and start - stretches[-1][1] <= len(" , "):
                stretches[-1] = (stretches[-1][0], end)
            else:
                stretches.append((start, end))
        return self._superscripts(stretches)

    def _superscripts(self, stretches: Iterable[Stretch]) -> Iterator[Marker]:
        text = self._text.text
        for stretch in stretches:
            found = _RAISED.fullmatch(text, *stretch)
            if not found or not (items := self._items(*found.span("numbers"))):
                continue
            start, end = found.span("marker")
            before = self._text.before(start, 30)
            leads_word = _LETTER.match(text, end) and before.endswith((" ", "(", "[", "-", "/"))  # an isotope
            symbol = _SYMBOL.search(before) if found["numbers"] in ("2", "3") else None
            is_power = symbol and symbol[1] not in _TWO_LETTER_WORDS
            if not before.strip() or leads_word or is_power or self._is_byline(start):
                continue
            if before[-1].isdecimal():
                sure = bool(_CLOSED_PHRASE.search(before)) or (len(items) > 1 and not before.endswith("10"))
            else:
                in_formula = _OPERATOR.search(before) or _VARIABLE.search(before) or text[start - 1 : end] == ")2"
                sure = len(items) > 1 or not in_formula
            if self._within_reach(items) or (sure and len(items) == 1 and len(found["numbers"]) < 4):
                items[-1].locator = found["page"] or ""
                yield Marker(start, end, "superscript", items, sure, bare=text[start] not in "[(")

    def _is_byline(self, offset: int) -> bool:
        """Whether it stands among the names of the authors, whose numbers are those of their addresses."""
        line = self._text.line_at(offset)
        if (line.box.page > 2) if line.box else (offset > _TITLE_PAGE):
            return False
        words = re.findall(r"[^\W\d_]{2,}", line.text)
        names = [word for word in words if word[0].isupper() or (not word.islower() and len(word) <= _LONGEST_UNCASED)]
        others = {*words} - {*names} - self._cues.joining - self._cues.particles
        return len(names) >= 2 and all(len(word) < 3 for word in others)

    def _within_reach(self, items: list[CitedItem]) -> bool:
        return all(
            item.candidates or (item.label.isdecimal() and int(item.label) <= self._highest + _BEYOND) for item in items
        )

    def _is_remark(self, items: list[CitedItem]) -> bool:
        return any(item.suffix or not self._cues.is_prefix(item.prefix) for item in items)

    def _bracketed(self, found: re.Match[str]) -> list[CitedItem]:
        """The items in a pair of brackets, or in a range of two pairs: `[3]–[5]`."""
        items = self._items(*found.span(1))
        if items and found[2] and items[-1].label.isdecimal():
            items[-1:] = [self._item(str(n), found.start()) for n in _range(items[-1].label, found[2])]
        return items

    def _items(self, start: int, end: int) -> list[CitedItem]:
        """What a list such as "see 3, p. 9; 5-7" cites. It is empty if this is no such list."""
        text, printed, items = self._text.text, self._text.printed, []
        at = start + len(text[start:end]) - len(text[start:end].lstrip())
        prefix_start = at
        while at < end:
            prefix = printed[prefix_start:at].strip()
            if labels := self._labels_at(at, end):
                names, at = labels
                if not names:
                    return []
                items += [self._item(name, start) for name in names]
                items[-len(names)].prefix = prefix
            elif items and not prefix and (place := self._locator_at(at, end)):
                items[-1].locator, at = printed[at:place].lstrip(": "), place
            elif (word := _WORD.match(text, at, end)) and (len(word[0].strip()) > 1 or prefix):
                at = word.end()
                continue
            else:
                return []
            at = prefix_start = separator.end() if (separator := _SEPARATOR.match(text, at, end)) else at
        if items:
            items[-1].suffix = printed[prefix_start:end].strip()
        return items

    def _labels_at(self, at: int, end: int) -> tuple[list[str], int] | None:
        text = self._text.text
        if self._has_labels and (found := _LABEL.match(text, at, end)):
            for label in (found[0], found[0].split()[0]):
                if not label.isdecimal() and (label_key(label) in self._labelled or _LABEL_SHAPE.fullmatch(label)):
                    return [label], at + len(label)
        if self._highest and (found := _ITEM.match(text, at, end)):
            return [str(number) for number in _range(found["first"], found["last"])], found.end()
        return None

    def _locator_at(self, at: int, end: int) -> int | None:
        text = self._text.text
        found = self._cues.locator.match(text, at, end) or _OTHER_LOCATOR.match(text, at, end)
        return found.end() if found else None

    def _item(self, label: str, offset: int) -> CitedItem:
        return CitedItem(
            label, self._targets.nearest(self._labelled.get(label_key(label), ()), self._text.line_at(offset))
        )


def _range(first: str, last: str | None) -> range:
    """The numbers of a range, whose end may be shortened. It is empty if they cannot be those of entries.

    >>> list(_range("3", None)), list(_range("112", "4")), list(_range("0", "1"))
    ([3], [112, 113, 114], [])
    """
    low, high = int(first), int(full_range_end(first, last or first))
    return range(low, high + 1) if not first.startswith("0") and high - low <= _WIDEST_RANGE else range(0)
