"""Removing files from a project, which can be undone, and deleting them for good, which cannot."""

from collections.abc import Collection, Sequence
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from citeparse.web.refusals import Conflict
from citeparse.web.review import history, keys
from citeparse.web.review.database import Database
from citeparse.web.review.learnt import taught_rows
from citeparse.web.review.models import Lesson, Models
from citeparse.web.review.store import Row, Source, Store, writing


def remove(store: Store, sources: Sequence[Source], models: Models) -> None:
    """A file that was never read holds nobody's work, so it is simply deleted. The reading before it comes back."""
    if unread := [source for source in sources if source.state in ("waiting", "failed")]:
        delete(store, [source.id for source in unread])
        replaced = {source.options.get("instead_of") for source in unread}
        restore(store, [source for source in store.sources(state="removed") if source.id in replaced], models)
    states = [(source.id, "removed") for source in sources if source.state in ("read", "library")]
    history.do(store, "removal of a file", source_states=states)


def restore(store: Store, sources: Sequence[Source], models: Models) -> None:
    """Their entries catch up with the lessons that were learnt or taken back meanwhile."""
    states, digests = [], set()
    rows: list[Row] = []
    for source in sources:
        if source.state != "removed":
            continue
        if source.digest in digests or store.present(digest=source.digest):
            raise Conflict("added-already").at(source.name)
        digests.add(source.digest)
        own = taught_rows(store, source.id, models.learnt(store), models.base.file.lexicon)
        states.append((source.id, "read" if own else "waiting"))
        rows += own
    history.do(store, "restoring of a file", rows=rows, source_states=states)


def delete(store: Store, sources: Collection[int]) -> None:
    """Nothing of them stays: not in the history, nor in a model that learnt their words."""
    sources = set(sources)
    entries = store.entry_ids(sources)
    kept_models = set()

    def without_lessons(lesson: Lesson | None) -> Lesson | None:
        if not lesson:
            return None
        before = without_lessons(lesson["before"])
        if entries and not sources.isdisjoint(lesson.get("sources", sources)):  # format 1 does not name them
            return before
        kept_models.add(lesson["model"])
        return lesson | {"before": before}

    history.forget(store, sources, without_lessons)
    store.put_setting("lesson", without_lessons(store.setting("lesson")))
    # A lesson that was undone and can no longer be redone has left a model too, and nothing says what that learnt.
    for [id] in store.execute("SELECT id FROM models").fetchall():
        if id not in kept_models:
            store.execute("DELETE FROM models WHERE id = ?", [id])
    keys.forget(store, entries)
    for id in sources:
        # The empty rows tell other tabs, and keep the ids from being given again.
        store.execute(
            "UPDATE entries SET item = NULL, position = 0, revision = ? WHERE source = ?", [store.revision, id]
        )
        store.execute("DELETE FROM settings WHERE name = ?", [f"document {id}"])
        store.execute("DELETE FROM files WHERE source = ?", [id])
        store.execute("DELETE FROM sources WHERE id = ?", [id])


def copy_without_removed(database: Database) -> bytes:
    """A project that can be sent to someone."""
    with TemporaryDirectory(prefix="citeparse-") as folder:
        database.copy_to(path := Path(folder, "copy.sqlite"))
        with closing(Database(path)) as copy:
            with writing(copy) as store:
                delete(store, [source.id for source in store.sources(state="removed")])
            copy.compact()
        return path.read_bytes()
