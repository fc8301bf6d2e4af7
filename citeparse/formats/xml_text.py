"""Text in the XML formats."""

import re
from html import escape

from citeparse.formats.variables import doubts_of, notes, remarks_of, text_of
from citeparse.reference import Reference

_NOT_XML = re.compile("[\ufffe\uffff]")


def in_xml_characters(text: str) -> str:
    return _NOT_XML.sub("\ufffd", text)


def escaped(value: object) -> str:
    """Any variable's value, for the content of an element or for an attribute in double quotes."""
    return in_xml_characters(escape(text_of(value), quote=False).replace('"', "&quot;"))


def comments(reference: Reference) -> list[str]:
    """What a schema has no place for, and no publisher should print: doubts, an error, and how often it is cited."""
    texts = [*(f"doubt: {doubt}" for doubt in doubts_of(reference)), *notes(remarks_of(reference))]
    return [f"<!-- {in_xml_characters(re.sub('-(?=-)', '- ', text))} -->" for text in texts]
