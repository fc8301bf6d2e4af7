"""Finishing the citations of a document's notes: each is a new work, or repeats one, or is in doubt."""

from copy import deepcopy

from citeparse.lexicon import Lexicon
from citeparse.parsing.batch import Parse
from citeparse.records.pinpoints import as_cited
from citeparse.records.works import Meaning, Works
from citeparse.reference import Record, Reference


class Citations:
    """Those of one file. For each, call `explained` and then `add`; for an entry of the file's list, only `add`."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon, self._works = lexicon, Works(lexicon)
        self.add = self._works.add

    def explained(self, text: str, parse: Parse, mark: str) -> tuple[Parse, Meaning]:
        """The parse in the light of those before. One that repeats a work has that work's record, and its doubts."""
        record = as_cited(text, parse.record, self._lexicon)
        meaning = self._works.meaning("" if parse.error else text, record, mark)
        if meaning.work is None:
            return parse._replace(record=record), meaning
        first = meaning.work.reference
        own_pages = meaning.form.locator.split("-")[0] == first.record.get("page", "").split("-")[0]
        in_full = own_pages and "issued" in record and "container-title" in record
        record = repeated(first, record.get("locator") if in_full else meaning.form.locator)
        known = {"confidence": first.confidence, "doubts": first.doubts, "percents": first.percents}
        return parse._replace(record=record, **known), meaning  # type: ignore[arg-type]


def repeated(work: Reference, locator: str | None) -> Record:
    """The record of a citation that repeats this work, as yet without an id."""
    own = ("id", "locator", "citation-number")
    record = {name: deepcopy(value) for name, value in work.record.items() if name not in own}
    return record | {"locator": locator} if locator else record
