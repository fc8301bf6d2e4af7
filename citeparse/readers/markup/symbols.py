"""The characters that fonts of symbols show in place of letters."""

import re

UNREADABLE = "\ufffd"
_PRIVATE = 0xF000  # Windows also gives a symbol font's 256 codes from here on
_PRIVATE_CODE = re.compile("[\uf000-\uf0ff]")

# Adobe's Symbol encoding, from 0x20 and from 0xA0. The codes from 0xE6 on are parts of tall brackets.
_SYMBOL_LOW = " !∀#∃%&∋()∗+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_‾αβχδεφγηιφκλμνοπθρστυϖωξψζ{|}∼"
_SYMBOL_HIGH = "€ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…|—↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊⟨®©™∑"
_SYMBOL = dict(enumerate(_SYMBOL_LOW, 0x20)) | dict(enumerate(_SYMBOL_HIGH, 0xA0)) | {0xF1: "⟩", 0xF2: "∫"}
_FONTS = {
    "symbol": _SYMBOL,
    "symbolmt": _SYMBOL,
    # Files that were converted from WordPerfect have their quotes and dashes in this one.
    "wp typographicsymbols": dict(zip(b"A@>=BC'&", "“”‘’–—§¶", strict=True)),
    "wingdings": dict(zip(b"lnv\x9f\xa7\xd8\xfc\xdf\xe0\xe8", "•••••••←→→", strict=True)),
    **{name: {} for name in ("wingdings 2", "wingdings 3", "webdings", "zapfdingbats", "mt extra", "wp matha")},
}


def shown_in(font: str | None, text: str) -> str:
    r"""The text as this font shows it, character for character.

    >>> shown_in("Symbol", "5 m"), shown_in("Arial", "m\uf0b3"), shown_in("Webdings", "m")
    ('5 μ', 'm≥', '�')
    """
    table = _FONTS.get((font or "").strip("'\" ").lower())
    if table is None and not _PRIVATE_CODE.search(text):
        return text

    def shown(character: str) -> str:
        code = ord(character)
        if _PRIVATE <= code <= _PRIVATE + 0xFF:
            return (_SYMBOL if table is None else table).get(code - _PRIVATE, UNREADABLE)
        return character if table is None or code > 0xFF or character.isspace() else table.get(code, UNREADABLE)

    return "".join(map(shown, text))
