"""Examples for finding.py: references, the other paragraphs of a paper, and lists as a typesetter would set them."""

import gzip
import json
import random
import re
import textwrap
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

from citeparse.lexicon import bundled_lexicon
from citeparse.reading.pdf.columns import Line
from citeparse.reading.plain.margin import typeset_width
from citeparse.text.cleaning import clean

# Styles that the library's strings, which are mostly from the sciences, have few of.
STYLES = """\
{inverted} ({year}): {title}. {place}: {publisher}.
{inverted} ({year}): {title}, {place}.
{inverted}, {year}: {title}. In: {container} {n}, S. {pages}.
{inverted}: {title}, in: {natural} (Hrsg.): {container}, {place} {year}, S. {pages}.
{inverted}: {title}. {place} {year}.
{inverted}. {title}. {place}: {publisher}, {year}.
{inverted}. {year}. “{title}.” {container} {n} ({m}): {pages}.
{inverted}, {title}, {place}, in press.
{inverted}. {title}. {publisher}, {year}.
{natural}, {title} ({place}, {year}).
{natural}. {title}. In {container}, pages {pages}, {year}.
{initials}, {container} {n}, {page} ({year}).
{initials}, {title}, {publisher}, {place}, {year}.
{initials}. {title}. {url}, {year}.
{short} {year}, {container}, {n}, {page}
{short} ({year}) {title}. {publisher}, {place}.
———. {year}. {title}. {place}: {publisher}.
{publisher} ({year}). {title}. {place}.
{publisher}. {title}. {url}
{publisher} (n.d.). {title}. Available at {url} (accessed {m} May {year}).
{title}, {place} {year}.""".splitlines()
OTHERS = """\
{title}
{m}. {title}
{m}.{m} {title}
{m} {title} . . . . . . . . {n}
{natural}
{natural}1, {natural}2,*, {natural}1 and {natural}3
{m}Department of {word}, University of {place}, {place} {page}, {place}
{natural}, Institute of {word}, {word} Street {n}, {page}{n} {place}. E-mail: {word}@example.org
Prof. Dr. {natural}, {word}str. {n}, {page}{n} {place}
{natural}, Universität {place}, Tel.: 0{page}/{n}-{page}
{natural} is Professor of {word} at the University of {place}. {sentence} {sentence}
{natural} received the Ph.D. degree from the University of {place}, {place}, in {year}. {sentence}
{natural}, geb. {year}, Dr. phil., ist Mitarbeiterin an der Universität {place}. {sentence}
{m} May {year}
{place}, {year}
{container} {n} ({year}) {pages}
{word} {n}.{m} {n}.{m} ± {m}.{n} {page}
{word} et al. ({year}) {n} {word} {page} {n}%
{word} ({n}) = {m}.{n} + {word}
Source: {word} ({year}), {word}.
({m}) {title}.
{m}. {sentence}
• {sentence}
• {title}
{word}: {title}; {word}; {word}
{sentence} {title}:
{sentence} {url}
{title}. {title}. {sentence}
{title}. {title}.""".splitlines()
CITATIONS = """\
({word} {year})
({word} et al., {year}; {word} and {word}, {year})
(vgl. {word} {year}: {pages})
({word}, {year}, p. {page})
{word} ({year})
[{n}]
[{m}, {n}]
(Fig. {m})
in {year}
{n}.{m}%
(p < 0.0{m})
{initials}""".splitlines()


class Examples:
    def __init__(self, data: Path, rng: random.Random) -> None:
        self.rng = rng
        self._strings = [_lines(path) for path in sorted((data / "library" / "text").glob("*.gz"))]
        self._strings = [lines for lines in self._strings if len(lines) > 1000]
        self._strings += [(data / "unlabeled.txt").read_text(encoding="utf-8").splitlines()] * 3
        records = (
            json.loads(line)
            for path in sorted((data / "library" / "records").glob("*.gz"))
            for line in islice(_lines(path), 0, None, 8)
        )
        self._records = [
            r
            for r in records
            if r.get("title") and r.get("author") and all("family" in a and a.get("given") for a in r["author"])
        ]
        self._values = {
            key: [r[key] for r in self._records if r.get(key)]
            for key in ("publisher", "publisher-place", "container-title")
        }
        self._prose_words = bundled_lexicon()["prose_word"]

    def reference(self) -> str:
        return self.rng.choice(["", "", "", f"[{self.rng.randint(1, 60)}] ", f"{self.rng.randint(1, 60)}. "]) + next(
            self._list()
        )

    def other(self) -> str:
        if self.rng.random() < 0.5:
            return self._filled(self.rng.choice(OTHERS))
        words = " ".join(self._sentence() for _ in range(self.rng.choice([1, 1, 2, 3, 5, 8]))).split()
        return " ".join(words[self.rng.randrange(len(words) // 2) :] if self.rng.random() < 0.2 else words)

    def wrapped(self, text: str) -> list[str]:
        return textwrap.wrap(text, self.rng.randint(40, 110))

    def printed_list(self) -> tuple[list[Line], list[bool]]:
        """A list in a layout of its own, with the slips of real ones, and whether each line begins a paragraph."""
        rng, size = self.rng, 10.0
        marks = rng.choices(["hanging", "first line", "flush", "bullets", "keys", "numbers"], [8, 3, 6, 1, 1, 2])[0]
        gap = rng.choice([0, 3, 6, 12] if marks == "flush" else [0, 0, 0, 2, 4, 12])
        indent, width = rng.uniform(7, 36) * (marks != "flush"), rng.uniform(150, 480)
        pitch, rows = rng.choice([11, 12, 12, 14, 23]), rng.randint(25, 70)
        jitter, slips, own_line = rng.choice([0, 0, 0, 0.7]), rng.choice([0, 0, 0, 0.04]), rng.random() < 0.3
        justified, hyphens = rng.random() < 0.6, rng.random() < 0.5
        paragraphs = [(text, True) for text in islice(self._list(), rng.choice([3, 5, 8, 15, 25, 40]))]
        if rng.random() < 0.4:
            paragraphs.insert(
                rng.choice([0, len(paragraphs) // 2, len(paragraphs), len(paragraphs)]),
                (self.other()[:300].strip(), False),
            )
        lines: list[Line] = []
        begins, base, row = [], 0.0, rng.randrange(rows)
        for number, (text, listed) in enumerate(paragraphs, 1):
            labels = {"bullets": "• ", "keys": f"[{text[:3]}{number + 50}] ", "numbers": f"{number}. "}
            regular = listed and rng.random() > slips
            first, rest = ((indent, 0.0) if marks == "first line" else (0.0, indent)) if regular else (0.0, 0.0)
            first += rng.choice([0, 0, 15, 120]) * (not listed and len(text) < 40)
            set_off = not listed or not paragraphs[number - 2][1]
            base += gap * (rng.random() > slips) + set_off * rng.choice([0, 6, 12, 24, 40])
            font = size * (1 if listed else rng.choice([1, 1, 0.95]))
            text = labels.get(marks, "") * listed + text
            for place, (part, length) in enumerate(self._broken(text, width - first, width - rest, hyphens, own_line)):
                row, base = row + 1, base + pitch + gap * (place > 0 and rng.random() < slips / 2)
                left = (rest if place else first) + rng.gauss(0, jitter)
                right = width if justified and length < 0 else left + abs(length)
                at = base + rng.gauss(0, jitter / 2), font * (1 + rng.gauss(0, jitter / 30))
                lines.append(Line(part, left, right, *at, False, False, (), (row // rows, 0)))
                begins.append(place == 0)
        return lines, begins

    def _broken(
        self, text: str, room: float, later: float, hyphens: bool, own_line: bool
    ) -> Iterator[tuple[str, float]]:
        """Each line and its width in points, which is negative if the line was full."""
        line = ""
        for word in re.findall(r"\S{1,25}(?:[/.-](?=\S{8})|\S{0,8})\s*", text):
            forced = own_line and word.startswith(("http", "doi", "DOI", "Available", "Retrieved"))
            if line and (forced or _width(line + word) > room):
                if hyphens and not forced and word[:7].isalpha() and _width(line + word[:4]) < room:
                    line, word = f"{line}{word[:4]}-", word[4:]
                yield line.strip(), _width(line) * (1 if forced else -1)
                line, room = "", later
            line += word
        yield line.strip(), _width(line)

    def _list(self) -> Iterator[str]:
        styles = self.rng.sample(STYLES, 3) if self.rng.random() < 0.4 else []
        strings = self.rng.choice(self._strings)
        while True:
            text = clean(self._filled(self.rng.choice(styles)) if styles else self.rng.choice(strings))
            if 25 < len(text) < 900:
                yield text

    def _sentence(self) -> str:
        rng, words = self.rng, []
        for _ in range(rng.randint(1, 3)):
            title = re.sub(r"[^\w\s'-]", "", rng.choice(self._records)["title"])
            words += (title if rng.random() < 0.15 else title.lower()).split()[:12]
            words[-1:] = [word + rng.choice(["", "", ","]) for word in words[-1:]]
        for _ in range(round(len(words) * rng.choice([0, 0.05, 0.1, 0.15, 0.25]))):
            words.insert(rng.randrange(len(words) + 1), rng.choice(self._prose_words))
        for _ in range(rng.choice([0, 0, 0, 1, 1, 2])):
            words.insert(rng.randrange(len(words) + 1), self._filled(rng.choice(CITATIONS)))
        text = " ".join(["so", *words, "far"][len(words) > 3 :]).removesuffix(" far" * (len(words) > 3)).rstrip(",")
        return f"{text[0].upper()}{text[1:]}."

    def _filled(self, template: str) -> str:
        return clean(re.sub(r"\{(\w+)\}", lambda found: str(self._value(found[1])), template))

    def _value(self, name: str) -> Any:
        rng, record = self.rng, self.rng.choice(self._records)
        people = [(author["family"], author["given"]) for author in record["author"][: rng.choice([1, 2, 3])]]
        page = rng.randint(1, 900)
        return {
            "inverted": lambda: rng.choice(["/", "; ", " and "]).join(f"{a}, {b}" for a, b in people),
            "natural": lambda: ", ".join(f"{b} {a}" for a, b in people),
            "initials": lambda: ", ".join(f"{b[0]}. {a}" for a, b in people),
            "short": lambda: ", ".join(f"{a}, {b[0]}." for a, b in people),
            "word": lambda: people[0][0],
            "title": lambda: record["title"].rstrip("."),
            "container": lambda: rng.choice(self._values["container-title"]),
            "publisher": lambda: rng.choice(self._values["publisher"]),
            "place": lambda: rng.choice(self._values["publisher-place"]),
            "year": lambda: rng.randint(1880, 2025),
            "m": lambda: rng.randint(1, 9),
            "n": lambda: rng.randint(10, 99),
            "page": lambda: page,
            "pages": lambda: f"{page}{rng.choice('-–')}{page + rng.randint(1, 40)}",
            "url": lambda: f"https://www.example.org/{people[0][0].lower()}/{page}",
            "sentence": self._sentence,
        }[name]()


def _lines(path: Path) -> list[str]:
    return gzip.decompress(path.read_bytes()).decode().rstrip("\n").split("\n")


def _width(text: str) -> float:
    return 4.4 * typeset_width(text.rstrip())
