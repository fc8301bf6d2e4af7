"""The JSON in which a project keeps an entry or a notice. What is absent, false or empty is left out."""

from typing import Any

import orjson

from citeparse.bibliography.resolve import before_resolving
from citeparse.document import Document, Line, Link
from citeparse.messages import Notice
from citeparse.parsing.corrections.doubts import stored_doubt
from citeparse.reference import OWN_WORK, Box, Doubt, Parse, Reference, Review, Span
from citeparse.web.review.items import Earlier, Item

_PLAIN = ("text", "line", "page", "footnote", "row", "key", "listed", "confidence", "depends_on", "position",
          "linked_doi")  # fmt: skip
_DECIDED = ("relabelled", "declined", "merged_into")


def to_json(item: Item) -> str:
    """All but the id, source and position. Other entries are named by their ids."""
    reference, parse = item.reference, item.parse
    record = {name: value for name, value in reference.record.items() if name != "id"}
    stored = {
        name: getattr(reference, name)
        for name in (*_PLAIN, "anchors", "boxes", "italics", "title_block", "doubts", "repeats")
    }
    stored |= {"parse": parse._asdict(), "record": None if record == parse.record else record}
    stored |= {"percents": reference.percents, **item.review._asdict()}
    stored |= {name: getattr(item, name) or None for name in (*_DECIDED, "distinct_from")}
    if item.earlier:
        stored["earlier"] = item.earlier._asdict() | {"parse": item.earlier.parse._asdict()}
    return dumps({name: value for name, value in stored.items() if value is not None and value is not False})


def from_json(id: int, source: int, position: int, text: str) -> Item:
    stored = orjson.loads(text)
    if "parse" not in stored:
        stored = orjson.loads(dumps(_of_format_1(stored)))
    parse, block, earlier = _parse(stored["parse"]), stored.get("title_block"), stored.get("earlier")
    review = Review(**{name: stored[name] for name in Review._fields if name in stored})
    reference = Reference(
        **{name: stored[name] for name in _PLAIN if name in stored},
        spans=parse.spans,
        record={"id": str(id), **stored.get("record", parse.record)},
        repeats=stored.get("repeats"),
        doubts=_doubts(stored["doubts"]),
        failure=None if review.checked else parse.failure,
        anchors=tuple(stored.get("anchors", ())),
        boxes=tuple(Box(*box) for box in stored["boxes"]),
        italics=tuple((start, end) for start, end in stored.get("italics", ())),
        title_block=block and (block[0], block[1]),
        parse=parse,
        review=None if review == Review() else review,
        percents=bytes(stored["percents"]),
    )
    earlier = earlier and Earlier(_parse(earlier["parse"]), earlier["record"], earlier["repeats"])
    decided = {name: stored[name] for name in _DECIDED if name in stored}
    distinct_from = tuple(stored.get("distinct_from", ()))
    return Item(id, source, position, reference, earlier=earlier, distinct_from=distinct_from, **decided)


def document_to_json(document: Document) -> dict[str, Any]:
    """What checking and converting need of a manuscript beside its entries."""
    return {"body": document.body, "records": document.records}


def document_from_json(stored: dict[str, Any]) -> Document:
    body = []
    for values in stored["body"]:
        line = Line(**values)
        line.box = line.box and Box(*line.box)
        line.italics, line.raised = (tuple((start, end) for start, end in each) for each in (line.italics, line.raised))
        line.links = tuple(Link(a, b, to, place and Box(*place), tuple(keys)) for a, b, to, place, keys in line.links)
        body.append(line)
    return Document(None, [], body, stored["records"])


def dumps(value: Any) -> str:
    return orjson.dumps(value, default=_plain).decode()


def notice_from(stored: dict[str, Any] | str) -> Notice:
    """Format 1 kept the sentence."""
    if isinstance(stored, str):
        return Notice("verbatim", text=stored)
    notice = Notice(stored["code"], **{name: _value(value) for name, value in stored["values"].items()})
    notice.places = tuple(stored.get("places", ()))
    return notice


def _value(stored: Any) -> Any:
    """A notice's value may be another notice, or a list of them."""
    if isinstance(stored, list):
        return list(map(_value, stored))
    is_notice = isinstance(stored, dict) and "code" in stored and isinstance(stored.get("values"), dict)
    return notice_from(stored) if is_notice else stored


def _plain(value: Any) -> Any:
    if isinstance(value, Notice):
        return {"code": value.code, "values": value.values} | ({"places": value.places} if value.places else {})
    return list(value) if isinstance(value, tuple | bytes) else str(value)


def _doubts(stored: list[dict[str, Any]]) -> tuple[Doubt, ...]:
    return tuple(Doubt(doubt["code"], **doubt["values"]) for doubt in stored)


def _parse(stored: dict[str, Any]) -> Parse:
    spans, failure = [Span(*span) for span in stored["spans"]], stored["failure"] and notice_from(stored["failure"])
    doubts, percents = _doubts(stored["doubts"]), bytes(stored["percents"])
    return Parse(spans, stored["record"], stored["confidence"], failure, doubts, percents)


def _of_format_1(stored: dict[str, Any]) -> dict[str, Any]:
    """It kept an entry's own doubts together with those from its list, and a link whether or not a person chose it."""

    def analysis(old: dict[str, Any]) -> dict[str, Any]:
        doubts, failure = tuple(stored_doubt(*doubt) for doubt in old["doubts"]), old.get("error")
        own = old.get("own") or old["record"]
        parse = Parse(old["spans"], own, old["confidence"], failure and notice_from(failure), doubts, old["percents"])
        work, _, broken = old.get("link") or (None, "", False)
        repeats = str(work) if work and not broken else None
        return {
            "parse": before_resolving(parse)._asdict(),
            "record": old["record"],
            "repeats": repeats,
            "doubts": doubts,
        }

    work = (stored.get("link") or [None])[0]
    link = (str(work) if work else OWN_WORK) if stored.get("linked") else None
    upgraded = stored | analysis(stored) | {"link": link, "listed": stored.get("citable", False)}
    if stored.get("checked"):
        upgraded |= {"confidence": 1.0, "doubts": (), "percents": ()}
    return upgraded | {"earlier": stored.get("earlier") and analysis(stored["earlier"])}
