"""The parts of a Word, Excel or OpenDocument file, within the limit on their size."""

import io
import zipfile
import zlib
from typing import TYPE_CHECKING, Literal

from citeparse import limits
from citeparse.errors import CiteparseError

if TYPE_CHECKING:
    from citeparse.xml_trees import Element

_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OSError)


class Archive:
    """A zip file of XML. Each part is parsed once, so that what is changed in it can be written back."""

    def __init__(self, data: bytes) -> None:
        try:
            self.zip = zipfile.ZipFile(io.BytesIO(data))
        except _DAMAGE:
            raise CiteparseError("office-file-damaged") from None
        self.names = set(self.zip.namelist())
        self.parts: dict[str, Element] = {}
        self._left = limits.UNPACKED_BYTES

    def kind(self) -> Literal["odt", "docx", "workbook"]:
        media_type = self.read("mimetype")
        if b"opendocument.text" in media_type or (not media_type and "content.xml" in self.names):
            return "odt"
        if any(name.startswith("word/") for name in self.names):
            return "docx"
        if b"opendocument.spreadsheet" in media_type or any(name.startswith("xl/") for name in self.names):
            return "workbook"
        raise CiteparseError("zip-of-other-files")

    def read(self, name: str) -> bytes:
        """The content of this member, which is empty if the file lacks it."""
        if name not in self.names:
            return b""
        member = self.zip.getinfo(name)
        self._left -= member.file_size  # zipfile never unpacks more than a member declares
        if self._left < 0:
            raise CiteparseError("office-file-too-large", limit=limits.UNPACKED_BYTES)
        if member.flag_bits & 1:
            raise CiteparseError("office-file-protected")
        try:
            return self.zip.read(member)
        except _DAMAGE:
            raise CiteparseError("office-file-damaged") from None

    def part(self, name: str) -> "Element | None":
        """The root of this part, if the file has it."""
        from citeparse.xml_trees import parse_xml  # most workbooks need no lxml

        if name in self.names and name not in self.parts:
            data = self.read(name)
            try:
                self.parts[name] = parse_xml(data)
            except CiteparseError as error:
                raise CiteparseError(error.code if error.code == "xml-too-deep" else "office-file-damaged") from None
        return self.parts.get(name)
