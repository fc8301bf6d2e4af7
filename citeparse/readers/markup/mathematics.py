"""A formula in MathML or in Word's OMML, written on one line. Scripts follow their base, as in plain text."""

import re

from citeparse.xml_trees import Element, attribute, child, name_of

_UNPRINTED = re.compile(r"annotation(?:-xml)?|mphantom|del|\w+Pr")  # the last are OMML's properties


def formula_text(element: Element) -> str:
    """
    >>> from lxml.etree import XML
    >>> formula_text(XML("<math><mfrac><msqrt><mi>s</mi></msqrt><mi>a+1</mi></mfrac></math>"))
    '√s/(a+1)'
    """
    name = name_of(element)
    parts = [formula_text(part) for part in element if not _UNPRINTED.fullmatch(name_of(part))]
    match name:
        case "mfrac" | "f":
            return "/".join(map(_grouped, parts))
        case "msqrt":
            return "√" + _grouped("".join(parts))
        case "mroot" | "rad" if len(parts) == 2:
            degree, base = parts if name == "rad" else reversed(parts)
            return f"{degree}√{_grouped(base)}"
        case "mfenced":
            return element.get("open", "(") + ",".join(parts) + element.get("close", ")")
        case "d":
            between = _setting(element, "sepChr", "|")
            return _setting(element, "begChr", "(") + between.join(parts) + _setting(element, "endChr", ")")
        case "nary":
            return _setting(element, "chr", "∫") + "".join(parts)
        case "acc":
            return "".join(parts) + _setting(element, "chr", "\u0302")
        case "mspace":
            return " "
    own = element.text or ""
    return (own if name in ("t", "mtext") else own.strip()) + "".join(parts)


def _setting(element: Element, name: str, default: str) -> str:
    value = attribute(child(element, f"{name_of(element)}Pr", name))
    return default if value is None else value


def _grouped(text: str) -> str:
    return f"({text})" if re.search(r".[-+−±/ ]", text) and text[0] != "(" else text
