"""The XML parts of a Word or OpenDocument file, within the limits on their size and depth."""

import io
import zipfile
import zlib

from lxml import etree

from citeparse import limits
from citeparse.errors import CiteparseError

Element = etree._Element


class Archive:
    """A zip file of XML. No entity is expanded and nothing is fetched."""

    def __init__(self, data: bytes, file: str, kind: str) -> None:
        self._file, self._kind, self._left = file, kind, limits.UNPACKED_BYTES
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        except (zipfile.BadZipFile, NotImplementedError, ValueError, OSError):
            raise self.damaged() from None

    def damaged(self) -> CiteparseError:
        """The error for a file that is not what it should be."""
        return CiteparseError(f"{self._file}: is damaged, or is not {self._kind}; open it and save it again")

    def protected(self) -> CiteparseError:
        """The error for an encrypted file."""
        return CiteparseError(f"{self._file}: is protected by a password; save a copy without one")

    def part(self, name: str) -> Element | None:
        """The root of this part, if the file has it."""
        try:
            member = self._zip.getinfo(name)
        except KeyError:
            return None
        self._left -= member.file_size  # zipfile never unpacks more than a member declares
        if self._left < 0:
            raise CiteparseError(
                f"{self._file}: unpacks to more than the limit of {limits.UNPACKED_BYTES:,} bytes of text;"
                " copy the references into a file of their own"
            )
        if member.flag_bits & 1:
            raise self.protected()
        parser = etree.XMLParser(resolve_entities=False, no_network=True, remove_comments=True, remove_pis=True)
        try:
            with self._zip.open(member) as stream:
                root = etree.parse(stream, parser).getroot()
        except etree.XMLSyntaxError as error:
            if "depth" in str(error):
                raise CiteparseError(
                    f"{self._file}: nests its markup too deeply; copy the references into a file of their own"
                ) from None
            raise self.damaged() from None
        except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OSError):
            raise self.damaged() from None
        if next(root.iter(etree.Entity), None) is not None:
            raise self.damaged()
        return root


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
