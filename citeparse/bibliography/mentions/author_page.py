"""Citations by name and page, as the MLA has them: "(Voss 45; Quill, Tides 3–4)", and "Voss disagrees (45)"."""

import re
from collections.abc import Iterator

from citeparse.bibliography.identity.folding import squash
from citeparse.bibliography.mentions.authors import WORD, AuthorIndex, Names
from citeparse.bibliography.mentions.callouts import CitedItem, Marker
from citeparse.bibliography.mentions.cues import Cues
from citeparse.bibliography.mentions.name_runs import ONE_NAME, TWO_NAMES, name_runs
from citeparse.bibliography.mentions.running_text import RunningText
from citeparse.bibliography.mentions.targets import Targets
from citeparse.reference import Reference

_BRACKETS = re.compile(r"\(([^()\n]{1,300})\)")
_PAGES = re.compile(r"(?:\A|,? )(\d{1,3}(?:-+\d{1,3})?(?:, \d{1,3}(?:-+\d{1,3})?)*)\Z")


class AuthorPageFinder:
    def __init__(self, text: RunningText, targets: Targets, cues: Cues) -> None:
        self._text, self._cues, self._index = text, cues, AuthorIndex(targets.entries, cues)

    def markers(self) -> Iterator[Marker]:
        for found in _BRACKETS.finditer(self._text.text):
            if pages := _PAGES.fullmatch(found[1]):
                if item := self._named_before(found.start(), pages[1]):
                    yield Marker(*found.span(), "author-page", [item], narrative=True)
            elif len(items := [*filter(None, map(self._item, found[1].split(";")))]) == found[1].count(";") + 1:
                yield Marker(*found.span(), "author-page", items)

    def _item(self, text: str) -> CitedItem | None:
        """A title after the names tells one author's works apart."""
        pages = _PAGES.search(text := text.strip())
        words, locator = (text[: pages.start()], pages[1]) if pages else (text, "")
        names, _, title = words.rpartition(", ")
        for named, titled in ((names, title), (words, "")):
            for run in name_runs(named.strip('“”"'), self._cues):
                if not self._cues.is_prefix(prefix := named[: run.start].strip()):
                    continue
                entries = _with_title(self._index.named(run.names), titled)
                is_person = ONE_NAME.fullmatch(run.shape) or TWO_NAMES.fullmatch(run.shape)
                if entries or (is_person and not titled and (run.names.others or locator) and not named.isupper()):
                    return CitedItem(words[run.start :], entries, prefix=prefix, locator=locator)
        return None

    def _named_before(self, offset: int, pages: str) -> CitedItem | None:
        start = self._text.sentence_start(offset)
        for word in reversed(WORD.findall(self._text.text, start, offset)):
            if word[0].isupper() and (entries := self._index.named(Names([squash(word)], others=False))):
                return CitedItem(word, tuple(entries), locator=pages)
        return None


def _with_title(entries: list[Reference], title: str) -> tuple[Reference, ...]:
    return tuple(entry for entry in entries if squash(title) in squash(entry.record.get("title", "")))
