"""The words that stand around citations, as patterns and sets made from the lexicon."""

import re
from functools import cache

from citeparse.lexicon import Lexicon, fold

YEAR = r"(?:1[5-9]|20)\d\d"
_PLACE = r"(?:[A-Z]?\.?\d+(?:\.\d+)*[a-z]?|[ivxlc]+|[IVXLC]+|[A-Z])\b"


class Cues:
    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        words = lexicon.pattern
        unit = words("page_word", "pinpoint_word", "numbered_thing", "caption_word", "volume_word", "footnote_word")
        places = rf"{_PLACE}(?:\ ?-+\ ?{_PLACE})?(?:\ ?ff?\b\.?)?"
        self.locator = re.compile(
            rf"""(?: {unit} (?:\.\ ?|\ |(?=\d)) | [§¶]+\ ? ) {places}
                 (?: ,\ ? (?!{YEAR}) (?=\d) {places} )*""",
            re.VERBOSE,
        )
        """A page or another place cited, with its word: "pp. 3-4, 9", "Theorem 2.1", "§ 4"."""
        self.others = re.compile(rf"(?:,?\ ?(?<![A-Za-zа-я]){words('others_word', 'fellow_word')}\ ?\.?)\Z")
        """An "et al." at the end of a text."""
        self.undated = words("undated_word", "status_word")
        self.entry_word = words("entry_word")
        self.joining = lexicon.folded("and_word", "pair_word")
        self.particles = lexicon.folded("particle")
        self.name_suffixes = lexicon.folded("name_suffix", "kinship_word", "legal_form")
        self.signals = lexicon.folded("signal_word", "see_word")
        self.function_words = lexicon.folded("function_word")
        self.numbered_things = lexicon.folded("numbered_thing", "caption_word")
        self.no_names = self.function_words | self.numbered_things | self.signals
        self.no_names |= lexicon.folded("month", "country", "act_word", "signal_filler", "imprint_opening")
        self.places = lexicon.folded("city", "region", "meeting_name")
        self.organisation_words = lexicon.folded("organisation_word", "institution_word", "collaboration_word")
        unpublished = words("unpublished_word", "communication_word")
        self.unpublished = re.compile(rf"(?:\A|(?<=[ (\[])){unpublished}\b")
        self.own_citation = re.compile(rf"{words('own_citation_word')}|(?i:citation):")
        self._in_prefix = {
            word
            for phrase in lexicon.folded("signal_word", "see_word", "signal_filler", "entry_word")
            for word in phrase.split()
        }

    def is_prefix(self, text: str) -> bool:
        """Whether it only points to a work, as "see also" and "e.g." do."""
        return self._in_prefix.issuperset(fold(text).split())


@cache
def cues_of(lexicon: Lexicon) -> Cues:
    return Cues(lexicon)
