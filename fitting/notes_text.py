"""Compose the footnotes that models/notes.safetensors learns from. docs/architecture.md has the command that trains it.

    python fitting/notes_text.py --shared PATH --out FOLDER

Citations come from the library's records, by the grammar in notes_text.yaml and by pandoc, and from real reference
strings. Remarks come from the grammar, with words from the library's titles. `composed.jsonl` has the spans that the
composing gives; `unlabeled.txt` has further notes, and real citations from footnotes, for the rules to tag.
"""

import argparse
import gzip
import json
import random
import re
import string
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import yaml
from note_styles import MEASURING_STYLES, Record, citations_in, citing, note_styles, read_records

from citeparse.bundled import ROOT
from citeparse.lexicon import bundled_lexicon
from citeparse.text.cleaning import clean
from citeparse.text.tokens import tokenize

LANGUAGES = {"en": 36, "de": 36, "fr": 8, "it": 8, "es": 6, "pt": 6}
TELLING_WORDS = {
    "en": "the of and on",
    "de": "der die und des zur im von",
    "fr": "les et du le au à",
    "it": "di della il nel dei delle",
    "es": "el y los las",
    "pt": "do da em dos na uma",
}
STYLES, CITES_IN_A_STYLE = 70, 70
LONGEST = 110  # words of a note
_SYMBOL = re.compile(r"\{(\^?)(\w+)(\??)\}")
_FIRST_LETTER = re.compile(r"^(?:<\w>|\W)*\w")
_TAGS = {"c": "citation", "l": "lead_in", "m": "mark"}


def lines_of(path: Path) -> list[str]:
    return (gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()).decode().splitlines()


def styled_citations(records: list[Record], rng: random.Random) -> list[str]:
    families = tuple(style.split("-")[0] for style in MEASURING_STYLES if not style.startswith("univ"))
    styles = [style for style in note_styles() if style not in MEASURING_STYLES and not style.startswith(families)]
    return [
        citation
        for style in rng.sample(styles, STYLES)
        for citation in citations_in(style, rng.sample(records, 35), citing(35, CITES_IN_A_STYLE, rng))
    ]


def real_citations(shared: Path, rng: random.Random) -> list[str]:
    """Reference strings without their numbers in a list."""
    texts = lines_of(shared / "data/unlabeled.txt") + lines_of(ROOT / "examples/references.txt")
    for path in sorted((shared / "data/library/text").glob("*.gz")):
        lines = lines_of(path)
        texts += 3 * lines if "linkedbooks" in path.name else rng.sample(lines, 1500)
    bare = (re.sub(r"^(?:\[[^\]]{1,12}\]|\(?\d{1,3}[.)]?) ", "", text) for text in texts)
    return [text for text in bare if 25 < len(text) < 260 and not re.search(r"<\w>|^\W*\d|\b[ab]\) |\d\); ", text)]


class Composer:
    """Expands the grammar's symbols, in one language at a time.

    `styled` are citations in place of those that pandoc would render, and `more` are further symbols.
    """

    def __init__(
        self, shared: Path, rng: random.Random, styled: list[str] | None = None, more: dict[str, str] | None = None
    ) -> None:
        self.rng, self.language = rng, "en"
        grammar = yaml.load(Path(__file__).with_suffix(".yaml").read_bytes(), yaml.BaseLoader)
        common = grammar["all"] | (more or {})
        self._grammar = {
            language: {name: _alternatives(text) for name, text in (common | grammar[language]).items()}
            for language in LANGUAGES
        }
        records = read_records(shared)
        self._shelves: dict[tuple[str, str], list[str]] = defaultdict(list)
        for record in records:
            self._shelve(record)
        self._shelves = {key: list(dict.fromkeys(values)) for key, values in self._shelves.items()}
        texts = {
            "real": real_citations(shared, rng),
            "styled": styled or styled_citations(records, rng),
            "law": lines_of(ROOT / "examples/law.txt"),
        }
        self._shelves |= {(name, ""): [text.rstrip(".;, ") for text in found] for name, found in texts.items()}
        self._shelves["url", ""] = re.findall(r"(?:https?://|www\.)[^\s<>]{8,90}\w", " ".join(texts["real"]))
        self._prose = sorted(bundled_lexicon()["remark_sign"])
        self._made: dict[str, Callable[[], str]] = {
            "space": lambda: " ",
            "letter": lambda: rng.choice(string.ascii_uppercase),
            "FAMILY": lambda: self._drawn("family").upper(),
            "Title": lambda: _headline(self._drawn("title")),
            "short": lambda: " ".join(self._drawn("title").split()[: rng.randint(1, 4)]).rstrip(".,:;"),
            "words": lambda: self._run(3),
            "Words": lambda: _headline(self._run(3)),
            "word": lambda: self._word().lower(),
            "Word": lambda: self._word().capitalize(),
            "salad": self._salad,
        }

    def _shelve(self, record: Record) -> None:
        words = set(record["title"].lower().split())
        counts = {language: len(words.intersection(telling.split())) for language, telling in TELLING_WORDS.items()}
        language = max(counts, key=counts.__getitem__) if any(counts.values()) else "none"
        values = {
            "title": record["title"].rstrip("."),
            "family": record["author"][0]["family"],
            "given": record["author"][0]["given"],
            "journal": record["type"] == "article-journal" and record.get("container-title"),
            "place": record.get("publisher-place"),
            "publisher": record.get("publisher"),
            "body": record.get("publisher", "").count(" ") > 1 and record["publisher"],
        }
        for name, value in values.items():
            if value and (name == "title" or (len(value) < 60 and not re.search(r"[\d:;<]", value))):
                self._shelves[name, language].append(value)
                self._shelves[name, ""].append(value)

    def _drawn(self, name: str, own: float = 0.7) -> str:
        shelf = self._shelves.get((name, self.language)) if self.rng.random() < own else None
        return self.rng.choice(shelf or self._shelves[name, ""])

    def _run(self, most: int) -> str:
        """A few words from within a title, written as in a sentence."""
        words = re.findall(r"[^\W\d_]+(?:[-'’][^\W\d_]+)*", self._drawn("title", 1)) or ["x"]
        start = self.rng.randrange(len(words))
        run = " ".join(words[start : start + self.rng.randint(1, most)])
        return run if self.language == "de" or self.rng.random() < 0.1 else run.lower()

    def _word(self) -> str:
        return max(self._run(4).split(), key=len)

    def _salad(self) -> str:
        """No sentence, but with a sentence's kinds of words, so that the network cannot learn the grammar by heart."""
        rng, parts = self.rng, []
        for _ in range(rng.randint(2, 6)):
            kind = rng.choice(("run", "run", "run", "verb", "np", "prose", "word", "word", "other"))
            if kind == "other":
                kind = rng.choice(("family", "place", "figure", "acronym", "person", "conjunction", "year"))
            part = self._run(6) if kind == "run" else rng.choice(self._prose) if kind == "prose" else self.expand(kind)
            parts.append(part + ("," if rng.random() < 0.1 else ""))
        return " ".join(parts).rstrip(",")

    def expand(self, name: str) -> str:
        if name in self._made:
            return self._made[name]()
        if name not in self._grammar[self.language]:
            return self._drawn(name)
        return self.filled(self.pattern(name))

    def pattern(self, name: str) -> str:
        """One of a symbol's alternatives."""
        return self.rng.choice(self._grammar[self.language][name])

    def filled(self, pattern: str) -> str:
        return _SYMBOL.sub(self._replacement, re.sub("#", lambda _: str(self.rng.randrange(10)), pattern))

    def _replacement(self, symbol: re.Match[str]) -> str:
        text = "" if symbol[3] and self.rng.random() < 0.5 else self.expand(symbol[2])
        return _FIRST_LETTER.sub(lambda found: found[0][:-1] + found[0][-1].upper(), text) if symbol[1] else text

    def notes(self, count: int) -> Iterator[dict[str, Any]]:
        rng = self.rng
        while count:
            (self.language,) = rng.choices(list(LANGUAGES), list(LANGUAGES.values()))
            marked = self.expand("note")
            if rng.random() < 0.06:
                marked = _with_broken_words(marked, rng)
            if rng.random() < 0.2:
                marked = rng.choice(("<m>{}</m> ", "<m>{}.</m> ", "<m>[{}]</m> ")).format(self.expand("n")) + marked
            note = _with_spans(marked)
            if note["spans"] and len(note["text"].split()) <= LONGEST:
                count -= 1
                yield note


def _alternatives(text: str) -> list[str]:
    weighted = (re.fullmatch(r"(.*?)(?: \*(\d+))?", part.strip()) for part in text.split("|"))
    return [found[1] for found in weighted if found for _ in range(int(found[2] or 1))]


def _headline(title: str) -> str:
    return re.sub(r"\b[^\W\d_]{4,}", lambda found: found[0].capitalize(), title)


def _with_broken_words(text: str, rng: random.Random) -> str:
    """As scans and PDFs break them, at the ends of lines or at every syllable."""
    chance, gap = rng.choice(((0.03, "- "), (0.03, " "), (0.5, " ")))
    return re.sub(r"(?<=\w[aeiounr])(?=[b-df-hk-tw][aeiou]\w)", lambda _: gap * (rng.random() < chance), text)


def _with_spans(marked: str) -> dict[str, Any]:
    """The text without the grammar's marks, and its fields. A citation's first word is its `opening`."""
    text, tag, starts = "", "remark", []
    for part in re.split(r"(</?[clm]>)", marked):
        if re.fullmatch(r"</?[clm]>", part):
            tag = _TAGS.get(part[1], "remark")
        else:
            starts.append((len(text.rstrip()), tag))
            text = re.sub(r" +(?=[.,)])|(?<=\() +|(?<=\.)\.(?!\.)|^ +|(?<= ) +", "", text + clean(f"|{part}|")[1:-1])
    tokens = tokenize(text := clean(text))
    labels, before = [], -1
    for start, _ in tokens.offsets():
        place = max(index for index, (begins, _) in enumerate(starts) if begins <= start)
        label = starts[place][1]
        if label == "remark" and re.match(r"[a-d]\) ", text[start:]):
            label = "mark"
        labels.append("opening" if label == "citation" and place != before else label)
        before = place
    return {"text": text, "spans": [span._asdict() for span in tokens.tagged(labels)]}


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    options.add_argument("--shared", type=Path, required=True)
    options.add_argument("--out", type=Path, required=True)
    options.add_argument("--composed", type=int, default=24_000)
    options.add_argument("--unlabeled", type=int, default=2_000)
    given = options.parse_args()
    composer = Composer(given.shared, random.Random(0))
    given.out.mkdir(parents=True, exist_ok=True)
    composed = (json.dumps(note, ensure_ascii=False) for note in composer.notes(given.composed))
    unlabeled = [note["text"] for note in composer.notes(given.unlabeled)]
    unlabeled += lines_of(given.shared / "data/library/text/linkedbooks-notes.txt.gz")
    for name, lines in (("composed.jsonl", composed), ("unlabeled.txt", unlabeled)):
        (given.out / name).write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")


if __name__ == "__main__":
    main()
