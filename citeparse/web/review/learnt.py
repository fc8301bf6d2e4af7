"""What learning takes from a project, what it does to it, and how that is taken back.

The setting `lesson` names the learnt model and holds the lesson before it. An entry on which nobody has had a say is
what the lesson in force makes of it, whatever came before: it keeps its `earlier` parse, by the server's own model.
"""

from collections import ChainMap
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from citeparse.bibliography.house_style import HouseStyle
from citeparse.lexicon import Lexicon
from citeparse.reference import DOUBTFUL, Parse, Reference, Span, Tag
from citeparse.web.review import history
from citeparse.web.review.dependents import open_ids, resolved
from citeparse.web.review.items import Earlier, Item
from citeparse.web.review.models import Lesson, Model, Models, Move
from citeparse.web.review.store import Row, Store
from citeparse.web.review.words import Words


def examples(store: Store, tags: Sequence[Tag]) -> Iterator[tuple[int, Reference]]:
    """With its source, each entry that was checked or relabelled.

    The words of a field that was typed over may be labelled wrongly, so they have no span.
    """
    variables = {tag.name: tag.csl for tag in tags}
    for source, items in store.lists():
        for item in items:
            review, reference = item.review, item.reference
            spans = [span for span in reference.spans if variables.get(span.label) not in review.edits]
            if (
                spans
                and (review.checked or item.relabelled)
                and not (review.removed or item.parse.failure or item.work)
            ):
                yield source.id, replace(reference, spans=spans, file=source.name)


def moves_between(text: str, old: Sequence[Span], new: Sequence[Span]) -> set[Move]:
    """For each word that the new spans label differently, its old tag and its new one."""
    words = Words(text)
    covered = [any(start <= at < end for start, end, _ in new) for at in words.starts]
    pairs = zip(words.labels(old), words.labels(new), covered, strict=True)
    return {(before, after) for before, after, is_covered in pairs if is_covered and before != after}


def supersedes(text: str, new: Parse, old: Parse, taught_moves: Collection[Move]) -> bool:
    """Whether a learnt model's parse replaces that of the model before.

    A new model is unsure of the very style that it was taught, so its confidence alone cannot decide. A parse that was
    probably right gives way only to a surer one, or to one that makes a change which the person made too.
    """
    if old.confidence < DOUBTFUL or new.confidence > old.confidence:
        return True
    return new.spans != old.spans and not moves_between(text, old.spans, new.spans).isdisjoint(taught_moves)


def taught(items: Sequence[Item], model: Model | None, parses: Mapping[str, Parse] = {}) -> list[Item]:
    """Entries of one list as this model has them, or else the server's own. `parses` are those that it has made."""
    free, style, result = open_ids(items), HouseStyle(), []
    unparsed = [item.reference for item in items if item.id in free and item.reference.text not in parses]
    parses = ChainMap(model.parses_of(unparsed), parses) if model else {}  # type: ignore[arg-type]
    for item in items:
        reference = item.reference
        earlier = item.earlier or Earlier(item.parse, reference.record, reference.repeats)
        new = parses.get(reference.text, item.parse) if item.id in free else item.parse
        if reference.footnote is None and reference.row is None:
            new = style.compare(reference.text, new)
        if item.id not in free:
            result.append(item)
        elif model and supersedes(reference.text, new, earlier.parse, model.moves):
            result.append(replace(item.with_parse(new), earlier=earlier))
        else:
            result.append(replace(item.with_parse(earlier.parse), earlier=None))
    return result


def taught_rows(
    store: Store, source: int, model: Model | None, lexicon: Lexicon, parses: Mapping[str, Parse] = {}
) -> list[Row]:
    return list(map(Row.of, resolved(taught(store.items(source), model, parses), lexicon)))


def put_in_force(
    store: Store, action: str, lesson: Lesson | None, models: Models, parses: Mapping[str, Parse] = {}
) -> None:
    """Give this lesson's parses to every entry on which nobody has had a say, even if it is removed."""
    model, lexicon = models.of_lesson(store, lesson), models.base.file.lexicon
    rows = [row for source in store.sources() for row in taught_rows(store, source.id, model, lexicon, parses)]
    history.do(store, action, rows=rows, settings={"lesson": lesson})


def keep_model(store: Store, model: bytes, **about: Any) -> Lesson:
    """A model's id is never given again, even after it has been deleted."""
    [[last]] = store.execute("SELECT coalesce(max(id), 0) FROM models")
    id = max(last + 1, store.revision)
    store.execute("INSERT INTO models VALUES (?, ?)", [id, model])
    return {"model": id, "before": store.setting("lesson"), **about}
