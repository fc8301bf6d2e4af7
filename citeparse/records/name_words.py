"""The words of names, sorted into the kinds that tell how a name is built.

A name's shape has a letter for each word: `Ludwig van der Berg Jr.` is `WppWS`.

    I  initials: `J.`, `J.-P.`, `J`      W  a word: `Berg`            p  a particle: `van`
    C  capitals that may be initials     U  a word in capitals        P  a capitalised particle: `De`
    S  a suffix: `Jr.`                   O  a word of organisations   x  anything else
"""

from functools import cached_property, lru_cache

from citeparse.lexicon import Lexicon
from citeparse.records.cues import per_lexicon
from citeparse.records.lazy import pattern
from citeparse.records.punctuation import LETTERS

_VOWELS = frozenset("AEIOUYÁÉÍÓÚÀÈÂÊÔÃÕÄÖÜАЕИОУЫЭЮЯ")
_SYLLABLES = pattern(
    r"(?:[^AEIOUY]|[BCFGKPS]L|[BCDFGKPTW]R|[CGKPSTWZ]H|S[CKMNPTW]|SCH|K[NW])?[AEIOUY].*|.*[^A-Z-].*",
)
_INITIALS = pattern(r"(?:[^\W\d_]\.?[-‐‑–]|[^\W\d_]\.)*[^\W\d_]\.?|(?:[^\W\d_]{1,2}\.-?){2,}")
_LONG_INITIALS = pattern(r"[B-DF-HJ-NP-TV-XZ]{5,6}|[A-Z]{1,4}d[aeo]?s?[A-Z]{1,2}")  # TFLVB, and MdC for Maria da Cruz
_SHORTEST_COMPOUND = 9


class NameWords:
    """A lexicon's words of names, in small letters unless their case tells them from initials."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.particles = self._lower("particle", "particle_hint")
        self.kinship = self._lower("kinship_word")  # these belong to a Portuguese surname
        self.dotted_suffixes = frozenset(lexicon["dotted_suffix"])
        generations = lexicon["generation_word"]
        suffixes = {word for word in lexicon["name_suffix"] if word.lower() not in self.kinship} - {*generations}
        short = {word for word in suffixes if len(word) == 2 and word.isalpha()}
        self.suffixes = frozenset({*suffixes, *map(str.lower, short), *self.dotted_suffixes})
        self.generations = frozenset({*generations, *map(str.upper, short)})  # such as III, which could be initials
        self.digraphs = frozenset(lexicon["digraph_initial"])
        self.short_surnames = frozenset(map(str.upper, lexicon["short_surname"]))
        self.capital_surnames = frozenset(word for word in self.short_surnames if len(word) > 2)
        self.countries = frozenset(
            form for code in lexicon["country_initials"] for form in (code, ".".join(code) + ".")
        )
        self.legal_forms = frozenset(lexicon["legal_form"])
        # An acronym is left out, since it may be somebody's initials.
        nouns = (*lexicon["organisation_word"], *lexicon["institution_word"], *lexicon["body_hint"], *self.legal_forms)
        self.bodies = frozenset(word.lower() for word in nouns if len(word) > 2 and not word.isupper())
        self.organisational = self.bodies | self._lower("organisational_word")
        self.body_endings = lexicon["body_ending"]
        joining = [
            f"{mark} {word} " for word in lexicon["and_word"] if len(word) > 1 or word == "&" for mark in ("", ",", ";")
        ]
        self.separators = frozenset([", ", "; ", "/", " / ", *joining])
        # What may follow the last name, and whether it cuts the list short.
        others = ["", *(f"{mark} {entry}" for entry in lexicon["others_word"] if len(entry) > 4 for mark in ("", ","))]
        self.list_endings = {
            cue + stop + mark: bool(cue) for cue in others for stop in ("", ".") for mark in ("", *",:;")
        }
        self.not_names = self.organisational | self.particles
        self.iberian_surnames = self._lower("iberian_surname")
        self.given_or_surnames = self._lower("given_or_surname")
        self.given_names = self._lower("given_name") - self.iberian_surnames
        self.only_given_names = self.given_names - self.given_or_surnames
        self.pinyin_surnames = self._lower("pinyin_surname")
        self.kind = lru_cache(maxsize=16384)(self._kind)

    def _lower(self, *names: str) -> frozenset[str]:
        return frozenset(word.lower() for name in names for word in self.lexicon[name])

    @cached_property
    def _special(self) -> frozenset[str]:
        """As they would be written, the words that are no plain surname or given name."""
        cues = self._lower("editor_word", "editor_hint", "translator_word", "translator_hint", "other_role_word")
        clipped = [word for word in self.digraphs if _VOWELS.isdisjoint(word.upper())]
        words = (*self.not_names, *self.suffixes, *cues, *clipped, *self._lower("in_word", "same_word"))
        return frozenset([*map(str.capitalize, words), *map(str.upper, words)])

    def is_plain(self, word: str) -> bool:
        """Whether this is one word that can only be a person's name."""
        compound = len(word) >= _SHORTEST_COMPOUND and word.endswith(self.body_endings)
        return " " not in word and word not in self._special and not compound

    def _kind(self, word: str) -> str:
        """The letter for a word in a name's shape."""
        bare = word.rstrip(".")
        lower = bare.lower()
        compound = len(lower) >= _SHORTEST_COMPOUND and lower.endswith(self.body_endings)
        if len(bare) > 4 and bare.istitle() and bare.isalpha() and lower not in self.not_names:  # most words
            return "O" if compound else "W"
        if bare in self.suffixes and (word != bare or bare not in self.dotted_suffixes):
            return "S"
        if len(bare) == 1 or (word != bare and bare in self.digraphs):
            return "p" if word in self.particles else "I" if bare.isalpha() else "x"
        if not bare.isalpha() and _INITIALS.fullmatch(word):
            return "I"
        if compound or (lower in self.organisational and not (len(bare) == 2 and bare.isupper())):
            return "O"
        if bare in self.capital_surnames:
            return "U"
        if _LONG_INITIALS.fullmatch(bare):
            return "C"
        if bare.isupper():
            few = len(bare) < 4 or (len(bare) == 4 and not _SYLLABLES.fullmatch(bare))
            return "C" if few and bare.replace("-", "").isalpha() else "U" if bare[0].isalpha() else "x"
        if lower in self.particles:
            return "p" if word.islower() else "P"
        return "x" if any(map(str.isdigit, bare)) or not any(map(str.isalpha, bare)) else "W"

    def is_pronounceable(self, capitals: str) -> bool:
        """Whether a few capitals are more likely a surname, as in `LIU Wei`, than initials, as in `JH Lee`."""
        return capitals in self.short_surnames or (len(capitals) > 2 and not _VOWELS.isdisjoint(capitals[1:]))

    def is_iberian_surname(self, word: str) -> bool:
        """Whether a word is likely the first of two surnames."""
        lower = word.lower()
        return lower in self.iberian_surnames or (len(lower) > 4 and lower.endswith("ez"))

    def names_a_body(self, text: str) -> bool:
        """Whether the text has a noun such as "Institute"."""
        words = LETTERS.findall(text.lower())
        return any(word in self.bodies or word.endswith(self.body_endings) for word in words)


@per_lexicon
def name_words(lexicon: Lexicon) -> NameWords:
    """The words of names in this lexicon."""
    return NameWords(lexicon)
