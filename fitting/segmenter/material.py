"""What generated documents are made of: references in many styles, real prose and notes, and the grammar's lines."""

import random
import re
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

import yaml
from notes_text import LANGUAGES, Composer, lines_of

from citeparse.bundled import ROOT, find_model
from citeparse.learning.library.records import read_library
from citeparse.learning.library.renderer import Renderer
from citeparse.learning.settings import Library
from citeparse.lexicon import bundled_lexicon
from citeparse.network.model_file import read_model
from citeparse.segment.network import OTHER
from citeparse.text.cleaning import clean
from segmenter.pages import Lines

_STYLES, _IN_A_STYLE = 400, 40
_LABEL = re.compile(r"^(?:\[[^\]]{1,14}\]\.?|\(?\d{1,3}[.)]?|[•*]) ?(?=\D)")
_OWN_MARKS = str.maketrans({"⏎": "\n", "¦": "|", "⇥": "\t"})


def rendered_lists(data: Path) -> list[list[str]]:
    """The library's records as lists of references, each in one CSL style."""
    rng, settings = random.Random(0), Library(renderings=12, each_pass=_IN_A_STYLE, spoilt=0.05, derived=0, italic=0)
    files = sorted((data / "library/records").iterdir())
    records = [record for path in files for record in read_library(path)[::4]]
    renderer = Renderer(records, read_model(find_model("general")).tags, bundled_lexicon(), settings)
    lists = []
    for _ in range(_STYLES):
        renderer.prepare(rng)
        lists.append([tokens.text for tokens, _ in renderer.references(rng)])
        del renderer.templates[:-1]  # a style may give none that is usable
    return lists


class Material:
    def __init__(
        self, data: Path, rendered: list[list[str]], found: dict, real: Sequence[Lines], rng: random.Random
    ) -> None:
        """`found` is what the teacher found in the `real` documents."""
        self.rng = rng
        grammar = yaml.load(Path(__file__).with_name("grammar.yaml").read_bytes(), yaml.BaseLoader)
        self._rendered = [_bare(texts) for texts in rendered]
        self._composer = Composer(data.parent, self.rng, [text for texts in self._rendered for text in texts], grammar)
        self._printed = [texts for each in found.values() if len(texts := _bare(t for t, _ in each["entries"])) > 12]
        self._notes = [texts for each in found.values() if len(texts := [t for t, _ in each["notes"] if t]) > 8]
        self._strings = [_bare(lines_of(path)) for path in sorted((data / "library/text").glob("*.gz"))]
        self._strings += 3 * [_bare(lines_of(data / "unlabeled.txt"))]
        self._strings.append(_bare(lines_of(ROOT / "examples/references.txt")))
        self._prose = [paragraphs for document in real if len(paragraphs := _paragraphs(document)) > 8]
        self.begin_document()

    def begin_document(self) -> None:
        """Choose the language and the sources that one document keeps to."""
        rng = self.rng
        (self._composer.language,) = rng.choices(list(LANGUAGES), [70, 14, 4, 4, 4, 4])
        self.east_asian = rng.random() < 0.06
        self._own_prose = rng.choice(self._prose) if rng.random() < 0.75 else None
        self._own_notes = rng.choice(self._notes) if rng.random() < 0.5 else None
        if rng.random() < 0.15:  # notes that are full references, and differ from a list only by their place
            self._own_notes = rng.choice(self._printed)

    def text(self, symbol: str) -> str:
        return self.filled(f"{{{symbol}}}")

    def alike(self, symbol: str, count: int, forms: int = 1) -> list[str]:
        """Texts that keep to a few of a symbol's alternatives."""
        patterns = [self._composer.pattern(symbol) for _ in range(forms)]
        return [self.filled(self.rng.choice(patterns)) for _ in range(count)]

    def filled(self, pattern: str) -> str:
        text = re.sub(r"</?[clm]>| +(?=[.,])|(?<=[^.]\.)\.(?!\.)", "", self._composer.filled(pattern))
        text = re.sub("字", lambda _: chr(self.rng.randint(0x4E00, 0x9000)), text)
        return clean(text).translate(_OWN_MARKS).strip() or "x"

    def word(self, name: str) -> str:
        """An entry of a class of the lexicon, more often one of its first, which are English."""
        entries = bundled_lexicon()[name]
        return self.rng.choice(entries[: self.rng.choice([2, 4, len(entries)])]).capitalize()

    def prose(self) -> str:
        if self.east_asian:
            return self.text("han_prose")
        if self._own_prose:
            return self.rng.choice(self._own_prose)
        return " ".join(self.text(self.rng.choice(["cited_claim", "sentence"])) for _ in range(self.rng.randint(1, 5)))

    def note(self) -> str:
        if self.east_asian:
            return self.text("han_note")
        if self.rng.random() < 0.2:
            return self.filled(self.rng.choice(["{url}", "{brief}", "{^lead} {real}.", "{^lead} {styled}."]))
        return self.rng.choice(self._own_notes)[:1500] if self._own_notes else self.text("note")

    def gathered(self, count: int) -> list[str]:
        texts = [self.rng.choice(self.rng.choice(self._strings)) for _ in range(count)]
        if self._notes and self.rng.random() < 0.04:  # footnotes, pasted as if they were references
            return [note[:900] for note in self.rng.choices(self.rng.choice(self._notes), k=count)]
        return [self.text("odd_entry").replace("\n", " ") if self.rng.random() < 0.12 else text for text in texts]

    def _invented_style(self) -> str:
        """Fields in any order, as a register or a database prints them."""
        fields = ["{people}", "{title}", "{journal}", "{year}", *self.rng.sample(["{n}", "{range}", "{place}"], 2)]
        self.rng.shuffle(fields)
        return self.rng.choice([" ¦ ", "; ", " / ", ". ", ", ", " – ", " "]).join(fields)

    def references(self, count: int) -> list[str]:
        """Most lists keep to one style, and some are gathered from anywhere."""
        rng = self.rng
        source = rng.choices(["rendered", "printed", "strings", "humanities", "sciences"], [21, 22, 26, 18, 13])[0]
        if self.east_asian and rng.random() < 0.8:
            texts = self.alike("east_asian", count, 3)
            texts = [text if rng.random() < 0.8 else self.text("sciences") for text in texts]
        elif rng.random() < 0.04:
            style = self._invented_style()
            texts = [self.filled(style) for _ in range(count)]
        elif source in ("humanities", "sciences"):
            texts = self.alike(source, count, rng.choice([1, 2, 4]))
        else:
            pool = rng.choice({"rendered": self._rendered, "printed": self._printed, "strings": self._strings}[source])
            texts = rng.sample(pool, count) if count <= len(pool) else rng.choices(pool, k=count)
        if rng.random() < 0.01:  # a collaboration's paper, whose authors fill pages
            texts[rng.randrange(count)] = ", ".join([*self.alike("inverted", rng.randint(60, 400), 1), texts[0]])
        if rng.random() < 0.015:  # as they are typed in a hurry
            texts = [text.lower() for text in texts]
        odd = rng.choice([0, 0, 0.03, 0.06, 0.2])
        return [self.text("odd_entry") if rng.random() < odd else text for text in texts]


def _bare(texts) -> list[str]:
    """References without their labels."""
    return [bare for text in texts if 15 < len(bare := _LABEL.sub("", clean(text))) < 900]


def _paragraphs(document: Lines) -> list[str]:
    """Stretches of a real document's prose, from one sentence to another."""
    words, found = bundled_lexicon().folded("prose_word"), []
    for is_text, run in groupby(document, key=lambda each: each.kind == OTHER and len(each.line.text) > 30):
        text = "\n".join(each.line.text for each in run).replace("-\n", "").replace("\n", " ")
        sentences = re.split(r"(?<=[a-z)\]]{2}\.) (?=[A-Z])", text)[1:-1] if is_text else []
        while sentences:
            count = 1 + len(sentences[0]) % 6
            paragraph, sentences = " ".join(sentences[:count]), sentences[count:]
            # The teacher may have missed a list, which has few of these words.
            if 150 * sum(word in words for word in paragraph.split()) > len(paragraph) < 1500:
                found.append(paragraph)
    return found
