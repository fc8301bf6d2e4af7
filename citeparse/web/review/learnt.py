"""What learning takes from a project, what it does to it, and how that is taken back.

The setting `lesson` names the learnt model and holds the lesson before it. Each entry that was parsed again keeps its
`earlier` parse until the next lesson.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from citeparse.bibliography.house_style import HouseStyle
from citeparse.lexicon import Lexicon
from citeparse.reference import DOUBTFUL, Parse, Reference, Tag
from citeparse.web.refusals import Conflict
from citeparse.web.review import history
from citeparse.web.review.dependents import open_ids, resolved
from citeparse.web.review.items import Earlier
from citeparse.web.review.store import Row, Store


def examples(store: Store, tags: Sequence[Tag]) -> Iterator[Reference]:
    """The entries that were checked or relabelled. The words of a field that was typed over may be labelled wrongly,
    so they have no span."""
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
                yield replace(reference, spans=spans, file=source.name)


def supersedes(new: float, old: float) -> bool:
    """Whether a learnt model's parse replaces one of this confidence. Among doubtful parses, only a surer one does."""
    return old >= DOUBTFUL or new > old


def apply_lesson(store: Store, model: bytes, parses: Mapping[str, Parse], lexicon: Lexicon, **report: int) -> None:
    """Keep the model, and give its parses to the entries on which nobody has had a say."""
    rows: list[Row] = []
    for _, items in store.lists():
        free, style, taught = open_ids(items), HouseStyle(), []
        for item in items:
            old, reference = item.parse, item.reference
            new = parses.get(reference.text, old) if item.id in free else old
            if reference.footnote is None and reference.row is None:
                new = style.compare(reference.text, new)
            if item.id in free and reference.text in parses and supersedes(new.confidence, old.confidence):
                taught.append(replace(item.with_parse(new), earlier=Earlier(old, reference.record, reference.repeats)))
            else:
                taught.append(replace(item, earlier=None))
        rows += map(Row.of, resolved(taught, lexicon))
    id = store.execute("INSERT INTO models (data) VALUES (?)", [model]).lastrowid
    lesson = {"model": id, "before": store.setting("lesson"), **report}
    history.do(store, "learning", rows=rows, settings={"lesson": lesson})


def take_back(store: Store, model: int, lexicon: Lexicon) -> None:
    """Return to the model before this one. What was checked or corrected since stays."""
    if not (lesson := store.setting("lesson")) or lesson["model"] != model:
        raise Conflict("taken-back-already")
    rows: list[Row] = []
    for _, items in store.lists():
        free = open_ids(items)
        former = [item.with_parse(item.earlier.parse) if item.earlier and item.id in free else item for item in items]
        rows += map(Row.of, resolved([replace(item, earlier=None) for item in former], lexicon))
    history.do(store, "taking back", rows=rows, settings={"lesson": lesson["before"]})
