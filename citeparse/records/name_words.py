"""The words of names, sorted into the kinds that tell how a name is built.

A name's shape has a letter for each word: `Ludwig van der Berg Jr.` is `WppWS`.

    I  initials: `J.`, `J.-P.`, `J`      W  a word: `Berg`            p  a particle: `van`
    C  capitals that may be initials     U  a word in capitals        P  a capitalised particle: `De`
    S  a suffix: `Jr.`                   O  a word of organisations   x  anything else
"""

from functools import lru_cache

from citeparse.records.lazy import pattern
from citeparse.records.variables import words

PARTICLES = words("""
    van von vom der den de del della delle dell degli dei di da das do dos du des la le les las los lo ten ter te op
    zu zum zur af av al el bin ibn ben abu st mac 't ’t auf und y e i ван фон де дер ди аль
""")
_SUFFIXES = words("Jr Jnr Sr Snr jr sr Jun Sen III 2nd 3rd 4th 2d 3d")
GENERATIONS = words("II IV JR SR")  # suffixes only where a name has its initials already
KINSHIP = words("filho neto júnior junior sobrinho")  # these belong to a Portuguese surname
_DIGRAPHS = words("Yu Ya Ye Yo Th Ch Ph Sh Zh Kh Ts Chr Cl Fl Fr Gh Wm Jh Дж Вл Ал Вяч")
_SHORT_SURNAMES = words("LI WU XU HU YU LU GU SU FU QI HE MA NG HO KO")
CAPITAL_SURNAMES = ("CHO", "GAO", "GUO", "HAN", "KIM", "LEE", "LIN", "LIU", "LUO", "REY", "ROY", "SUN", "ZHU")
# Nouns that name a body. Those that are surnames too, such as Church or Bank, count only where no initials do.
BODIES = words("""
    academy administration agency alliance archive archives assembly association authority bank board bureau center
    centers centre centres clinic coalition collaboration collaborative collaborators college commission committee
    company conference congress consortium contributors cooperation corp corporation council department dept
    developers directorate division federation force forum foundation fund gmbh government group hospital inc
    initiative institute institutes institution investigators laboratories laboratory league library llc ltd ministry
    museum nations network observatory office organisation organization panel parliament partnership plc press program
    programme project school secretariat senate service services society staff survey team trust union university
    akademie amt anstalt arbeitsgruppe gesellschaft institut kommission ministerium stiftung universität verband verein
    observatoire observatorio osservatorio académie
    agence comité conseil fondation groupe ministère société université academia agencia asociación banco
    centro comisión consejo departamento fundación grupo instituto ministerio organización secretaría sociedad
    universidad agência associação comissão conselho fundação ministério organização secretaria sociedade universidade
    agenzia associazione banca commissione consiglio fondazione istituto ministero organizzazione società università
    академия ассоциация институт комитет министерство общество организация правительство служба университет фонд центр
""")
_ORGANISATIONAL = BODIES | words("""
    national international federal european american british canadian australian royal united world global public
    health research statistics science sciences systems technologies technology software energy education news media
    resources solutions consulting associates partners labs studios council county city state of for the für pour
    rights heritage environment environmental conservation wildlife medical medicine cancer transport security data
    analytics industries insights communications publishing publications editorial review gallery authorities states
    australia canada scotland zealand google microsoft wikipedia wikimedia
    action advice aid campaign care charity cities club clubs collective community conservancy cooperative
    countryside earth family forestry friends gardens housing online police rail railway railways relief
    rescue safety scheme sport tourism trusts watch water weather youth europe africa america
    nacional nazionale nationale mundial mondiale
""")
BODY_ENDINGS = (
    "amt",
    "anstalt",
    "gesellschaft",
    "institut",
    "ministerium",
    "stiftung",
    "verband",
    "zentrum",
    "agentur",
)
_VOWELS = frozenset("AEIOUYÁÉÍÓÚÀÈÂÊÔÃÕÄÖÜАЕИОУЫЭЮЯ")
_SYLLABLES = pattern(
    r"(?:[^AEIOUY]|[BCFGKPS]L|[BCDFGKPTW]R|[CGKPSTWZ]H|S[CKMNPTW]|SCH|K[NW])?[AEIOUY].*|.*[^A-Z-].*",
)
_INITIALS = pattern(r"(?:[^\W\d_]\.?[-‐‑–]|[^\W\d_]\.)*[^\W\d_]\.?|(?:[^\W\d_]{1,2}\.-?){2,}")
# Common adjectives, and endings of nouns and adjectives, which names seldom have.
_COMMON_WORDS = pattern(
    r"(?:Open|Safer?|Clean|Better|Bright|Living|Healthy|Smart|Our|The|New|Global|Urban) [\w ]+"
    r"|\w+(?:[a-z]{3}al|[a-z]{3}ic|ern|ive|ful|ing|lands?|[^e]ss|[a-z]{3}ts) [\w ]+"
    r"|[\w ]+ \w+(?:[a-z]{4}ers|ures?|ists|tions?|sions?|ity|[a-z]{4}ies|ics|ments?|ness|ships?|ology|works|ways)"
)
_NOT_NAMES = _ORGANISATIONAL | PARTICLES
SPECIAL_WORDS = _NOT_NAMES | _SUFFIXES

# Frequent given names and Iberian surnames settle what shape alone cannot: `Ana María Soto` against `Ana Ruiz Soto`.
GIVEN_NAMES = words("""
    adam alan albert alberto alejandro alexander alfonso alice ana andrea andreas andrew andrés ann anna anne anthony
    antonio antónio arthur augusto barbara beatriz bernard brian bruce carl carlo carlos carmen carol catherine
    charles christian christine christopher claire claude cristina daniel david dennis diego donald douglas edgar
    eduardo edward elena elizabeth emma enrique eric eva felipe fernando francis francisco frank franz françois
    frederick friedrich gabriel gary georg george giovanni giuseppe gordon gregory guillermo hans heinrich helen
    helena henri henrique henry hermann ian ignacio isabel jack jacques james jan jane javier jean jeffrey jennifer
    jesús joachim joão johann john jonathan jorge jose joseph josé juan julia julio karen karl keith kenneth kevin
    laura lawrence linda louis louise lucía ludwig luis luisa luiz luís manuel marc marco margaret maria marie mario
    mark marta martin mary maría matthew michael michel miguel nancy nicholas otto pablo paolo patricia patrick paul
    paula paulo pedro peter philip philippe pierre pilar rafael ralph ramón ricardo richard robert roberto roger rosa
    ruth samuel sara sarah scott sergio simon stefan stephen steven susan teresa thomas timothy victor walter wilhelm
    william wolfgang ángel
""")
_IBERIAN_SURNAMES = words("""
    garcía garcia díaz diaz ruiz moreno muñoz romero alonso navarro torres ramos gil serrano blanco molina morales
    ortega delgado castro ortiz rubio marín sanz iglesias medina garrido castillo cortés lozano guerrero cano prieto
    herrera flores vargas rojas reyes mendoza aguilar rivera silva soto peña vega fuentes cabrera campos
""")
GIVEN_OR_SURNAMES = words("gil alonso inez")  # taken for Iberian surnames, and given names as often


@lru_cache(maxsize=16384)
def kind(word: str) -> str:
    """The letter for a word in a name's shape."""
    bare = word.rstrip(".")
    lower = bare.lower()
    if len(bare) > 4 and bare.istitle() and bare.isalpha() and lower not in _NOT_NAMES:  # most words
        return "O" if len(lower) > 8 and lower.endswith(BODY_ENDINGS) else "W"
    if bare in _SUFFIXES and (word != bare or bare not in ("Jun", "Sen")):
        return "S"
    if len(bare) == 1 or (word != bare and bare in _DIGRAPHS):
        return "p" if word in PARTICLES else "I" if bare.isalpha() else "x"
    if not bare.isalpha() and _INITIALS.fullmatch(word):
        return "I"
    if lower in _ORGANISATIONAL or (len(lower) > 8 and lower.endswith(BODY_ENDINGS)):
        return "O"
    if bare in CAPITAL_SURNAMES:
        return "U"
    if bare.isupper():
        if len(bare) <= 4 and bare.replace("-", "").isalpha() and (len(bare) < 4 or not _SYLLABLES.fullmatch(bare)):
            return "C"
        return "U" if bare[0].isalpha() else "x"
    if lower in PARTICLES:
        return "p" if word.islower() else "P"
    return "x" if any(map(str.isdigit, bare)) or not any(map(str.isalpha, bare)) else "W"


def is_pronounceable(capitals: str) -> bool:
    """Whether a few capitals are more likely a surname, as in `LIU Wei`, than initials, as in `JH Lee`."""
    return capitals in _SHORT_SURNAMES or (len(capitals) > 2 and not _VOWELS.isdisjoint(capitals[1:]))


def is_iberian_surname(word: str) -> bool:
    """Whether a word is likely the first of two surnames."""
    lower = word.lower()
    return lower in _IBERIAN_SURNAMES or (len(lower) > 4 and lower.endswith("ez"))


def reads_as_body(name: str) -> bool:
    """Whether the author of a web page, such as `Valley Beekeepers`, is made of common words rather than names."""
    return name.partition(" ")[0].lower() not in GIVEN_NAMES and bool(_COMMON_WORDS.fullmatch(name))
