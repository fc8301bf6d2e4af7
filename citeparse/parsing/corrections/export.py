"""From corrected lines to references: changed spans give a new record, and what was edited by hand is kept."""

import re
from collections.abc import Callable, Iterable, Iterator
from copy import copy
from dataclasses import replace
from itertools import islice

from citeparse.parsing.batch import BatchParser, Parse, failure
from citeparse.parsing.citations import repeated, took_its_book, unresolved
from citeparse.parsing.confidence import lowered
from citeparse.parsing.corrections.lines import Filed
from citeparse.parsing.corrections.verdicts import Change, Origin, Verdict, differences, judge
from citeparse.reading.kinds import kind_by_ending
from citeparse.records.keys import stem_of
from citeparse.records.pinpoints import as_cited
from citeparse.records.sequence import Bibliography
from citeparse.records.works import NO_WORK, SEVERAL_WORKS
from citeparse.reference import Record, Reference
from citeparse.text.cleaning import clean

_BATCH = 1_000
_CHECKED = 1.0  # the confidence of a line that a person has corrected


def apply_corrections(
    lines: Iterable[Filed], parser: BatchParser, changed: Callable[[int, Change], None]
) -> Iterator[Reference]:
    """One reference for each line, in order. `changed` is told the number of each line that was changed, and how."""
    lists, before = _Lists(), None
    corrected: dict[str, Reference] = {}  # by id, for the short forms that repeat them
    for (number, reference), parse, origin in _parsed_again(iter(lines), parser):
        if not before or reference.row is not None or reference.file != before.file or reference.line < before.line:
            lists = _Lists()
        before = reference
        built = parser.builder.build(reference.text, reference.spans)
        if reference.repeats is not None:
            yield lists.add_repeat(reference, corrected.get(reference.repeats))
            continue
        if reference.footnote is not None:
            if reference.spans == parse.spans and took_its_book(reference, parse.record, parser.builder.lexicon):
                yield lists.add_repeat(reference, None)
                continue
            built = as_cited(reference.text, built, parser.builder.lexicon)
            parse = parse._replace(record=as_cited(reference.text, parse.record, parser.builder.lexicon))
            if not {NO_WORK, SEVERAL_WORKS}.isdisjoint(reference.doubts):
                lists, bare = _Lists(), unresolved(reference.text, parse.record, parser.builder.lexicon)
                built, parse = bare if reference.spans == parse.spans else built, parse._replace(record=bare)
        change, record = lists.add(reference, built, parse, origin)
        if change != "none":
            changed(number, change)
        if change in ("spans", "record", "both"):
            reference = replace(reference, confidence=_CHECKED, error=None, doubts=(), percents=b"")
        key = reference.record.get("id") if kind_by_ending(reference.file or "") == "latex" else None
        key = key if reference.footnote is None else None
        reference = replace(reference, record=_with_id(record, reference.record), key=key)
        if change != "none" and "id" in before.record:
            corrected[before.record["id"]] = reference
        yield reference


def _parsed_again(lines: Iterator[Filed], parser: BatchParser) -> Iterator[tuple[Filed, Parse, Origin]]:
    """Each line, the model's parse of its text, and what made the line.

    The confidence shows that, as no two models agree on it in most lines. The first release wrote no `file`.
    """
    while batch := list(islice(lines, _BATCH)):
        references = [filed.reference for filed in batch]
        parses = parser(["" if each.error else clean(each.text) for each in references])
        agree = [
            each.confidence in (parse.confidence, lowered(parse.confidence))
            for each, parse in zip(references, parses, strict=True)
        ]
        telling = [same for each, same in zip(references, agree, strict=True) if _is_telling(each)]
        same_model = 2 * sum(telling) > len(telling)
        for filed, parse, same in zip(batch, parses, agree, strict=True):
            recent = filed.reference.file is not None
            # LaTeX's markup may have corrected the model's spans, and is not in the line.
            same &= filed.reference.spans == parse.spans or kind_by_ending(filed.reference.file or "") != "latex"
            if not (same_model if telling else recent):
                yield filed, parse, "unknown"
            else:
                yield filed, parse, "this parser" if same and recent else "this model"


def _is_telling(reference: Reference) -> bool:
    """A short form has its work's confidence."""
    return 0 < reference.confidence < _CHECKED and reference.repeats is None


class _Lists:
    """One bibliography in four versions: as filed, as its spans give it, as the model parses it, and as corrected.

    "Ibid." or a dash was resolved against one of the first three, and now is against the last. If none of them explains
    what it took over, the line above has been removed or moved, and those values stay as if they were edited by hand.
    """

    def __init__(self) -> None:
        self._filed, self._built, self._parsed, self._corrected = (Bibliography() for _ in range(4))

    def add_repeat(self, reference: Reference, corrected: Reference | None) -> Reference:
        """A short form stays as it is filed, unless the entry that it repeats was corrected."""
        for past in (self._filed, self._built, self._parsed):
            past.add(reference.record)
        if corrected:
            record = _with_id(repeated(corrected, reference.record.get("locator")), reference.record)
            reference = replace(reference, record=record, confidence=corrected.confidence, doubts=corrected.doubts)
            reference = replace(reference, percents=corrected.percents)
        self._corrected.add(reference.record)
        return reference

    def add(self, reference: Reference, built: Record, parse: Parse, origin: Origin) -> tuple[Change, Record]:
        filed, repeats = reference.record, "repeat" in built.get("custom", ())
        failed = failure(reference.text, "")
        pasts = (self._filed, self._built, self._parsed, Bibliography())
        pairs = [(copy(past).add(built), copy(past).add(parse.record)) for past in pasts]
        from_spans, from_model = min(pairs, key=lambda pair: min(len(differences(filed, each)) for each in pair))
        if not filed:
            verdict = Verdict("spans", {})
        elif not reference.spans or (reference.error and reference.spans == failed.spans):
            mended = reference.error and differences(filed, failed.record)
            verdict = Verdict("record" if mended else "none", differences(filed, copy(self._corrected).add(built)))
        elif reference.error and not differences(filed, failed.record):
            verdict = Verdict("spans", {})
        else:
            same_spans = reference.spans == parse.spans
            verdict = judge(reference.text, filed, from_spans, from_model, same_spans, origin)
        if repeats and verdict.change == "record":
            verdict = verdict._replace(change="maybe record")
        self._filed.add(filed or built)
        self._built.add(built)
        self._parsed.add(parse.record)
        if verdict.edits:
            edited = copy(self._corrected).add(built) | verdict.edits
            built = {name: value for name, value in edited.items() if value is not None}
        return verdict.change, self._corrected.add(built)


def _with_id(record: Record, filed: Record) -> Record:
    """The filed id, since it may be cited already. One that only says that no name was found is given the name."""
    found = {name: value for name, value in record.items() if name != "id"}
    if "id" not in filed:
        return found
    nameless = re.fullmatch(r"ref\d*(-\d+)", filed["id"]) if differences(found, filed) else None
    # The filed order of the variables is kept, so that an unchanged line is written as it was read.
    key = f"{stem_of(found)}{nameless[1]}" if nameless else filed["id"]
    return {"id": key} | {name: found[name] for name in filed if name in found} | found
