"""Reading the glyphs for which a font names no character, or a wrong one.

A glyph is read by its name in the PDF, by TeX's encodings, or by the words in which it stands.
"""

import io
import re
from collections import Counter, defaultdict
from functools import cache, partial

import numpy as np
import pypdfium2

from citeparse.readers.markup.symbols import UNREADABLE, shown_in
from citeparse.readers.pdf.glyphs import Font, Glyphs, codes_of

_LOW_CODES = [chr(code) for code in range(32)]
_OT1 = dict(zip(_LOW_CODES, [*"ΓΔΘΛΞΠΣΥΦΨΩ", "ff", "fi", "fl", "ffi", "ffl", *"ıȷ`´ˇ˘¯˚¸ßæœøÆŒØ"], strict=True))
_OT1["\x7f"] = "¨"
_OT1_MARKS = {"{": "–", "|": "—", "\\": "“", '"': "”", "}": "˝"}
_T1 = dict(zip(_LOW_CODES, [*"`´ˆ˜¨˝˚ˇ˘¯˙¸˛‚‹›“”„«»–—", "", *"0ıȷ", "ff", "fi", "fl", "ffi", "ffl"], strict=True))
_T1_LETTERS = "ĂĄĆČĎĚĘĞĹĽŁŃŇŊŐŔŘŚŠŞŤŢŰŮŸŹŽŻĲİđ§ăąćčďěęğĺľłńňŋőŕřśšşťţűůÿźžżĳ¡¿£"
_T1 |= dict(zip(map(chr, range(0x80, 0xC0)), _T1_LETTERS, strict=True)) | {"\x7f": "-", "×": "Œ", "÷": "œ", "ÿ": "ß"}
_T2A = {"\x9c": "Ё", "\xbc": "ё", "\x9d": "№", "\xbd": "„", "\xbe": "«", "\xbf": "»", "\x88": "Ї", "\xa8": "ї"}
_T2A |= {"\x99": "Є", "\xb9": "є"}
_SIGNS_OF_OT1 = re.compile(r"[\x0b\x0c\x0e](?=[a-z]{2})|\d\{\d|\x7f[aou]|\x13e")
_SIGNS_OF_T1 = re.compile(r"[\x1b-\x1e](?=[a-z]{2})|\d\x15\d")
_CYRILLIC_AS_LATIN = re.compile(r"[À-ÿ]{4,}")
_PRIVATE_USE = "\ue000"
# Parts of common words, with _ for the ligature.
_LIGATURES = {
    "fi": "_rst|_eld|_nd|de_n|ci_c|ni_c|ti_c|ssi_|_gur|_lt|_nal|_nit|_nanc|_sh|pro_l|_cati|_ed\\b|_ber|_x",
    "fl": "_ow|in_uen|re_ec|_uid|_uor|con_ic|_ex|_ux|_uct|in_a[mt]|_ood|_ight|_oat",
    "ff": "[ea]_ect|di_er|di_us|o_er|e_ort|bu_er|su_er|a_air|\\bo_\\b|sta_\\b|sto_",
    "ffi": "[eu]_cien|o_c[ei]|di_cul|a_n[ei]|tra_c",
    "ft": "\\ba_er|so_w|so_\\b|\\bo_en|le_\\b|shi_|dra_|scha_|schri_",
    "ti": "[ac]_on|_ve\\b|_me\\b|ar_cle|mul_|poli_c",
    "tt": "le_er|pa_ern|a_en|a_ack|be_er|li_le|se_ing|a_ribu|wri_en|ma_er",
    "Th": "\\b_(?:e|is|ese|eory|ere|us)\\b",
}
_DOUBTFUL = np.zeros(0xFFFF + 1, bool)
_DOUBTFUL[:0x20] = _DOUBTFUL[0x7F:0x100] = _DOUBTFUL[0xE000:0xF900] = True
_NO_CHARACTER = re.compile(r"[\x00-\x1f\x7f-\x9f\ue000-\uf8ff]")
# A font's name, and the keys that follow it in the alphabet.
_FONT = re.compile(rb"/BaseFont\s*/(?:[A-Z]{6}\+)?([^\s/<>\[]+)(.*?)(?=/BaseFont|\Z)", re.DOTALL)
_OBJECT = re.compile(rb"(\d+) 0 obj\s*(.*?)(?:endobj|stream)", re.DOTALL)


def decode_glyphs(glyphs: Glyphs, text: str) -> dict[int, str]:
    """What to read in place of PDFium's character, by index."""
    # Line ends are PDFium's own.
    indices = np.flatnonzero(_DOUBTFUL[np.minimum(codes_of(text.replace("\r\n", "  ")), 0xFFFF)])
    unmapped = glyphs.unmapped(indices) if len(indices) else np.zeros(0, bool)
    decoded = _cyrillic(text, indices.tolist(), bool(unmapped.any())) if len(indices) > 3 else {}
    unknown = [
        index
        for index, is_unmapped in zip(indices.tolist(), unmapped.tolist(), strict=True)
        if index not in decoded and (is_unmapped or (_NO_CHARACTER.match(text[index]) and not text[index].isspace()))
    ]
    is_ot1 = (bool(unknown) or "{" in text) and len(_SIGNS_OF_OT1.findall(text)) > len(_SIGNS_OF_T1.findall(text))
    if is_ot1:
        marks = np.array([found.start() for found in re.finditer(r'[{|\\"}]', text)], np.intp)
        decoded |= {index: _OT1_MARKS[text[index]] for index in marks[glyphs.unmapped(marks)].tolist()}
    uses: dict[tuple[Font, str], list[int]] = defaultdict(list)
    for index, font in zip(unknown, glyphs.fonts(np.array(unknown, np.intp)), strict=True):
        uses[font, text[index]].append(index)
    names = cache(partial(_glyph_names, glyphs))
    for (font, code), places in uses.items():
        in_tex = (_OT1 if is_ot1 else _T1).get(code)
        key = ("" if code >= _PRIVATE_USE else font.name, code)  # a family's fonts share their private codes
        if code >= _PRIVATE_USE:
            reading = _private(font, code) or glyphs.readings.get(key) or _by_words(text, places)
        elif not font.name:
            reading = in_tex
        elif not (reading := glyphs.readings.get(key)) and _stands_in_words(glyphs, text, font, places):
            reading = _by_name(names().get((font.name, ord(code)), "")) or _by_words(text, places)
            reading = reading or (in_tex if "\x10" <= code < " " or is_ot1 else None)
        if reading is None:
            reading = UNREADABLE if _NO_CHARACTER.match(code) else code
        elif font.name:
            glyphs.readings[key] = reading
        decoded |= dict.fromkeys(places, reading)
    return decoded


def _private(font: Font, code: str) -> str | None:
    if "\uf721" <= code <= "\uf7fe":  # Adobe's codes for small capitals and old-style figures
        return chr(ord(code) - 0xF700)
    if "\uf020" <= code <= "\uf0ff":
        return shown_in(font.name.partition("-")[0], code)
    return "ȷ" if code == "\uf6be" else None


def _cyrillic(text: str, indices: list[int], from_tex: bool) -> dict[int, str]:
    """Old fonts have Cyrillic letters at the codes of accented Latin ones, of which no word has four in a row."""
    letters = "".join(_CYRILLIC_AS_LATIN.findall(text))
    if len(set(letters)) < 6 or 3 * len(letters) < len(indices):
        return {}
    encoding = "cp1251" if 2 * sum(letter >= "à" for letter in letters) > len(letters) or from_tex else "koi8-r"
    if encoding == "koi8-r" and not re.search("[à-ÿ][À-ß]{3}", letters):  # it is all in capitals
        encoding = "cp1251"
    decoded = {}
    for index in indices:
        code = text[index]
        is_letter = "À" <= code <= "ÿ" or (code in "¨¸¹" and encoding == "cp1251")
        if from_tex and code in _T2A:
            decoded[index] = _T2A[code]
        elif is_letter and not re.search("[A-Za-z]", text[max(0, index - 1) : index + 2]):
            decoded[index] = code.encode("latin-1").decode(encoding)
    return decoded


def _stands_in_words(glyphs: Glyphs, text: str, font: Font, places: list[int]) -> bool:
    """Whether a glyph has letters or digits of its own font beside it, as a sign of mathematics has not."""
    beside = [other for index in places[:20] for other in (index - 1, index + 1) if text[other : other + 1].isalnum()]
    return font in glyphs.fonts(np.array(beside, np.intp))


def _by_words(text: str, places: list[int]) -> str | None:
    words = " ".join(f"{text[max(0, index - 5) : index]}_{text[index + 1 : index + 6]}" for index in places).lower()
    votes = Counter({ligature: len(re.findall(parts, words)) for ligature, parts in _LIGATURES.items()})
    (best, most), (_, second) = votes.most_common(2)
    return best if most > 2 * second and 5 * most > len(places) else None


def _by_name(name: str) -> str | None:
    """Ligatures, which PDFium does not read, are named by their letters.

    >>> _by_name("f_f_i"), _by_name("T_h.alt"), _by_name("uni0066_uni0074"), _by_name("C12")
    ('ffi', 'Th', 'ft', None)
    """
    parts = re.sub(r"uni([0-9A-F]{4})", lambda code: chr(int(code[1], 16)), name.partition(".")[0]).split("_")
    letters = "".join(parts)
    return letters if letters.isalpha() and (len(letters) == len(parts) or letters in _LIGATURES) else None


def _glyph_names(glyphs: Glyphs) -> dict[tuple[str, int], str]:
    """By font and code. PDFium shows a font's dictionary only in a copy that it saves, with each object written out."""
    saved = io.BytesIO()
    with pypdfium2.PdfDocument.new() as copy:
        copy.import_pages(glyphs.page.pdf, [glyphs.number - 1])
        copy.save(saved)
    objects = dict(_OBJECT.findall(saved.getvalue()))
    names = {}
    for font, body in (found for each in objects.values() for found in _FONT.findall(each)):
        for key in (b"Encoding", b"Differences"):
            if elsewhere := re.search(rb"/%s\s+(\d+) 0 R" % key, body):
                body = b"/%s%s" % (key, objects.get(elsewhere[1], b""))
        differences = re.search(rb"/Differences\s*\[([^\]]*)", body)
        code = 0
        for name, number in re.findall(r"/([^\s/]*)|(\d+)", differences[1].decode("latin-1") if differences else ""):
            if number:
                code = int(number)
            else:
                names[font.decode("latin-1"), code] = name
                code += 1
    return names
