"""Reading scanned and illegible pages with Tesseract, each page in a confined process."""

import operator
import re
import subprocess
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

from citeparse import limits
from citeparse.errors import CiteparseError
from citeparse.processes.children import ChildLost, Children, Confinement
from citeparse.processes.workers import at_once

if TYPE_CHECKING:
    from citeparse.readers.pdf.sheet import Sheet

_PAGES_FOR_A_CHILD = 200
_LANGUAGE = re.compile(r"[a-z]{3}(?:_[a-z]+)*")  # such as "deu" and "chi_sim"


def installed_languages() -> list[str]:
    try:
        listed = subprocess.run(["tesseract", "--list-langs"], capture_output=True, text=True, check=False)
    except OSError:
        raise CiteparseError("tesseract-missing") from None
    return [name for name in listed.stdout.splitlines()[1:] if name != "osd"]


class Ocr:
    """`languages` are Tesseract's, such as "eng+deu". `progress` is told the pages of a file: done, and in all."""

    def __init__(self, languages: str, jobs: int = 1, progress: Callable[[int, int], None] | None = None) -> None:
        installed = installed_languages()
        if missing := [name for name in languages.split("+") if name not in installed]:
            name = missing[0]
            code = "tesseract-language" if _LANGUAGE.fullmatch(name) else "tesseract-language-name"
            package = f"tesseract-ocr-{name.replace('_', '-')}"
            raise CiteparseError(code, name=name, installed=installed or ["none"], package=package)
        self._languages, self._jobs, self._progress = languages, jobs, progress

    def read(self, data: bytes) -> "dict[int, Sheet | None]":
        """Each page of a PDF that needs it, by its number. None stands for one that could not be recognised."""
        from citeparse.readers.pdf.recognition import pages_to_recognise, recognise

        confinement = Confinement(limits.READER_SECONDS, limits.READER_MEMORY_BYTES, _PAGES_FOR_A_CHILD)
        sheets: dict[int, Sheet | None] = {}
        with TemporaryDirectory() as folder, at_once(Children(_caller, confinement), self._jobs) as workers:
            path = Path(folder, "scan.pdf")  # so that the whole file need not be sent with each page
            path.write_bytes(data)
            try:
                numbers = workers.submit(partial(pages_to_recognise, str(path)))()
            except ChildLost:
                return {}  # the reader will meet the same fault, and report it
            waits = [workers.submit(partial(recognise, str(path), number, self._languages)) for number in numbers]
            for number, wait in zip(numbers, waits, strict=True):
                self._tell(len(sheets), len(numbers))
                try:
                    sheets[number] = wait()
                except ChildLost:
                    sheets[number] = None
        self._tell(len(sheets), len(sheets))
        return sheets

    def _tell(self, done: int, total: int) -> None:
        if self._progress and total:
            self._progress(done, total)


def _caller() -> Callable[[Callable[[], Any]], Any]:
    return operator.call
