"""What a file would give with other options for reading, shown before they are chosen."""

from typing import Any

from citeparse.errors import CiteparseError
from citeparse.messages import Notice
from citeparse.reading.references import Upload
from citeparse.web.engine import Engine, ReadingOptions
from citeparse.web.review.views import question_of

_SHOWN, _CHARACTERS = 5, 300


def preview(engine: Engine, upload: Upload, options: ReadingOptions) -> dict[str, Any]:
    """Some of its entries and their number, or else why there are none. A table also gives its columns."""
    try:
        references = list(engine.read(upload, options, lambda _: None).references)
    except CiteparseError as error:
        question = question_of(Notice(error.code, **error.values))
        return {"failure": question, "columns": error.values.get("columns", [])}
    # Only letters beyond ASCII show whether an encoding is the right one.
    telling = references if options.encoding == "utf-8" else sorted(references, key=lambda each: each.text.isascii())
    columns = [*filter(None, [options.column]), *(references[0].row or () if references else ())]
    return {
        "texts": [each.text[:_CHARACTERS] for each in telling[:_SHOWN]],
        "count": len(references),
        "columns": columns,
    }
