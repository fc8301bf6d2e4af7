"""Values that libraries seldom hold, such as names of series and proceedings, made up from parts of others."""

import random
import re
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import Any

import yaml

from citeparse.learning.library.derivation import CUE, Alternative, Derivation, Value, parse_grammar
from citeparse.learning.library.record_pool import RecordPool
from citeparse.learning.library.templates import Fragment

_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")
_AFTER_A_TOWN = re.compile(r" ?[,;/(&].*")
_SHORTEST_NOUN = 5  # letters; a shorter word is more likely a function word, with which no topic begins or ends
_CHINESE_ROWS, _CHINESE_CELLS = range(0xB0, 0xD7), range(0xA1, 0xFF)  # of GB 2312: its commonest characters


@cache
def grammar_file(name: str) -> Any:
    return yaml.load((Path(__file__).parent / "grammar" / f"{name}.yaml").read_bytes(), yaml.CSafeLoader)


@cache
def value_rules() -> dict[str, list[Alternative]]:
    return parse_grammar(grammar_file("values"))


class Inventor:
    def __init__(self, pool: RecordPool, rng: random.Random) -> None:
        self._pool, self._rng = pool, rng
        makers: dict[str, Callable[[], str]] = {
            "topic": partial(self._topic, 5),
            "noun": partial(self._topic, 1),
            "lower": lambda: self._topic(1).lower(),
            "city": partial(pool.value, "publisher-place", "", rng),
            "town": self._town,
            "journal": partial(pool.value, "container-title", "article-journal", rng),
            "press": partial(pool.value, "publisher", "book", rng),
            "surname": partial(pool.value, "family", "", rng),
            "han": self._chinese_character,
        }
        self.values: dict[str, Value] = {name: partial(_as_words, make) for name, make in makers.items()}
        """The variables that any rule may use, which give something else each time."""

    def invented(self, rule: str) -> str:
        fragments = Derivation(value_rules(), (), self.values, self._rng).expand(rule)
        return "".join(fragment.text for fragment in fragments)

    def _topic(self, most: int) -> str:
        """A few words in a row from some title, with capitals."""
        words = _WORD.findall(self._pool.value("title", self._rng.choice(("paper-conference", "")), self._rng))
        nouns = [index for index, word in enumerate(words) if len(word) >= _SHORTEST_NOUN]
        if not nouns:
            return "Studies"
        first = self._rng.choice(nouns)
        last = self._rng.choice([index for index in nouns if first <= index < first + most])
        return " ".join(word[0].upper() + word[1:] if len(word) > 3 else word for word in words[first : last + 1])

    def _town(self) -> str:
        """A place without its state, or a second place."""
        return _AFTER_A_TOWN.sub("", self._pool.value("publisher-place", "", self._rng))

    def _chinese_character(self) -> str:
        return bytes([self._rng.choice(_CHINESE_ROWS), self._rng.choice(_CHINESE_CELLS)]).decode("gb2312")


def _as_words(make: Callable[[], str]) -> list[Fragment]:
    return [Fragment(text, CUE)] if (text := make()) else []
