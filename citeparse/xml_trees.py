"""Parsing XML that comes from outside, and finding things in it. No entity is expanded, and nothing is fetched."""

from lxml import etree

from citeparse.errors import CiteparseError

Element = etree._Element

_PAST_A_LIMIT = (114, 1)  # libxml2's XML_ERR_RESOURCE_LIMIT, and XML_ERR_INTERNAL_ERROR, which it gave before 2.13


def xml_parser(*, recover: bool = False, encoding: str | None = None) -> etree.XMLParser:
    """An `encoding` overrules the one that the text declares."""
    return etree.XMLParser(
        resolve_entities=False, remove_comments=True, remove_pis=True, recover=recover, encoding=encoding
    )


def parse_xml(data: bytes, encoding: str | None = None) -> Element:
    """The root of a text that must be well-formed, and have no entities but XML's own."""
    try:
        root = etree.fromstring(data, xml_parser(encoding=encoding))
    except etree.XMLSyntaxError as error:
        code = "xml-too-deep" if error.code in _PAST_A_LIMIT else "xml-not-well-formed"  # type: ignore[attr-defined]
        raise CiteparseError(code, cause=error.msg.rpartition(", line ")[0]).at(f"line {error.lineno}") from None
    declared = (dtd := root.getroottree().docinfo.internalDTD) and dtd.entities()  # type: ignore[union-attr]
    if declared or next(root.iter(etree.Entity), None) is not None:
        raise CiteparseError("xml-entities")
    return root


def recovered_xml(source: str) -> Element:
    """As much as can be read of a fragment that begins with a tag."""
    return etree.fromstring(source.encode(errors="replace"), xml_parser(recover=True))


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
