"""A project as the page needs it: each entry's words and fields as plain texts, so that it knows nothing of CSL."""

from typing import Any

from citeparse.bibliography.resolve import UNLINKED
from citeparse.formats.variables import variables_of
from citeparse.messages import Notice
from citeparse.records.variables import NAME_VARIABLES
from citeparse.reference import Box, Doubt
from citeparse.web.review.items import Item, changed_variables
from citeparse.web.review.pictures import surroundings
from citeparse.web.review.store import Row, Source
from citeparse.web.review.values import texts_of, typed_name
from citeparse.web.review.words import Words

_NEEDS_OCR = ("pages-scanned", "pages-illegible", "pdf-without-text")


def source_view(source: Source, progress: tuple[int, int] | None) -> dict[str, Any]:
    view: dict[str, Any] = {name: getattr(source, name) for name in ("id", "name", "state")}
    if source.state == "removed":
        return view
    notices = source.notices[:-1] if source.state == "failed" else source.notices
    return view | {
        "digest": source.digest,
        "options": source.options,
        "losses": [notice.words("page") for notice in notices if notice.lost],
        "messages": [notice.words("page") for notice in notices if not notice.lost],
        "scanned": any(map(_needs_ocr, source.notices)),
        "progress": progress,
        "failure": question_of(source.notices[-1]) if source.state == "failed" else None,
    }


def _needs_ocr(notice: Notice) -> bool:
    causes = (each for value in notice.values.values() for each in (value if isinstance(value, list) else [value]))
    return notice.code in _NEEDS_OCR or any(isinstance(each, Notice) and _needs_ocr(each) for each in causes)


def question_of(failure: Notice) -> dict[str, Any]:
    """Why a file was not read, with the reading option that would help and its choices, if there is one."""
    values, question = failure.values, {"message": failure.words("page")}
    if values.get("columns"):
        return question | {"option": "column", "choices": values["columns"]}
    if failure.code in ("marked-encoding", "wrong-encoding"):
        return question | {"option": "encoding", "choices": [values["suggested"]]}
    if "split" in values:
        return question | {"option": "split", "choices": [values["split"]]}
    return question


def entry_view(row: Row) -> dict[str, Any]:
    if row.item is None:
        return {"id": row.id, "gone": True}
    item = row.parsed()
    reference, review, words = item.reference, item.review, Words(item.reference.text)
    variables = variables_of(reference.record)
    return {
        "id": item.id,
        "source": item.source,
        "position": item.position,
        "line": reference.line,
        "listed": reference.listed,
        "parsed": bool(reference.spans),
        "page": reference.page,
        "footnote": reference.footnote,
        "pictures": list(map(_picture_view, reference.boxes)),
        "words": words.texts(),
        "labels": words.labels(reference.spans),
        "fields": texts_of(reference.record),
        "names": {name: list(map(typed_name, variables[name])) for name in variables.keys() & NAME_VARIABLES},
        "shortened": variables.get("et-al", []),
        "edited": list(review.edits),
        "confidence": reference.confidence,
        "doubts": [] if item.work else list(map(_doubt_view, reference.doubts)),
        "error": reference.failure and reference.failure.words("page"),
        "doubtful": item.doubtful,
        "relabelled": item.relabelled,
        "work": item.work,
        "short": bool(item.work) or any(doubt.code in UNLINKED for doubt in reference.doubts),
        "declined": item.declined,
        "mergedInto": item.merged_into,
        "distinctFrom": item.distinct_from,
        "linked": review.link is not None,
        "checked": review.checked,
        "removed": review.removed,
        "before": _before_learning(item),
    }


def _doubt_view(doubt: Doubt) -> dict[str, Any]:
    return {"field": doubt.field, "code": doubt.code, "reason": doubt.words("page")}


def _picture_view(box: Box) -> dict[str, Any]:
    shown = surroundings(box)
    return {"box": box._asdict(), "width": shown.right - shown.left, "height": shown.bottom - shown.top}


def _before_learning(item: Item) -> dict[str, str] | None:
    """The former texts of the variables that learning changed."""
    if not item.earlier or item.settled or (item.work and item.earlier.repeats == item.reference.repeats):
        return None
    former = texts_of(item.earlier.record)
    changed = changed_variables(item.earlier.record, item.reference.record)
    return {name: former.get(name, "") for name in changed if name != "et-al"} or None
