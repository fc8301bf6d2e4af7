"""From a document's bytes to its entries. This runs in a child process, so a hang or a crash costs only that file."""

from collections.abc import Callable, Mapping
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

from citeparse import limits
from citeparse.document import Document, Line
from citeparse.errors import CiteparseError, debugging, describe_bug
from citeparse.lexicon import Lexicon
from citeparse.messages import Notice
from citeparse.processes.children import ChildLost, Children, Confinement
from citeparse.reading.files import decode
from citeparse.reading.kinds import FileKind
from citeparse.segment.documents import Segments, segment
from citeparse.segment.strings import tidied

if TYPE_CHECKING:
    from citeparse.readers.pdf.sheet import Sheet

# Each is imported when its kind turns up, and has a function read_KIND.
_MARKUP_MODULES = {"docx": "word", "odt": "opendocument"}
_READ_AS_TEXT = ("html", "markdown", "latex")
_DOCUMENTS_FOR_A_CHILD = 200


class Job(NamedTuple):
    """A whole file, and the options that say how to read it."""

    file: str
    kind: FileKind
    data: bytes
    encoding: str | None
    column: str | None
    recognised: "Mapping[int, Sheet | None] | None" = None  # the pages that OCR has read
    body: bool = False


class Found(NamedTuple):
    """What came of a job. The document holds all but the references; neither it nor the error names the file."""

    document: Document
    segments: Segments = Segments()
    error: Notice | None = None

    @classmethod
    def failed(cls, error: Notice) -> "Found":
        return cls(Document(None), error=error)


def reading_children(lexicon: Lexicon) -> Children[Job, Found]:
    """Processes that read documents, within the limits. None is started before there is a job."""
    confinement = Confinement(limits.READER_SECONDS, limits.READER_MEMORY_BYTES, _DOCUMENTS_FOR_A_CHILD)
    return Children(partial(_reader, lexicon), confinement)


def outcome(wait: Callable[[], Found]) -> Found:
    """The result of a job, even if its process was lost."""
    try:
        return wait()
    except ChildLost as lost:
        return Found.failed(
            Notice("reader-too-slow" if lost.timed_out else "reader-crashed", limit=limits.READER_SECONDS)
        )


def _reader(lexicon: Lexicon) -> Callable[[Job], Found]:
    return partial(read_here, lexicon=lexicon)


def read_here(job: Job, lexicon: Lexicon) -> Found:
    """Do a job in this process, with no protection."""
    document = Document(None)
    try:
        kind = _kind_of_archive(job.data) if job.kind == "zip" else job.kind
        if kind == "workbook":
            from citeparse.readers.tables.workbook import read_workbook

            rows = read_workbook(job.data, job.column, document.notices.append)
            return Found(document, Segments([tidied(row) for row in rows]))
        lines = _lines(job._replace(kind=kind), document, lexicon)
        return Found(document, segment(lines, document, lexicon, body=job.body))
    except CiteparseError as error:
        return Found.failed(error.notice)
    except MemoryError:
        return Found.failed(Notice("reader-out-of-memory", limit=limits.READER_MEMORY_BYTES))
    except Exception as error:
        if debugging():
            raise
        return Found.failed(Notice("reader-failed", cause=describe_bug(error)))


def _lines(job: Job, document: Document, lexicon: Lexicon) -> list[Line]:
    if job.kind == "pdf":
        from citeparse.readers.pdf import read_pdf

        return read_pdf(job.data, document, lexicon, body=job.body, recognised=job.recognised)
    module = import_module(f"citeparse.readers.markup.{_MARKUP_MODULES.get(job.kind, job.kind)}")
    content: bytes | str = job.data
    if job.kind in _READ_AS_TEXT:
        declared = job.kind == "html" and job.encoding in ("utf-8", None) and module.declared_encoding(job.data)
        content = "".join(decode([job.data], declared or job.encoding, document.notices.append))
    options = {"body": job.body} if job.kind == "latex" else {}
    lines: list[Line] = getattr(module, f"read_{job.kind}")(content, document, lexicon, **options)
    return lines


def _kind_of_archive(data: bytes) -> FileKind:
    from citeparse.readers.archives import Archive

    return Archive(data).kind()
