"""Hebrew and Arabic script. PDFium's order is neither the printed nor the spoken one, so both are made here."""

import re
from unicodedata import bidirectional

import numpy as np

from citeparse.readers.pdf.glyphs import END_HYPHEN, Glyphs
from citeparse.readers.pdf.sheet import Mark, Piece, Sheet

_RIGHT_TO_LEFT = re.compile("[\u05d0-\u05f2\u0620-\u064a\u0671-\u06d3\ufb1d-\ufdfb\ufe70-\ufefc]")
_LINE = re.compile(f"[^\r\n{END_HYPHEN}]+")
_LAM_ALEF = re.compile("\u0644[\u0622\u0623\u0625\u0627]")
# Among the classes that `_classes` gives: a number, and Latin words with what stands between them.
_LEFT_TO_RIGHT_RUN = re.compile(r"L(?:[^R]*[L9])?|9(?:[9,-]*9)?")
_ARABIC_NUMBER = re.compile(r"L(?:[^R]*[L9])?|9(?:[9,]*9)?")
_RIGHT_TO_LEFT_RUN = re.compile(r"R(?:[^L]*R)?")
_CLASSES = {"L": "L", "R": "R", "AL": "R", "NSM": "R", "EN": "9", "AN": "9", "CS": ",", "ES": "-"}
_BRACKETS = {bracket: pair for pair in ("()", "[]", "«»") for bracket in pair}


def has_right_to_left(text: str) -> bool:
    return not text.isascii() and bool(_RIGHT_TO_LEFT.search(text))


def as_printed(glyphs: Glyphs, text: str) -> str:
    """Put the characters of each line that has such script in order from the left, in `glyphs` as well."""
    order = np.arange(len(text))
    for line in _LINE.finditer(text):
        if _RIGHT_TO_LEFT.search(line[0]):
            indices = order[line.start() : line.end()]
            left, _, right, _ = glyphs.boxes(indices).T
            # The letters of a ligature share their place, and PDFium may have turned them round already.
            ties = indices.copy()
            for ligature in _LAM_ALEF.finditer(line[0]):
                ties[ligature.start()] += 2
            indices[:] = indices[np.lexsort((ties, (left + right).round(2)))]
    glyphs.reorder(order)
    return "".join(map(text.__getitem__, order.tolist()))


def as_read(sheet: Sheet) -> Sheet:
    """The sheet with its pieces in the order of speech, and mirrored if most of it runs from right to left."""
    mirrored = _is_mostly_right_to_left("".join(piece.text for piece in sheet.pieces))
    pieces = [_spoken(piece, mirrored) for piece in sheet.pieces]
    if mirrored:
        pieces = [piece._replace(left=sheet.width - piece.right, right=sheet.width - piece.left) for piece in pieces]
    return sheet._replace(pieces=pieces, mirrored=mirrored)


def _is_mostly_right_to_left(text: str) -> bool:
    return 2 * len(_RIGHT_TO_LEFT.findall(text)) > sum(map(str.isalpha, text))


def _spoken(piece: Piece, in_mirrored_page: bool) -> Piece:
    """Unicode's bidirectional algorithm, run backwards for one level of embedding."""
    text = piece.text
    classes = "".join(_CLASSES.get(bidirectional(character), " ") for character in text)
    strong = classes.replace(" ", "").strip("9,-")
    if "R" not in classes and (strong or not in_mirrored_page):
        return piece
    if not strong or strong[0] == strong[-1] == "R" or (strong[0] != strong[-1] and in_mirrored_page):
        runs = [(0, len(text))]
    else:
        runs = [run.span() for run in _RIGHT_TO_LEFT_RUN.finditer(classes)]
    # After Arabic letters, the ends of a range are two numbers, and the first stands on the right.
    embedded = _ARABIC_NUMBER if re.search("[\u0620-\u064a]", text) else _LEFT_TO_RIGHT_RUN
    order = list(range(len(text)))
    for start, end in runs:
        for run in embedded.finditer(classes, start, end):
            order[run.start() : run.end()] = order[run.start() : run.end()][::-1]
        order[start:end] = order[start:end][::-1]
    marks = []
    for mark in piece.marks:
        places = [place for place, index in enumerate(order) if mark.start <= index < mark.end]
        marks.append(Mark(places[0], places[-1] + 1, mark.kind, mark.target))
    return piece._replace(text=_with_brackets_facing("".join(text[index] for index in order)), marks=marks)


def _with_brackets_facing(text: str) -> str:
    """Programs differ in whether a mirrored bracket keeps its code, so its neighbours say which one it is.

    >>> _with_brackets_facing("end( )2019(. 12)3(")
    'end) (2019). 12(3)'
    """
    characters, opened = list(text), set[str]()
    for index, character in enumerate(text):
        if pair := _BRACKETS.get(character):
            before, after = text[index - 1 : index].strip(), text[index + 1 : index + 2]
            opens = (not before and bool(after.strip())) or (after.isalnum() and pair not in opened)
            characters[index] = pair[0] if opens else pair[1]
            opened = opened | {pair} if opens else opened - {pair}
    return "".join(characters)
