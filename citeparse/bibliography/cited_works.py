"""The works that a document has cited so far, and which of them a citation in a note means.

A short form fits a work if it begins as the work's first author, text or title does, and its other words occur in the
work's citation, in their order. Since that goes by the words, it holds even where the fields were tagged wrongly.
"""

import re
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import filterfalse
from typing import NamedTuple

from citeparse import limits
from citeparse.bibliography.identity import SAME, Profile, Volume, likelihoods, start_of, volume_of
from citeparse.bibliography.short_forms import (
    LAST_NOTE,
    Form,
    container_form,
    in_order,
    initial_of,
    is_full,
    names_only_editors,
    of_the_work,
    read_form,
    says_too_little,
    stands_in_the_same,
    words_of,
)
from citeparse.formats.variables import creators_of, full_range_end
from citeparse.lexicon import Lexicon
from citeparse.records.cues import cues, words_in
from citeparse.records.lazy import pattern
from citeparse.records.pinpoints import YEAR
from citeparse.reference import Doubt, Record, Reference

NO_WORK = Doubt("no-work-fits")
SEVERAL_WORKS = Doubt("several-works-fit")
WORK_REMOVED = Doubt("work-removed")
_UNLINKED = (NO_WORK.code, SEVERAL_WORKS.code, WORK_REMOVED.code)

Key = str | Volume
"""What works are looked up by: a word, the mark of a note, or a volume."""

_FIRST_NAME = pattern(r"\A[^,:;/(&“„‘«\"]{0,60}")
_SUBTITLE = pattern(r"[.:?!] | [-–—] |, ")
_PAGE_RANGE = pattern(r"([0-9]{1,6})-([0-9]{1,6})")
_FIRST_PAGE = pattern(r"[0-9]{1,6}")
_LAW = ("legal_case", "legislation")
_NOTES_ADRIFT = 3
_RIVALS = 200  # the most works under one word that are compared


@dataclass(eq=False)
class Work:
    """A work as it was first cited. It is `vague` if that citation was itself an unresolved short form."""

    reference: Reference
    words: tuple[str, ...]
    first_name: frozenset[str]
    families: list[frozenset[str]]
    title: tuple[str, ...]
    main_title: tuple[str, ...]
    alias: tuple[str, ...]
    vague: bool

    @cached_property
    def profile(self) -> Profile:
        """The same whether its citation was explained in this pass or its record stands from an earlier one."""
        reference = self.reference
        return Profile(reference.record, reference.text if reference.spans else "", reference.confidence)

    @property
    def removed(self) -> bool:
        return bool(self.reference.review and self.reference.review.removed)


class Meaning(NamedTuple):
    """The work that a citation repeats, or the doubt about which it is. With neither, it cites a new work."""

    form: Form
    work: Work | None = None
    doubt: Doubt | None = None
    book: Work | None = None  # that holds the new work, if the citation gives only a short form for it


class CitedWorks:
    """For each citation in its order, ask `meaning` and then `add` it. The works of a list are only added."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._slight = words_in(lexicon, "function_word", "particle")
        self._end_of_name = re.compile(rf" {lexicon.pattern('and_word')} |(?<=\w\w)\. ")
        self._alias_cues = cues(lexicon, "alias_word")
        self._alias_words = frozenset(max(words_of(entry), key=len, default="") for entry in lexicon["alias_word"])
        self._by_word: dict[str, deque[Work]] = {}
        self._by_volume: dict[Volume, deque[Work]] = {}
        self._by_note: dict[str, list[Work | None]] = {}
        self._by_id: dict[str, Work] = {}
        self._mark: str | None = None
        self._before: list[Work | None] = []  # what the note before cites
        self._here: list[Work | None] = []
        self._previous: Work | None = None
        self._locator = ""  # of the citation before
        self._count = 0

    def meaning(self, text: str, record: Record, mark: str, link: str | None = None) -> Meaning:
        """What a citation in the note of this mark means. `link` is the id of the entry that a person has chosen."""
        self._turn_to(mark)
        meaning = self._meaning(text, record)
        if link:
            work = self._by_id.get(link)
            meaning = Meaning(meaning.form, work, None if work else WORK_REMOVED)
        if meaning.work and meaning.work.removed:
            return Meaning(meaning.form) if is_full(record) else meaning._replace(doubt=WORK_REMOVED)
        return meaning

    def _meaning(self, text: str, record: Record) -> Meaning:
        form = read_form(text, self._lexicon)
        # After a book's imprint, a note's number is one of that book's own.
        points_back = form.note and not ("title" in record and "publisher-place" in record)
        full = is_full(record) and any(map(YEAR.match, form.words)) and not points_back
        if not form.words and (form.same_work or form.cited_before) and not form.note:
            return self._same_again(form, record)
        if not text or (self._previous and stands_in_the_same(record, self._previous.reference.record)):
            return Meaning(form)
        if not (form.same_work or form.cited_before) and (printed := self._by_its_volume(form, record)):
            return printed
        if form.same_author and self._previous is None:
            return Meaning(form, doubt=NO_WORK)
        if found := self._same_as(text, form, record) if full else self._fitting(form, record):
            return _one_of(form, found)
        if "author" in record and "title" in record and (inner := container_form(text, self._lexicon)):
            books = self._fitting(inner, record) if inner.words or not inner.same_work else self._last()
            if len(set(books)) == 1 and (book := books[0]) and not book.vague:
                return Meaning(form._replace(locator=inner.locator), book=book)
            if chapter := self._chapter_in(inner):
                return Meaning(form._replace(locator=inner.locator), book=chapter)
            if names_only_editors(inner) and "issued" not in record:
                return Meaning(form, doubt=NO_WORK)
        last = _one_of(form, self._last()).work if form.same_work and len(form.words) > 2 else None
        if last and not last.vague and "editor" in last.reference.record:  # "Ben Roe, Neaps, ibid., 12-30"
            return Meaning(form, book=last)
        return Meaning(form, doubt=None if full or not says_too_little(form, record) else NO_WORK)

    def add(self, reference: Reference, meaning: Meaning | None = None) -> None:
        form, work, doubt, _ = meaning or Meaning(read_form(reference.text, self._lexicon))
        if work is None and doubt != SEVERAL_WORKS and (form.words or not doubt) and not reference.failure:
            work = self._new(reference, form, vague=doubt is not None)
        if work and "id" in reference.record:
            if len(self._by_id) > limits.WORKS_REMEMBERED:
                self._by_id.clear()
            self._by_id[reference.record["id"]] = work
        if meaning:
            self._here.append(work)
            self._previous, self._locator = work, reference.record.get("locator") or reference.record.get("section", "")

    def recall(self, reference: Reference) -> Meaning:
        """The meaning that a citation's link and doubts show it to have had. Nothing is searched."""
        self._turn_to(reference.footnote or "")
        form = read_form(reference.text, self._lexicon)
        if reference.repeats:
            work = self._by_id.get(reference.repeats)
            return Meaning(form, work, None if work and not work.removed else WORK_REMOVED)
        return Meaning(form, doubt=next((each for each in reference.doubts if each.code in _UNLINKED), None))

    def sought(self, text: str, record: Record) -> set[Key]:
        """The keys under which `meaning` may look for a citation's work, unless it goes by the citations before it."""
        forms = [*filter(None, (read_form(text, self._lexicon), container_form(text, self._lexicon)))]
        keys = [*(self._key(form.words) for form in forms), *(form.note for form in forms), volume_of(record)]
        return {*filter(None, keys), *_family_words(record)}

    def offered(self, reference: Reference) -> set[Key]:
        """The keys under which a citation's work may be found. For a repeat, that is only the mark of its note."""
        keys: list[Key | None] = [reference.footnote]
        if not reference.repeats:
            form = read_form(reference.text, self._lexicon)
            keys += [*self._index_words(self._work(reference, form, vague=False), form), volume_of(reference.record)]
        return {*filter(None, keys)}

    def _chapter_in(self, book: Form) -> Work | None:
        """A book may have been cited only with another of its chapters, in the note that `in Quill (n 4)` names."""
        for work in filter(None, self._by_note.get(book.note or "", ())):
            record = work.reference.record
            editors = {word for name in record.get("editor", ()) for word in _name_words(name)[0]}
            if "container-title" in record and not work.vague and book.words and editors.issuperset(book.words):
                return work
        return None

    def _last(self) -> list[Work | None]:
        return self._here[-1:] or self._before

    def _same_again(self, form: Form, record: Record) -> Meaning:
        """The meaning of "ibid.". With no page it has the page before, and with another section it is another law."""
        meaning = _one_of(form._replace(locator=form.locator or self._locator), self._last())
        code = meaning.work.reference.record if meaning.work else {}
        if "section" in code and "title" not in code and "section" in record and start_of(record) != start_of(code):
            return Meaning(form)
        return meaning

    def _by_its_volume(self, form: Form, record: Record) -> Meaning | None:
        """The meaning of a citation that gives a volume and its first page there, or a volume of cases alone."""
        if (volume := volume_of(record)) is None:
            return None
        works = self._by_volume.get(volume, ())
        form = form._replace(locator=record.get("section") or record.get("locator", ""))
        if place := start_of(record):
            work = next((work for work in works if start_of(work.reference.record) == place), None)
            is_law = record["type"] in _LAW and not {"volume", "authority", "section"}.isdisjoint(record)
            return Meaning(form, work) if work or is_law else None
        named = [work for work in works if in_order(words_of(record.get("title", "")), work.words)]
        return _one_of(form, named) if "volume" in record and (named or "title" not in record) else None

    def _turn_to(self, mark: str) -> None:
        """Begin a note. If the one before gave no citation, one may have been missed, so "ibid." has no work."""
        if mark == self._mark:
            return
        last = self._mark or ""
        skips = mark.isdecimal() and last.isdecimal() and mark not in ("1", str(int(last) + 1))
        self._before, self._here, self._mark = [] if skips else self._here, [], mark
        self._by_note[mark] = self._here

    def _key(self, words: Sequence[str]) -> str:
        """The word under which works are looked up: the first that is no function word or particle."""
        return next(filterfalse(self._slight.__contains__, words), words[0]) if words else ""

    def _new(self, reference: Reference, form: Form, vague: bool) -> Work:
        if (count := self._count + 1) > limits.WORKS_REMEMBERED:
            count, self._by_word, self._by_volume, self._by_note = 1, {}, {}, {}
        self._count, work = count, self._work(reference, form, vague)
        for word in self._index_words(work, form):
            if word not in self._by_word:
                self._by_word[word] = deque(maxlen=_RIVALS)
            self._by_word[word].append(work)
        if not vague and (volume := volume_of(reference.record)):
            self._by_volume.setdefault(volume, deque(maxlen=_RIVALS)).append(work)
        return work

    def _index_words(self, work: Work, form: Form) -> set[str]:
        return {*work.first_name, *work.title[:6], self._key(work.alias), self._key(form.words)} - {""}

    def _work(self, reference: Reference, form: Form, vague: bool) -> Work:
        record, text = reference.record, reference.text
        names = [_name_words(name) for name in creators_of(record)]
        title = record.get("title", "")
        title_words, main_title = words_of(title), _SUBTITLE.split(title, maxsplit=1)[0]
        opening = self._end_of_name.split(_FIRST_NAME.findall(text)[0], maxsplit=1)[0]
        return Work(
            reference,
            (*(word for whole, _ in names for word in whole if word not in form.words), *form.words),
            frozenset([*words_of(opening)[:5], *(names[0][0] if names else ())]),
            [frozenset(family) for _, family in names],
            title_words,
            title_words if main_title == title else words_of(main_title),
            () if self._alias_words.isdisjoint(form.words) else self._alias(text),
            vague,
        )

    def _alias(self, text: str) -> tuple[str, ...]:
        """The name that a citation gives its work, as in `[hereinafter Report]`."""
        cue = self._alias_cues.search(text)
        return words_of(re.split(r"[)\]]", text[cue.end :])[0]) if cue else ()

    def _same_as(self, text: str, form: Form, record: Record) -> list[Work]:
        """The work of a full citation, in the same words or, as a list and its notes differ, in others.

        Only the works that begin with its first word or name, and have most of its title or text, are compared.
        """
        keys = {self._key(form.words), *_family_words(record)}
        words = set(words_of(record["title"]) if "title" in record else form.words)
        rivals = [
            work
            for work in dict.fromkeys(work for key in sorted(keys) for work in self._by_word.get(key, ()))
            if 2 * len(words.intersection(work.words)) >= min(len(words), 2 * len(work.title) or len(words))
            and not (work.removed or work.vague)  # a short form has too little to stand for a full citation
        ]
        if not rivals:
            return []
        if repeated := [work for work in rivals if of_the_work(work.reference.record) == of_the_work(record)]:
            return repeated[:1]
        cited = Profile(record, text)
        chances = likelihoods((cited, work.profile) for work in rivals)
        return [rivals[chances.index(max(chances))]] if max(chances) >= SAME else []

    def _fitting(self, form: Form, record: Record) -> Sequence[Work | None]:
        words = form.words
        if form.same_author and self._previous and self._previous.families:
            words = (*sorted(self._previous.families[0]), *words)
        noted = self._before if form.note == LAST_NOTE else self._by_note.get(form.note or "", [])
        if not words:
            return noted if form.note else []
        key = self._key(words)
        found = [work for work in self._by_word.get(key, ()) if self._fits(work, words, form, key)]
        if form.note:
            found = [work for work in found if work in noted] or [
                work for work in found if _is_misnumbered(work, words, form.note)
            ]
        for preferred in self._preferences(words, form, key) if found[1:] else ():
            found = list(filter(preferred, found)) or found
        return found

    def _fits(self, work: Work, words: Sequence[str], form: Form, key: str) -> bool:
        record = work.reference.record
        if words == work.alias:
            return True
        named = key in work.first_name
        if not named and "author" in record and not form.note and (len(words) < 2 or not {*words} <= {*work.title}):
            return False
        rest = [word for word in words if word not in work.first_name and not any(word in f for f in work.families)]
        years = [word for word in rest if YEAR.match(word)]
        if len(rest) == len(years) == 1 and (dated := _years(record)) and years[0][:4] not in dated:
            return False
        if form.initial and named and _initial(record) not in ("", form.initial):
            others = work.first_name.difference(words)  # "Quill Ada" may have been read the wrong way round
            if not any(word.startswith(form.initial) for word in others):
                return False
        if "title" not in record and not (form.cited_before or len(rest) == len(years) or _has_page(work, form)):
            return False
        return _has_years(work, years) and in_order([word for word in rest if word not in years], work.words)

    def _preferences(self, words: Sequence[str], form: Form, key: str) -> list[Callable[[Work], bool]]:
        """Tests that choose among the works that fit, the surest first. None prefers a recent or a much-cited work."""

        def rest(work: Work) -> tuple[str, ...]:
            names = work.first_name.union(*work.families) if work.families else frozenset()
            return tuple(word for word in words if word not in names and word not in self._slight)

        def weighty(title: Iterable[str]) -> tuple[str, ...]:
            return tuple(word for word in title if word not in self._slight)

        def has_its_names(work: Work) -> bool:
            shortened = len(work.families) > 2 or "et-al" in work.reference.record.get("custom", ())
            return shortened if form.others else all(not family.isdisjoint(words) for family in work.families)

        return [
            lambda work: not work.vague,
            lambda work: words == work.alias,
            lambda work: form.note is not None and work.reference.footnote == form.note,
            lambda work: form.same_work and work is self._previous,
            lambda work: key in work.first_name,
            has_its_names,
            lambda work: _may_hold(work, form.locator),
            # Law reviews set a book's author in capitals and an article's not, and keep that in the short form.
            lambda work: form.note is not None and form.named in work.reference.text,
            lambda work: bool(rest(work)) and rest(work) in (weighty(work.title), weighty(work.main_title)),
            lambda work: bool(rest(work)) and weighty(work.title)[: len(rest(work))] == rest(work),
            lambda work: not work.removed,
        ]


def _one_of(form: Form, works: Sequence[Work | None]) -> Meaning:
    if len(set(works)) > 1:
        return Meaning(form, doubt=SEVERAL_WORKS)
    return Meaning(form, works[0]) if works and works[0] else Meaning(form, doubt=NO_WORK)


def _is_misnumbered(work: Work, words: Sequence[str], note: str) -> bool:
    """Whether a form means this work though it names another note: it has more than a name, or is only a little out.

    Numbers that were typed by hand fall behind when notes are added or removed.
    """
    mark = work.reference.footnote or ""
    is_near = note.isdecimal() and mark.isdecimal() and abs(int(note) - int(mark[:9])) <= _NOTES_ADRIFT
    return (is_near and not work.vague) or not set(words) <= work.first_name.union(*work.families)


def _has_page(work: Work, form: Form) -> bool:
    """Whether the form gives the work's page, which alone tells an untitled article from another by its author."""
    page = words_of(form.locator)[:1]
    return not page or "page" not in work.reference.record or page[0] in words_of(work.reference.text)


def _may_hold(work: Work, locator: str) -> bool:
    """Whether the page cited can be one of the work's. Only a range of pages rules it out."""
    own, cited = _PAGE_RANGE.fullmatch(work.reference.record.get("page", "")), _FIRST_PAGE.match(locator)
    return not (own and cited) or int(own[1]) <= int(cited[0]) <= int(full_range_end(own[1], own[2]))


def _has_years(work: Work, years: Iterable[str]) -> bool:
    return all(any(word.startswith(year) for word in work.words) for year in years)


def _name_words(name: dict[str, str]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """All of a name's words, and those of its family name."""
    family = words_of(name.get("family") or name.get("literal", ""))
    return (*words_of(name.get("given", "")), *words_of(name.get("non-dropping-particle", "")), *family), family


def _family_words(record: Record) -> tuple[str, ...]:
    return _name_words(record["author"][0])[1] if "author" in record else ()


def _initial(record: Record) -> str:
    return initial_of(record["author"][0].get("given", "")) if "author" in record else ""


def _years(record: Record) -> set[str]:
    dates = (record.get(name, {}).get("date-parts", ()) for name in ("issued", "original-date"))
    return {str(end[0]) for ends in dates for end in ends}
