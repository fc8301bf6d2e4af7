"""Setting parts of a rendered reference in italics, as styles do.

The choice is drawn apart from the style's punctuation, and is sometimes odd or faulty. So the network learns that a
change of font marks a boundary, and which fields are usual in italics, but relies on neither.
"""

import random
from collections.abc import Sequence

from citeparse.learning.library.templates import Fragment

# The chance that a style also sets such a value in italics.
_ALSO = {"series": 0.35, "collection-title": 0.15, "volume": 0.15, "genre": 0.05, "publisher": 0.02, "URL": 0.02}
_ALSO_CUES = {"in": 0.1, "et al": 0.35}
_HOST, _TITLE = 0.82, 0.1  # otherwise both are in italics
_NAMES = 0.12  # a style sets people in italics, as German ones often do
_NAMES_ALONE = 0.6  # and then nothing else
_STRAY_WORDS = 0.12  # of titles, such as a species, a symbol or another work's name
_CUT_SHORT = 0.04  # the italics of a value end early, as when a font is not recognised on one line


def with_italic_parts(fragments: Sequence[Fragment], rng: random.Random) -> list[Fragment]:
    slots = {slot for slot, chance in _ALSO.items() if rng.random() < chance}
    cues = {cue for cue, chance in _ALSO_CUES.items() if rng.random() < chance}
    contained = any(fragment.slot == "container-title" for fragment in fragments)
    habit = rng.random()
    if contained and not _HOST <= habit < _HOST + _TITLE:
        slots.add("container-title")
    if not contained or habit >= _HOST:
        slots.add("title")
    roles = ("author", "organisation", "editor")[: rng.choice((2, 3))] if rng.random() < _NAMES else ()
    if roles and rng.random() < _NAMES_ALONE:
        slots.clear()
    surnames_only = rng.random() < 0.25
    result = []
    for fragment in fragments:
        named = fragment.field in roles and not (surnames_only and fragment.slot != "family")
        italic = named or fragment.slot in slots or fragment.text.strip(" .:").lower() in cues
        fragment = fragment._replace(italic=italic)
        if fragment.slot == "title" and rng.random() < _STRAY_WORDS:
            result += _with_contrast(fragment, 2, rng)
        elif italic and rng.random() < _CUT_SHORT:
            result += _with_contrast(fragment, len(fragment.text), rng)
        else:
            result.append(fragment)
    return result


def _with_contrast(fragment: Fragment, count: int, rng: random.Random) -> list[Fragment]:
    """The value with up to so many words in the other font."""
    words = [f"{word} " for word in fragment.text.split(" ")]
    words[-1] = words[-1].rstrip()
    start = rng.randrange(len(words))
    parts = words[:start], words[start : start + count], words[start + count :]
    fonts = fragment.italic, not fragment.italic, fragment.italic
    return [fragment._replace(text="".join(part), italic=font) for part, font in zip(parts, fonts, strict=True) if part]
