"""The features of many words at once, as `Vocabulary.word_rows` gives them, but by their keys and far faster."""

from collections.abc import Sequence
from functools import cached_property
from itertools import chain, repeat

import numpy as np

from citeparse.network.features import (
    AFFIX_LENGTH,
    LISTS,
    NO_LISTS,
    PREFIX,
    SHAPE,
    SHAPE_LENGTH,
    SUFFIX,
    WORD,
    WORD_FEATURES,
    Vocabulary,
    character_kinds,
)
from citeparse.text.keys import Codes, Keys, Places, codes_of, key_of, keys_of

_FEW_WORDS = 400  # fewer are looked up faster one by one
_FEW_SEARCHES = 8  # in the text of all the rare words: enough for one reference, which then needs no table of them


class _Table:
    """Numbers by key, and 0 for a key that it lacks. Keys are spread evenly, so their first bits say where to look."""

    def __init__(self, keys: Keys, numbers: Places) -> None:
        order, bits = keys.argsort(), len(keys).bit_length() + 1
        self._keys, self._numbers = np.append(keys[order], np.uint64(2**64 - 1)), np.append(numbers[order], 0)
        self._shift = 64 - bits
        counts = np.bincount((keys >> self._shift).view(np.int64), minlength=2**bits)
        self._starts = (counts.cumsum() - counts).astype(np.int32)

    def get(self, key: int) -> int:
        place = self._starts.item(key >> self._shift)
        while (found := self._keys.item(place)) < key:
            place += 1
        return self._numbers.item(place) if found == key else 0

    def __getitem__(self, keys: Keys) -> Places:
        places = self._starts.take((keys >> self._shift).view(np.int64)).astype(np.int64)
        behind = np.flatnonzero(self._keys.take(places) < keys)
        while len(behind):
            places[behind] += 1
            behind = behind[self._keys.take(places[behind]) < keys[behind]]
        return np.where(self._keys.take(places) == keys, self._numbers.take(places), 0)


class WordIndex:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary, self._searches = vocabulary, 0

    def rows(self, words: Sequence[str]) -> Places:
        """[words, WORD_FEATURES] for words with no spaces in them, none longer than `LONGEST_SHOWN`."""
        if len(words) < _FEW_WORDS:
            features = chain.from_iterable(map(self._vocabulary.word_rows, words, repeat(self._shared_row)))
            return np.fromiter(features, np.int64).reshape(-1, WORD_FEATURES)
        shown = " ".join(words)
        codes, starts, ends = _spaced(codes_of(shown.casefold()))
        keys, named = keys_of(codes, starts, ends), self._named
        rows = np.empty((len(keys), WORD_FEATURES), np.int64)
        own = named["w"][keys]
        rows[:, WORD] = np.where(own, own, self._shared[keys])
        rows[:, PREFIX] = named["p"][keys_of(codes, starts, np.minimum(ends, starts + AFFIX_LENGTH))]
        rows[:, SUFFIX] = named["s"][keys_of(codes, np.maximum(starts, ends - AFFIX_LENGTH), ends)]
        rows[:, SHAPE] = named["h"][_shapes(codes_of(shown))]
        listed, lists = self._lists
        rows[:, LISTS:] = lists.take(listed[keys], axis=0)
        return rows

    def knows(self, word: str) -> bool:
        """Whether this word, in small letters, recurred in what the model learnt from."""
        return bool(self._vocabulary.row("w" + word) or self._shared_row(word))

    def _shared_row(self, word: str) -> int:
        if self._searches >= _FEW_SEARCHES:
            return self._shared.get(key_of(word))
        self._searches += 1
        return next((row for row, words in self._rare_words.items() if f" {word} " in words), 0)

    @cached_property
    def _rare_words(self) -> dict[int, str]:
        """The words that share each row, with a space before and after each."""
        vocabulary = self._vocabulary
        return {vocabulary.row(name): f" {words} " for name, words in vocabulary.kinds.items()}

    @cached_property
    def _named(self) -> dict[str, _Table]:
        """The rows of the features, by the letter that begins their names and by the rest."""
        codes, starts, ends = _end_to_end(self._vocabulary.names)
        keys, letters = keys_of(codes, starts + 1, ends), codes[starts]
        chosen = {letter: np.flatnonzero(letters == ord(letter)) for letter in "wpsh"}
        return {letter: _Table(keys[places], places + 1) for letter, places in chosen.items()}

    @cached_property
    def _shared(self) -> _Table:
        self._searches = _FEW_SEARCHES
        rows = np.array(list(self._rare_words), np.int64)
        keys = [keys_of(*_spaced(codes_of(words))) for words in self._vocabulary.kinds.values()]
        return _Table(np.concatenate([np.zeros(0, np.uint64), *keys]), rows.repeat(list(map(len, keys))))

    @cached_property
    def _lists(self) -> tuple[_Table, Places]:
        lists = self._vocabulary.lists
        places = _Table(keys_of(*_end_to_end(list(lists))), np.arange(1, len(lists) + 1))
        return places, np.array([NO_LISTS, *lists.values()], np.int64)


def _shapes(codes: Codes) -> Keys:
    present = np.flatnonzero(np.bincount(codes))
    table = np.zeros(present[-1] + 1, np.uint32)
    table[present] = codes_of(character_kinds("".join(map(chr, present.tolist()))))
    kinds, kept = table.take(codes), np.ones(len(codes), bool)
    kept[2:] = (kinds[2:] != kinds[1:-1]) | (kinds[2:] != kinds[:-2]) | (kinds[2:] == ord("9"))
    shapes, starts, ends = _spaced(kinds[kept])
    return keys_of(shapes, starts, np.minimum(ends, starts + SHAPE_LENGTH))


def _spaced(codes: Codes) -> tuple[Codes, Places, Places]:
    spaces = np.flatnonzero(codes == ord(" "))
    return codes, np.append(0, spaces + 1), np.append(spaces, len(codes))


def _end_to_end(strings: Sequence[str]) -> tuple[Codes, Places, Places]:
    lengths = np.fromiter(map(len, strings), np.int64, len(strings))
    return codes_of("".join(strings)), lengths.cumsum() - lengths, lengths.cumsum()
