"""The readers' messages for people who have no command line: the page asks where they would name an option."""

import ast
import re
from typing import Any

_COLUMNS = re.compile(
    r"""--column,?\ one\ of:\ (
        (?: (?: '(?:[^'\\]|\\.)*' | "(?:[^"\\]|\\.)*" ) (?:,\ )? )+   # as Python writes strings
    )""",
    re.VERBOSE,
)
_MARKED = re.compile(r"give --encoding (utf-16|utf-32)")
_REWORDED = {
    r", or name its encoding with --encoding|, and give --column| \(`jq [^)]*\)": "",
    r", for example with ocrmypdf.*|, as with `\w+`": "",
    r"\bOCR\b": "text recognition (OCR)",
    r"pipe it in from `\w+`": "unpack it first",
    r"paste them into a text file": "copy them, and paste them as a list",
    r"use --split lines": "remove it, and paste its text as “One reference on each line”",
    r"or use `tag`": "in several projects",
}


def reworded(message: str) -> str:
    """
    >>> reworded("is compressed with xz, and only gzip is read; pipe it in from `xzcat`")
    'is compressed with xz, and only gzip is read; unpack it first'
    """
    for pattern, words in _REWORDED.items():
        message = re.sub(pattern, words, message)
    return message


def question_in(message: str) -> dict[str, Any]:
    """Why a file was not read, with the reading option that would help and its choices, if there is one."""
    if found := _COLUMNS.search(message):
        columns = ast.literal_eval(f"[{found[1]}]")
        return {"message": "is a table. Which column holds the references?", "option": "column", "choices": columns}
    if found := _MARKED.search(message):
        return {"message": f"is saved as {found[1].upper()}.", "option": "encoding", "choices": [found[1]]}
    if "--encoding" in message and "binary" not in message:
        return {"message": "is not saved as UTF-8. In which encoding is it?", "option": "encoding"}
    if "--split lines" in message:
        asked = f"{message.partition(';')[0]}. Is each line a reference?"
        return {"message": asked, "option": "split", "choices": ["lines"]}
    return {"message": reworded(message)}
