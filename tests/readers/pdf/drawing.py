"""PDFs that are written operator by operator, for what typesetters do not readily make."""

import zlib

WORKS = [
    f"{name}, N. ({1990 + n}). Tides. Mar. Notes, {n + 3}, 5-9."
    for n, name in enumerate(["Abara", "Brandt", "Costa", "Dufour", "Eklund", "Farah", "Gupta", "Horvat"])
]
PROSE = "the tide is known from the archive and we have compared it with the salt of the estuary"
PICTURE = "q 600 0 0 800 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G ID a EI Q"
_FONTS = {"F": "Helvetica", "I": "Helvetica-Oblique", "B": "Helvetica-Bold"}


def stream(content, attributes=""):
    packed = zlib.compress(content.encode("latin-1")).decode("latin-1")
    return f"<<{attributes}/Length {len(packed)}/Filter/FlateDecode>>stream\n{packed}\nendstream"


def pdf(*pages, attributes="", trailer="", font="", resources="", extra="null"):
    """`font` is added to the dictionary of the font F. `extra` is object 3, and the pages are 5, 7, 9 and so on."""
    objects = ["<</Type/Catalog/Pages 2 0 R>>", "", extra]
    fonts = "".join(
        f"/{key}<</Type/Font/Subtype/Type1/BaseFont/{name}{font * (key == 'F')}>>" for key, name in _FONTS.items()
    )
    for content in pages:
        objects.append(stream(content))
        page = f"/Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Resources<</Font<<{fonts}>>{resources}>>{attributes}"
        objects.append(f"<<{page}/Contents {len(objects)} 0 R>>")
    kids = " ".join(f"{5 + 2 * n} 0 R" for n in range(len(pages)))
    objects[1] = f"<</Type/Pages/Count {len(pages)}/Kids[{kids}]>>"
    body = "".join(f"{n} 0 obj\n{text}\nendobj\n" for n, text in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer\n<</Root 1 0 R{trailer}>>\n%%EOF".encode("latin-1")


def at(x, y, text, size=10, font="F"):
    return f"BT /{font} {size} Tf {x} {y} Td ({text}) Tj ET\n"


def rows(texts, x=100, y=580, size=10):
    return "".join(at(x, y - 1.2 * size * n, text, size) for n, text in enumerate(texts))


def listed(works=WORKS):
    return at(100, 600, "References") + rows(works)


def prose(page):
    """Lines that differ from those of any other page."""
    return rows([f"{PROSE} {'abcdefghijklmnopqrstuvwxyz'[page] * (1 + n % 9)}" for n in range(30)], 60, 700)


def in_unicode(text):
    """Options for `pdf` by which the font F shows these characters, and the codes that draw the text from the left."""
    codes = {character: 33 + n for n, character in enumerate(sorted(set(text) - {" "}))} | {" ": 32}
    pairs = "".join(f"<{code:02x}><{ord(character):04x}>" for character, code in codes.items())
    table = f"1 begincodespacerange<00><ff>endcodespacerange {len(codes)} beginbfchar{pairs}endbfchar"
    return {"font": "/ToUnicode 3 0 R", "extra": stream(table)}, "".join(f"\\{codes[each]:03o}" for each in text)
