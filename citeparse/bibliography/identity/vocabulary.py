"""The words that bear on identity, folded.

They are not in a model's lexicon, because a catalogue must answer alike whichever model parsed the references.
"""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


FUNCTION_WORDS = _words(
    "a an and as at by for from in into of on or the to with its their"
    " der die das des dem den ein eine und zu zum zur von vom fur fuer im mit uber"
    " le la les l d de du et un une en sur au aux pour dans el los las y del para il di della e per da do dos"
)
CORRECTION_WORDS = _words("erratum errata corrigendum corrigenda correction corrections addendum retraction reply")
NOTICE_WORDS = CORRECTION_WORDS | _words(
    "response comment comments commentary rejoinder discussion re supplement supplementary supplemental appendix"
    " review rezension recension supporting berichtigung revisited update updated protocol abstract poster demo"
    " demonstration"
)
"""Added to a title, such a word makes it the title of another work about the first."""

COLUMN_WORDS = _words(
    "editor editors editorial editorials introduction preface foreword vorwort einleitung letter letters news notes"
    " reply issue president presidents chairs message announcement announcements obituary reviews publications"
    " correspondence welcome index contents erratum corrigendum"
)
"""A title with one of these may stand over another piece in each issue."""

_ROMAN = "i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx"
_CARDINALS = "one two three four five six seven eight nine ten eleven twelve"
_ORDINALS = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth"
    " sixteenth seventeenth eighteenth nineteenth twentieth"
)
NUMERALS = {
    word: str(number) for words in (_ROMAN, _CARDINALS, _ORDINALS) for number, word in enumerate(words.split(), 1)
}
PART_WORDS = _words("part vol volume book chapter series section teil band tome partie parte tomo")

MEETING_WORDS = _words(
    "proceedings proceeding procs proc conference conf symposium symp sympos congress meeting workshop workshops"
)
MEETING_FILLERS = frozenset(NUMERALS) | _words(
    "annual ann annu international int intl internat national natl joint acm ieee cvf usenix siam advances adv"
    " twenty thirty forty fifty thirtieth fortieth fiftieth vol volume pp pages"
)
"""Citations of one meeting have or lack these at will."""
SIDE_TRACKS = _words("abstracts ea companion adjunct workshops findings posters demonstrations")
PREPRINT_SERVERS = _words("arxiv corr biorxiv medrxiv chemrxiv psyarxiv ssrn preprint preprints eprint eprints")
