"""Generated documents as their authors mean them: a sequence of blocks, which typesetting.py then lays out."""

import random
from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple

from citeparse.segment.network import ENTRY, NOTE, OTHER
from segmenter.material import Material

Form = Literal["prose", "heading", "subheading", "entry", "item", "annotation", "small", "row", "endnote", "footnote"]
Blocks = Iterator["Block"]
_LONG_NOTES = 0.05  # the share of the notes that are mostly prose, and may fill a page


class Block(NamedTuple):
    """A paragraph. A line feed in its text is a break that the author made, and a tab parts two cells."""

    text: str
    form: Form
    kind: int = OTHER
    label: str = ""


def document(material: Material, bare_lists: float, jottings: float = 0) -> list[Block]:
    """The two numbers weigh those genres against the others, which sum to about 10."""
    material.begin_document()
    genres = {bare_list: bare_lists, paper: 5.5, cv: 1.2, reading_list: 1.8, publications_page: 0.7, web_page: 1}
    genres[jotting] = jottings
    (genre,) = material.rng.choices(list(genres), list(genres.values()))
    return list(genre(material))


def labeller(rng: random.Random, count: int, bare: float = 8) -> Callable[[str], str]:
    """A function that gives each entry of a list its label, in turn. Numbers may skip, repeat or count down."""
    styles = {
        "": bare,
        "[{}]": 3,
        "{}.": 3,
        "{}": 0.7,
        "({})": 0.3,
        "{})": 0.4,
        "key": 0.8,
        "•": 0.8,
        "-": 0.5,
        "*": 0.2,
    }
    (style,) = rng.choices(list(styles), list(styles.values()))
    number, step = rng.choices([(0, 1), (rng.randrange(200), 1), (count + 1, -1)], [20, 3, 0.5])[0]
    slips, keys = rng.choice([0, 0, 0, 0.08]), rng.choice(["[{:.3}{}]", "[{:.1}K+{}]", "[{:.8} et al., 20{}]"])

    def label(text: str) -> str:
        nonlocal number
        number = max(1, number + (rng.choice([0, 2, 3]) if rng.random() < slips else 1) * step)
        shown = rng.randint(1, 60) if rng.random() < slips / 2 else number
        return keys.format(text, rng.randint(10, 24)) if style == "key" else style.format(shown)

    return label


def entries(m: Material, count: int, label: Callable[[str], str] | None = None) -> Blocks:
    rng, texts = m.rng, m.references(count)
    label, habit = label or labeller(rng, count), rng.random()
    if rng.random() < 0.55:
        texts.sort(key=str.lower)
    if habit < 0.1:
        dash = m.text("same_author")
        texts[1:] = [f"{dash} {m.text('after_same_author')}" if rng.random() < 0.25 else text for text in texts[1:]]
    elif habit < 0.32:
        symbol, between = rng.choice([("link_line", "\n"), ("link_line", "\n"), ("tail", " ")])
        share, ends = rng.choice([0.3, 0.6, 1]), m.alike(symbol, count, rng.choice([1, 2]))
        texts = [text + between + end if rng.random() < share else text for text, end in zip(texts, ends, strict=True)]
    elif habit < 0.34:
        names = [m.text("surname_first") + "\n" if rng.random() < 0.6 or not place else "" for place in range(count)]
        yield from (Block(name + m.text("under_name"), "entry", ENTRY) for name in names)
        return
    annotated, bullet = rng.choice([0.3, 1]) * (rng.random() < 0.05), rng.choice(["", "", "-"])
    interrupted = 0.15 * (rng.random() < 0.12)
    for text in texts:
        if rng.random() < interrupted:
            yield rng.choice([Block(m.text("caption"), "prose"), Block(m.text("n"), "prose"), list_heading(m)])
        yield Block(text, "entry", ENTRY, label(text))
        if rng.random() < annotated:
            yield Block(m.text("annotation"), "annotation", label=bullet)


def list_heading(m: Material) -> Block:
    text = m.rng.choice(["参考文献", "引用文献"]) if m.east_asian else m.word("list_heading")
    forms = ["{}"] * 8 + ["7. {}", "{}:", "Selected {}", "{} and Notes", "{} cited"]
    return Block(m.rng.choice(forms).format(text), "heading")


def bare_list(m: Material) -> Blocks:
    rng = m.rng
    count = rng.choice([1, 1, 2, 2, 3, 3, 4, 5, 6, 8, 12, 20, 30, 30, 60])
    if count > 1 and rng.random() < 0.08:
        yield from (Block(text, "entry", ENTRY) for text in m.alike("terse", count, rng.choice([1, 3])))
        return
    if rng.random() < 0.06:
        yield from (Block(text, "entry", ENTRY) for text in m.alike("own_work", min(count, 12)))
        return
    if rng.random() < 0.06:
        yield from (Block(m.text(symbol), "subheading") for symbol in ("section_title", "byline")[: rng.randint(1, 2)])
    if rng.random() < 0.25:
        yield list_heading(m)
    yield from entries(m, count)
    if rng.random() < 0.08:
        yield from [rng.choice([list_heading(m), Block(m.text("unit"), "subheading")])][: rng.choice([0, 1, 1])]
        yield from entries(m, rng.randint(1, 8))
    if count > 1 and rng.random() < 0.15:
        yield from back_matter(m, 2)


def one_reference(m: Material) -> list[Block]:
    m.begin_document()
    return [Block(m.text("unstopped") if m.rng.random() < 0.4 else m.references(1)[0], "entry", ENTRY)]


def jotting(m: Material) -> Blocks:
    """A file of a few words or sentences, which cites nothing."""
    if m.rng.random() < 0.3:
        yield Block(m.text("section_title"), "heading")
    for _ in range(m.rng.choice([1, 1, 1, 2, 3])):
        yield Block(m.prose() if m.rng.random() < 0.3 else m.text("jotting"), "prose")


def gathered_list(m: Material) -> list[Block]:
    """References from anywhere, so that only the layout shows where each begins."""
    m.begin_document()
    count = m.rng.choice([2, 2, 3, 5, 10, 20, 30, 40])
    label = labeller(m.rng, count, bare=30)
    return [Block(text, "entry", ENTRY, label(text)) for text in m.gathered(count)]


def body(m: Material, paragraphs: int, notes: Iterator[Block] | None = None, noted: float = 0) -> Blocks:
    rng = m.rng
    for _ in range(paragraphs):
        chance = rng.random()
        if chance < 0.15:
            yield Block(rng.choice(["", "", "2 ", "3.1 ", "4. ", "A "]) + m.text("section_title"), "heading")
        yield Block(m.prose(), "prose")
        while notes and rng.random() < noted:
            yield next(notes)
        if chance > 0.93:
            yield from table(m)
        elif chance > 0.86:
            label = labeller(rng, 6, bare=0)
            texts = m.alike("point", rng.randint(2, 6), 2) if rng.random() < 0.5 else [m.prose()[:300] for _ in "abc"]
            yield from (Block(text, "item", label=label("Aa")) for text in texts)
        elif chance > 0.82:
            yield Block(m.text("formula"), "row")
        elif chance > 0.8:
            yield Block(m.text("caption"), "small")


def table(m: Material) -> Blocks:
    rng = m.rng
    if rng.random() < 0.25:  # it says where the data of each kind come from
        yield Block(m.text("sources_heading"), "heading")
        yield from (Block(text, "row") for text in m.alike("source_row", rng.randint(3, 14), 2))
        return
    if rng.random() < 0.8:
        yield Block(m.text("caption"), "small")
    numbered = rng.choice(["", "", "{}", "{}."])
    for number, text in enumerate(m.alike("row", rng.randint(2, 10)), 1):
        yield Block(text, "row", label=numbered.format(number))


def notes_of(m: Material, form: Form) -> Iterator[Block]:
    rng = m.rng
    styles = ["{}", "{}", "{}", "{}", "{}.", "{})"] + ["{}.", "{}.", "[{}]"] * (form == "endnote")
    style = rng.choice(["【{}】", "[{}]", "circled", "circled"] if m.east_asian else styles)
    number = rng.choice([0, 0, 0, rng.randrange(150)]) if form == "footnote" else 0
    if form == "footnote" and rng.random() < 0.2:
        yield Block(m.text("front"), form, NOTE, rng.choice("*∗†"))
    while number := number + 1:
        mark = chr(0x2460 + (number - 1) % 20) if style == "circled" else style.format(number)
        digression = [m.prose() for _ in range(rng.choice([1, 2, 5, 12]) * (rng.random() < _LONG_NOTES))]
        yield Block(" ".join([*digression, m.note()]), form, NOTE, mark)


def endnotes(m: Material) -> Blocks:
    """They may be numbered anew for each chapter, and a note may have several paragraphs."""
    rng = m.rng
    yield Block("注释" if m.east_asian else m.word("notes_heading"), "heading")
    for chapter in range(rng.choice([1, 1, 2, 3])):
        if chapter:
            yield Block(rng.choice(["Chapter Two", "Chapter 2", m.text("section_title")]), "subheading")
        notes = notes_of(m, "endnote")
        for note in (next(notes) for _ in range(rng.choice([1, 1, 2, 2, 3, 5, 8, 20]))):
            yield note._replace(text=f"{note.text}\n{m.note()}") if rng.random() < 0.15 else note


def paper(m: Material) -> Blocks:
    rng = m.rng
    if rng.random() < 0.6:
        yield from (Block(m.text("title"), "heading"), Block(m.text("byline"), "prose"))
        yield from (Block(m.text("front_line"), "small") for _ in range(rng.randrange(5)))
    if rng.random() < 0.18:  # a short note, which may be little but steps
        yield Block(m.text(rng.choice(["sentence", "section_title"])), "prose")
        yield from [Block(m.text("section_title"), "heading")][: rng.randrange(2)]
        steps = m.alike("point", rng.choice([0, 2, 3, 4]), 3)
        yield from (Block(text, "item", label=f"{number}.") for number, text in enumerate(steps, 1))
        if rng.random() < 0.3:
            yield from endnotes(m)
        if rng.random() < 0.6:
            yield list_heading(m)
            yield from entries(m, rng.randint(1, 5))
        return
    if rng.random() < 0.07:
        yield from letter(m)
        return
    if rng.random() < 0.05:
        yield from (Block(text, "row") for text in m.alike("index_line", rng.randint(3, 10)))
        yield Block(f"{m.word('list_heading')} {rng.randint(9, 99)}", "row")
    noted = rng.choice([0, 0, 0.2, 0.5, 0.7])
    footnotes, listed = notes_of(m, "footnote"), rng.random() < (0.5 if noted > 0.3 else 0.8)
    yield from body(m, 1, footnotes, noted)
    if rng.random() < 0.2:
        yield Block(m.text("venue_line"), "footnote")
    for _ in range(rng.choice([1] * 9 + [2])):  # chapters
        yield from body(m, rng.choice([1, 2, 4, 6, 12]), footnotes, noted)
        if noted < 0.3 and rng.random() < 0.35:
            yield from endnotes(m)
        if listed:
            yield from reference_section(m, footnotes if rng.random() < 0.2 else None)
    yield from back_matter(m, rng.choice([0, 1, 2, 4]))


def letter(m: Material) -> Blocks:
    """As physics journals have it: the list follows the text with no heading, and its numbers may be raised."""
    yield from body(m, m.rng.choice([1, 2, 3, 6]))
    for number, text in enumerate(m.references(m.rng.choice([3, 4, 5, 6, 10, 20])), 1):
        yield Block(text, "endnote", ENTRY, str(number))
    yield from back_matter(m, m.rng.choice([0, 0, 0, 1]))


def reference_section(m: Material, footnotes: Iterator[Block] | None) -> Blocks:
    rng, headed = m.rng, m.rng.random() < 0.85
    if headed or rng.random() < 0.3:
        yield list_heading(m) if headed else Block(m.text("section_title"), "heading")
    if rng.random() < 0.03:
        yield Block(m.text("instruction"), "prose")
    count, parts = rng.choice([1, 2, 3, 4, 6, 10, 15, 25, 40][0 if headed else 3 :]), rng.choice([1] * 12 + [2, 3])
    label = labeller(rng, count)
    for _ in range(parts):
        if parts > 1:
            yield Block(m.text("unit"), "subheading")
        for block in entries(m, max(1, count // parts), label):
            yield block
            if footnotes and rng.random() < 0.1:
                yield next(footnotes)
    if rng.random() < 0.05:
        yield Block(m.text("sites"), "subheading")
        yield from (Block(text, "entry", ENTRY) for text in m.alike("site", rng.randint(2, 6)))
    if rng.random() < 0.1:  # an appendix with a list of its own, which may count on
        yield Block(m.word("closing_heading"), "heading")
        yield from body(m, rng.randint(1, 4))
        yield from [list_heading(m)][: rng.randrange(2)]
        yield from entries(m, rng.randint(2, 6), rng.choice([label, None]))


def back_matter(m: Material, parts: int) -> Blocks:
    rng = m.rng
    for part in rng.choices(
        ["line", "appendix", "works", "check", "table", "index", "lives"], [6, 5, 3, 1, 1.5, 0.7, 2], k=parts
    ):
        if part == "line":
            yield Block(m.text("after_list"), rng.choice(["small", "prose"]))
        elif part == "appendix":
            yield Block(rng.choice([m.word("closing_heading"), "A " + m.text("section_title").upper()]), "heading")
            yield from body(m, rng.randint(1, 3))
            yield from [Block(m.text("after_list"), "prose")][: rng.randrange(2)]
        elif part == "works":
            yield from other_works(m)
        elif part == "check":
            yield Block(m.filled("{acronym} Paper Checklist"), "heading")
            yield from (Block(text, "item", label=f"{n}.") for n, text in enumerate(m.alike("check", 6), 1))
        elif part == "table":
            yield from table(m)
        elif part == "index":
            yield Block(m.word("closing_heading"), "heading")
            yield from (Block(text, "row") for text in m.alike("index_line", rng.randint(4, 20)))
        else:
            yield from [Block(rng.choice(["About the authors", "Biographies", "Affiliations"]), "heading")][
                : rng.randrange(2)
            ]
            yield from (Block(text, "small") for text in m.alike("biography", rng.randint(1, 3)))


def other_works(m: Material) -> Blocks:
    """Works that the document does not cite: itself, or the rest of its series."""
    if m.rng.random() < 0.3:  # a series is known by its numbers or its prices, whatever heads it
        yield Block(m.text("series_heading"), "heading")
        yield from (Block(text, "entry") for text in m.alike("series_work", m.rng.randint(4, 60)))
        return
    heading = m.text("other_works")
    yield Block(heading, "heading")
    if "cit" in heading.lower().replace("cited", "").replace("citing", ""):
        yield Block(m.references(1)[0], m.rng.choice(["prose", "entry"]))
    else:
        yield from (Block(text, "item") for text in m.alike("other_work", m.rng.randint(2, 10)))


def own_works(m: Material, sections: int) -> Blocks:
    rng = m.rng
    label, titles_first = labeller(rng, 12), rng.random() < 0.55
    texts = iter(
        m.alike("own_work", 8 * sections, rng.choice([1, 1, 2])) if titles_first else m.references(8 * sections)
    )
    for section in range(sections):
        yield Block(m.text("works"), "subheading" if section and rng.random() < 0.5 else "heading")
        for text in (next(texts) for _ in range(rng.randint(1, 8))):
            yield Block(text, "entry", ENTRY, label(text))


def cv(m: Material) -> Blocks:
    rng = m.rng
    yield Block(rng.choice(["Curriculum Vitae", m.text("person"), m.filled("Dr. {person}")]), "heading")
    yield from (Block(m.text(rng.choice(["affiliation", "email", "url"])), "small") for _ in range(rng.randrange(3)))
    bullet = rng.choice(["", "", "•", "-"])
    for part in ["career", *rng.sample(["career", "career", "career", "works", "works"], rng.randint(3, 5))]:
        if part == "works":
            yield from own_works(m, rng.randint(1, 3))
        else:
            yield Block(m.text("career"), "heading")
            form: Form = rng.choice(["item", "entry"])
            yield from (Block(text, form, label=bullet) for text in m.alike("career_line", rng.randint(1, 5), 2))
            if rng.random() < 0.25:
                yield Block(m.text("talks"), "heading")
                yield from (Block(text, form, label=bullet) for text in m.alike("talk", rng.randint(1, 6), 2))
            if rng.random() < 0.06:  # a work is one wherever it stands
                yield Block(m.text("career"), "heading")
                yield from (Block(text, "entry", ENTRY) for text in m.references(rng.randint(1, 2)))


def publications_page(m: Material) -> Blocks:
    yield from (Block(m.text("menu"), "item") for _ in range(m.rng.choice([0, 0, 4])))
    yield from [Block(m.text("biography"), "prose")][: m.rng.randrange(2)]
    yield from own_works(m, m.rng.randint(1, 4))
    yield from (Block(m.text("menu"), "small") for _ in range(m.rng.choice([0, 0, 2])))


def reading_list(m: Material) -> Blocks:
    """A syllabus, an annotated bibliography, or a chat's answer."""
    rng = m.rng
    if rng.random() < 0.5:
        yield Block(m.text("section_title"), "heading")
    yield from (Block(rng.choice([m.prose(), m.text("instruction")]), "prose") for _ in range(rng.choice([0, 0, 1, 3])))
    units = m.alike("unit", rng.choice([1, 2, 3, 5]), rng.choice([1, 3]))
    label, annotated, bullet = labeller(rng, 12), rng.choice([0, 0, 0.3, 1]), rng.choice(["", "-"])
    texts = iter(m.references(5 * len(units)))
    for unit in units:
        yield from [Block(unit, "subheading")][: len(units) > 1]
        if rng.random() < 0.25:
            yield Block(m.text("instruction"), "prose")
        mixed = rng.random() < 0.1
        for text in (next(texts) for _ in range(rng.randint(1 + (len(units) < 2), 5))):
            yield Block(text, "entry", ENTRY, "" if mixed else label(text))
            if rng.random() < annotated:
                yield Block(m.text("annotation"), "annotation", label=bullet)
    if rng.random() < 0.3:
        yield Block(m.text("instruction"), "prose")


def web_page(m: Material) -> Blocks:
    """A publisher's page for an article."""
    rng = m.rng
    for _ in range(rng.randrange(5)):
        form: Form = rng.choice(["item", "item", "prose"])
        yield from (Block(text, form) for text in m.alike("menu", rng.randint(1, 6), rng.choice([1, 4])))
    yield from (Block(m.text("title"), "heading"), Block(m.text("byline"), "prose"))
    yield from (Block(m.text("front_line"), "prose") for _ in range(rng.randrange(4)))
    yield from body(m, rng.randint(1, 4))
    for part in rng.sample(["list", "works", "works"], 3):
        yield from reference_section(m, None) if part == "list" else other_works(m)
    yield from (Block(m.text("menu"), "item") for _ in range(rng.randrange(8)))
