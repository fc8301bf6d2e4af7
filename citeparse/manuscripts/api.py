"""From a manuscript's file to the files of its copy: `convert` for Python, and the part that the command shares."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import ExitStack
from pathlib import Path

from citeparse.atomic import atomic_write, refuse_overwrite
from citeparse.bundled import Location
from citeparse.document import Document
from citeparse.lexicon import Lexicon
from citeparse.manuscripts import conversion, files
from citeparse.manuscripts.conversion import Conversion
from citeparse.parsing.parser import Message, Parser, notifier
from citeparse.reading.files import naming
from citeparse.reference import Reference


def convert(
    manuscript: Location,
    output: Location,
    *,
    parser: Parser | None = None,
    records: Iterable[Reference] | None = None,
    encoding: str = "utf-8",
    notify: Callable[[Message], None] | None = None,
) -> Conversion:
    """Write a copy of a Word, Markdown or LaTeX file in which the typed citations are live, as the command does.

    `records` are the manuscript's references as you have corrected them. `notify` is told of each citation that stays
    typed and each entry that deserves a look. A parser that has catalogues and `complete` fills the records from them.
    """
    parser = parser or Parser()
    documents = parser.documents([manuscript], body=True, encoding=encoding, notify=notify)
    corrected = None if records is None else list(records)
    done = write_copy(Path(manuscript), Path(output), lambda: next(documents), parser.lexicon, corrected, encoding)
    tell = notifier(notify)
    for notice in done.notices:
        tell(notice.at(manuscript))
    return done


def write_copy(
    manuscript: Path,
    output: Path,
    parse: Callable[[], Document],
    lexicon: Lexicon,
    corrected: Sequence[Reference] | None,
    encoding: str,
    other_inputs: Sequence[Path] = (),
) -> Conversion:
    """`parse` gives the manuscript with its body. It is called last, so that a bad output path costs no work."""
    database = files.database_for(manuscript, output)
    with ExitStack() as stack:
        streams = {}
        for path in filter(None, (output, database)):
            refuse_overwrite(path, [manuscript, *other_inputs])
            streams[path] = stack.enter_context(atomic_write(path))
        document = parse()
        document.references = list(document.references)
        with naming(manuscript):
            name = database.name if database else None
            copy = files.open_manuscript(manuscript, manuscript.read_bytes(), encoding, name, lexicon)
            done = conversion.convert(copy, document, lexicon, corrected)
            streams[output].write(copy.written())
        if database:
            done.database = database
            files.write_database(done.entries, streams[database], lexicon)
    return done
