"""The XML parts of a Word or OpenDocument file, within the limits on their size and depth."""

import io
import zipfile
import zlib

from lxml import etree

from citeparse import limits
from citeparse.errors import CiteparseError

Element = etree._Element

_PAST_A_LIMIT = (114, 1)  # libxml2's XML_ERR_RESOURCE_LIMIT, and XML_ERR_INTERNAL_ERROR, which it gave before 2.13


def xml_parser(*, recover: bool = False) -> etree.XMLParser:
    """A parser that expands no entity and fetches nothing."""
    return etree.XMLParser(
        resolve_entities=False, no_network=True, remove_comments=True, remove_pis=True, recover=recover
    )


class Archive:
    """A zip file of XML. Each part is parsed once, so that what is changed in it can be written back."""

    def __init__(self, data: bytes) -> None:
        self._left = limits.UNPACKED_BYTES
        self.parts: dict[str, Element] = {}
        try:
            self.zip = zipfile.ZipFile(io.BytesIO(data))
        except (zipfile.BadZipFile, NotImplementedError, ValueError, OSError):
            raise CiteparseError("office-file-damaged") from None

    def read(self, name: str) -> bytes | None:
        """The content of this member, if the file has it."""
        try:
            member = self.zip.getinfo(name)
        except KeyError:
            return None
        self._left -= member.file_size  # zipfile never unpacks more than a member declares
        if self._left < 0:
            raise CiteparseError("office-file-too-large", limit=limits.UNPACKED_BYTES)
        if member.flag_bits & 1:
            raise CiteparseError("office-file-protected")
        try:
            return self.zip.read(member)
        except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OSError):
            raise CiteparseError("office-file-damaged") from None

    def part(self, name: str) -> Element | None:
        """The root of this part, if the file has it."""
        if name not in self.parts and (data := self.read(name)) is not None:
            try:
                root = etree.fromstring(data, xml_parser())
            except etree.XMLSyntaxError as error:
                past_a_limit = error.code in _PAST_A_LIMIT  # type: ignore[attr-defined]
                raise CiteparseError("xml-too-deep" if past_a_limit else "office-file-damaged") from None
            if next(root.iter(etree.Entity), None) is not None:
                raise CiteparseError("office-file-damaged")
            self.parts[name] = root
        return self.parts.get(name)


def name_of(element: Element) -> str:
    """The element's name without its namespace, which differs between versions of a format."""
    return element.tag.rpartition("}")[2]


def attribute(element: Element | None, name: str = "val") -> str | None:
    """An attribute, in whatever namespace."""
    if element is not None:
        for key, value in element.items():
            if str(key).rpartition("}")[2] == name:
                return str(value)
    return None


def child(element: Element | None, *path: str) -> Element | None:
    """The first element down this path of names."""
    for name in path:
        if element is None:
            break
        element = next(element.iterchildren("{*}" + name), None)
    return element


def children(element: Element | None, name: str) -> list[Element]:
    """Every element of this name, at any depth."""
    return [] if element is None else list(element.iter("{*}" + name))
