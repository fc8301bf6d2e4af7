"""From a document's bytes to its entries. This runs in a child process, so a hang or a crash costs only that file."""

import io
import re
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from importlib import import_module
from typing import NamedTuple

from citeparse import limits
from citeparse.errors import CiteparseError, debugging, describe_bug
from citeparse.lexicon import Lexicon
from citeparse.messages import Notice
from citeparse.processes.children import ChildLost, Children, Confinement
from citeparse.reading.document import Block, Document
from citeparse.reading.files import decode
from citeparse.reading.kinds import FileKind
from citeparse.reading.strings import tidied
from citeparse.reference import Reference

# Each is imported when its kind turns up.
_BINARY_READERS = {"pdf": "pdf.read_pdf", "docx": "markup.word.read_docx", "odt": "markup.opendocument.read_odt"}
_TEXT_READERS = {
    "html": "markup.html.read_html",
    "markdown": "markup.markdown.read_markdown",
    "latex": "markup.latex.read_latex",
}
_DOCUMENTS_FOR_A_CHILD = 200
_NAME_AND_YEAR = re.compile(r"\b([^\W\d_]{2,30})(?: et al\.| u\. ?a\.)?,? [(\[]?(?:1[5-9]|20)\d\d")
_FEWEST_MENTIONS = 5
_PASTE = "if it has some, paste them into a text file"
_SAVE_AGAIN = "open it and save a fresh copy, or paste its references into a text file"


class Job(NamedTuple):
    """A whole file, and the options that say how to read it."""

    file: str
    kind: FileKind
    data: bytes
    encoding: str | None
    column: str | None
    ocr: str | None = None
    body: bool = False


class Found(NamedTuple):
    """What came of a job. Neither the messages for the user nor the error need name the file."""

    entries: list[Reference]
    messages: list[str | Notice]
    error: Notice | None = None
    # As yet uncut. If they hold a citation, the error is void: it says that there is no list.
    notes: Sequence[Block] = ()
    by_year: bool = False  # whether the running text cites by author and year


def reading_children(lexicon: Lexicon) -> Children[Job, Found]:
    """Processes that read documents, within the limits. None is started before there is a job."""
    confinement = Confinement(limits.READER_SECONDS, limits.READER_MEMORY_BYTES, _DOCUMENTS_FOR_A_CHILD)
    return Children(partial(_reader, lexicon), confinement)


def outcome(wait: Callable[[], Found]) -> Found:
    """The result of a job, even if its process was lost."""
    try:
        return wait()
    except ChildLost as lost:
        late = f"was not read within the limit of {limits.READER_SECONDS:,} seconds"
        return Found(
            [], [], Notice(f"{late if lost.timed_out else 'made its reader crash, and may be damaged'}; {_SAVE_AGAIN}")
        )


def _reader(lexicon: Lexicon) -> Callable[[Job], Found]:
    return partial(read_here, lexicon=lexicon)


def read_here(job: Job, lexicon: Lexicon) -> Found:
    """Do a job in this process, with no protection."""
    messages: list[str | Notice] = []
    blocks: list[Block] = []
    try:
        entries = list(_entries(job, lexicon, messages.append, blocks))
        notes = _notes(blocks)
        return Found(entries, messages, None, notes, bool(notes) and _cites_by_year(blocks, entries))
    except CiteparseError as error:
        return Found([], messages, Notice(error.code.removeprefix(f"{job.file}: "), **error.values), _notes(blocks))
    except MemoryError:
        return Found(
            [], [], Notice(f"needs more than the limit of {limits.READER_MEMORY_BYTES:,} bytes of memory; split it")
        )
    except Exception as error:
        if debugging():
            raise
        return Found([], [], Notice(f"could not be read ({describe_bug(error).words('cli')}); {_SAVE_AGAIN}"))


def _notes(blocks: Sequence[Block]) -> list[Block]:
    return [block for block in blocks if block.kind == "note" and block.text]


def _cites_by_year(blocks: Sequence[Block], entries: Sequence[Reference]) -> bool:
    listed = {entry.text for entry in entries}
    names = {name.casefold() for text in listed for name in re.findall(r"\w\w+", text[:40])[:2]}
    prose = (block.text for block in blocks if block.kind == "paragraph" and block.text not in listed)
    mentions = [name for text in prose for name in _NAME_AND_YEAR.findall(text) if name.casefold() in names]
    return len(mentions) >= _FEWEST_MENTIONS


def _entries(
    job: Job, lexicon: Lexicon, notify: Callable[[str | Notice], None], blocks: list[Block]
) -> Iterable[Reference]:
    kind = _kind_of_archive(job.data) if job.kind == "zip" else job.kind
    if kind == "workbook":
        from citeparse.readers.tables.workbook import read_workbook

        return map(tidied, read_workbook(job.data, job.column, notify))
    from citeparse.reading.finding import find_entries

    module, _, function = (_BINARY_READERS | _TEXT_READERS)[kind].rpartition(".")
    read = getattr(import_module(f"citeparse.reading.{module}"), function)
    content = job.data if kind in _BINARY_READERS else "".join(decode([job.data], _encoding(job), notify))
    document: Document = read(content, job.file, lexicon)
    warnings = [warning.removeprefix(f"{job.file}: ") for warning in document.warnings]
    for warning in warnings:
        notify(warning)
    blocks += document.blocks
    entries = list(find_entries(document._replace(blocks=blocks), lexicon, notify))
    if not entries:
        raise CiteparseError("no-references", detail="; ".join(warnings or [_PASTE]))
    return entries


def _encoding(job: Job) -> str | None:
    """A web page names its own, though a copy that was converted to UTF-8 often keeps the old name."""
    declared = job.kind == "html" and re.search(rb"(?i)<meta[^<>]*charset=[\"']?([\w-]+)", job.data[:4096])
    if not declared or job.encoding not in ("utf-8", None) or job.data.decode(errors="ignore").encode() == job.data:
        return job.encoding
    name = declared[1].decode().lower()
    return "cp1252" if name in ("iso-8859-1", "latin1", "us-ascii") else name  # as the HTML standard has it


def _kind_of_archive(data: bytes) -> FileKind:
    import zipfile

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            names = archive.namelist()
            media_type = archive.open("mimetype").read(100) if "mimetype" in names else b""
    except (zipfile.BadZipFile, NotImplementedError, RuntimeError, ValueError):
        raise CiteparseError("is a damaged or incomplete .docx, .odt, .xlsx or zip file; copy it again") from None
    if b"opendocument.text" in media_type or (not media_type and "content.xml" in names):
        return "odt"
    if any(name.startswith("word/") for name in names):
        return "docx"
    if b"opendocument.spreadsheet" in media_type or any(name.startswith("xl/") for name in names):
        return "workbook"
    raise CiteparseError("is a zip archive, but no .docx, .odt or .xlsx file; unpack it, or save it as PDF or .docx")
