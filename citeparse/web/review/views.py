"""A project as the page needs it: each entry's words and fields as plain texts, so that it knows nothing of CSL."""

from typing import Any

from citeparse.formats.variables import text_of, variables_of
from citeparse.reading.document import Box
from citeparse.records.variables import NAME_VARIABLES
from citeparse.reference import Record
from citeparse.web.review.items import Item, changed_variables, from_json
from citeparse.web.review.pictures import surroundings
from citeparse.web.review.store import Row, Source
from citeparse.web.review.values import typed_name
from citeparse.web.review.wording import question_in, reworded
from citeparse.web.review.words import Words


def source_view(source: Source, progress: tuple[int, int] | None) -> dict[str, Any]:
    view = {name: getattr(source, name) for name in ("id", "name", "digest", "state")}
    return view | {
        "messages": list(map(reworded, source.messages)),
        "progress": progress,
        "failure": question_in(source.messages[-1]) if source.state == "failed" else None,
    }


def entry_view(row: Row) -> dict[str, Any]:
    if row.item is None:
        return {"id": row.id, "gone": True}
    item = from_json(row.id, row.source, row.position, row.item)
    found, place, words = item.analysis, item.entry.place, Words(item.entry.text)
    variables = variables_of(found.record)
    return {
        "id": item.id,
        "source": item.source,
        "position": item.position,
        "line": place.line,
        "page": place.page,
        "footnote": place.footnote,
        "pictures": list(map(_picture_view, place.boxes)),
        "words": words.texts(),
        "labels": words.labels(found.spans),
        "fields": _texts(found.record),
        "names": {name: list(map(typed_name, variables[name])) for name in variables.keys() & NAME_VARIABLES},
        "shortened": variables.get("et-al", []),
        "edited": list(item.edits),
        "confidence": found.confidence,
        "doubts": [doubt._asdict() for doubt in found.doubts],
        "error": found.error,
        "doubtful": item.doubtful,
        "relabelled": item.relabelled,
        "work": item.work,
        "short": found.link is not None,
        "linked": item.linked,
        "checked": item.checked,
        "removed": item.removed,
        "before": _before_learning(item),
    }


def _picture_view(box: Box) -> dict[str, Any]:
    shown = surroundings(box)
    return {"box": box._asdict(), "width": shown.right - shown.left, "height": shown.bottom - shown.top}


def _texts(record: Record) -> dict[str, str]:
    return {name: text_of(value) for name, value in variables_of(record).items() if name != "et-al"}


def _before_learning(item: Item) -> dict[str, str] | None:
    """The former texts of the variables that learning changed."""
    if not item.earlier or item.settled or (item.work and item.earlier.link == item.analysis.link):
        return None
    former = _texts(item.earlier.record)
    changed = changed_variables(item.earlier.record, item.analysis.record)
    return {name: former.get(name, "") for name in changed if name != "et-al"} or None
