"""What learning takes from a project, what it does to it, and how that is taken back.

The setting `lesson` names the learnt model and holds the lesson before it. Each entry that was parsed again keeps its
`earlier` analysis until the next lesson.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from citeparse.lexicon import Lexicon
from citeparse.parsing.batch import Parse
from citeparse.parsing.confidence import supersedes
from citeparse.reference import Reference, Tag
from citeparse.web.refusals import Conflict
from citeparse.web.review import history
from citeparse.web.review.items import Analysis
from citeparse.web.review.lists import open_ids, placed
from citeparse.web.review.store import Row, Store


def examples(store: Store, tags: Sequence[Tag]) -> Iterator[Reference]:
    """The entries that were checked or relabelled. The words of a field that was typed over may be labelled wrongly,
    so they have no span."""
    variables = {tag.name: tag.csl for tag in tags}
    for source, items in store.lists():
        for item in items:
            spans = [span for span in item.analysis.spans if variables.get(span.label) not in item.edits]
            if spans and (item.checked or item.relabelled) and not (item.analysis.error or item.work):
                yield replace(item.reference(source.name), spans=spans)


def apply_lesson(store: Store, model: bytes, parses: Mapping[str, Parse], lexicon: Lexicon, **report: int) -> None:
    """Keep the model, and give its parses to the entries on which nobody has had a say."""
    rows = []
    for _, items in store.lists():
        known = [(item, parses[item.entry.text]) for item in items if item.entry.text in parses]
        better = {item.id for item, parse in known if supersedes(parse.confidence, item.analysis.confidence)}
        fresh = open_ids(items, lexicon) & better
        parsed = [
            replace(item, analysis=Analysis.of(parses[item.entry.text])) if item.id in fresh else item for item in items
        ]
        for old, new in zip(items, placed(parsed, fresh, lexicon), strict=True):
            rows.append(Row.of(replace(new, earlier=old.analysis if old.id in fresh else None)))
    id = store.execute("INSERT INTO models (data) VALUES (?)", [model]).lastrowid
    lesson = {"model": id, "before": store.setting("lesson"), **report}
    history.do(store, "learning", rows=rows, settings={"lesson": lesson})


def take_back(store: Store, model: int, lexicon: Lexicon) -> None:
    """Return to the model before this one. What was checked or corrected since stays."""
    if not (lesson := store.setting("lesson")) or lesson["model"] != model:
        raise Conflict("this learning has been taken back already")
    rows: list[Row] = []
    for _, items in store.lists():
        free = open_ids(items, lexicon)
        former = [
            replace(item, analysis=item.earlier if item.earlier and item.id in free else item.analysis, earlier=None)
            for item in items
        ]
        rows += map(Row.of, placed(former, (), lexicon))
    history.do(store, "taking back", rows=rows, settings={"lesson": lesson["before"]})
