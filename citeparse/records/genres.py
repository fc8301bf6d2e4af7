"""What kind of work a reference says it is: "PhD thesis", "Tech. Rep. 12", `[J]`, `[Internet]`."""

import re

from citeparse.records.facts import Fact, Facts, cached_if_short
from citeparse.records.lazy import pattern
from citeparse.records.punctuation import MARKS, has_content, trim
from citeparse.records.variables import words

# The first type with a cue in the text wins. A cue is part of a word, unless spaces bound it.
_CUES = {
    "thesis": """thesis|theses|dissert|_diss_|thèse|_these_de|_tesis_|_tese_|_tesi_|tesina|habilitation|diplomarbeit
        |masterarbeit|bachelorarbeit|magisterarbeit|doktorarbeit|_mémoire_|_phd_|_ph_d_|doctoral|doctorat|doutorado
        |mestrado|trabalho_de_conclus|_дис_|_дисс|автореф|学位论文|學位論文|学位論文|博士|硕士|碩士|修士|학위|박사|석사""",
    "patent": "patent|_pat_|brevet|_пат_|патент|专利|專利|特許|特開|특허",
    "personal_communication": "personal_comm|private_comm|pers_comm|persönliche_mitteilung|communication_personnelle",
    "article": "preprint|rxiv|e_print|_ssrn_|препринт",
    "manuscript": "manuscri|manuskript|unpublished|typescript|mimeo|рукопись",
    "paper-conference": "paper_presented|conference_paper|presented_at|poster|presentation|vortrag",
    "dataset": "data_set|dataset|data_file|datensatz",
    "software": "software|computer_program|r_package|mobile_app",
    "standard": "_standard_|_norme_|_гост_",
    "motion_picture": "motion_picture|_film_|_video|_dvd_",
    "post-weblog": "_blog|web_log",
    "broadcast": "podcast|broadcast|_tv_series",
    "map": "_map_",
    "book": "учебник|учеб_|пособие|монография",
    "report": """report|_rep_|working_paper|discussion_paper|bericht|rapport|informe|relatório|отчет|отчёт|报告|報告
        |보고서""",
}
_TYPES = {cue.strip().replace("_", " "): kind for kind, cues in _CUES.items() for cue in cues.split("|")}
# GB/T 7714's codes. [C] is a paper or a volume of them, and [M] a book or a chapter: the other fields tell which.
_CODES = {
    **{"J": "article-journal", "M": "book", "C": "paper-conference", "D": "thesis", "R": "report", "P": "patent"},
    **{"N": "article-newspaper", "S": "standard", "G": "book", "A": "chapter", "Z": "document", "EB": "webpage"},
    **{"DB": "dataset", "DS": "dataset", "CP": "software", "CM": "map", "OL": "webpage"},
}
_CODE = pattern(r"([A-Z]{1,2})(?: ?/ ?(OL|CD|DK|MT))?")
_MEDIA = {
    *words("internet online on-line print web cd-rom dvd e-book ebook pdf текст impreso imprimé"),
    *("en ligne", "en línea", "em linha", "in linea", "электронный ресурс", "electronic resource", "kindle edition"),
    *("serial online", "www document", "serial on the internet"),
}
_NUMBER = pattern(
    r"""(?: (?<![^\W\d_]) (?i: n[or°º]s? | num | number | núm ) \.?\ ? | [№\#]\ ? | (?<![^\ ]) )
        (?P<number> (?: [A-Z]{2,5}\ )? [^\s0-9]{0,30} [0-9] .* )""",
    re.VERBOSE,
)
_SCHOOL = pattern(r"(?:,| [-–—]) ([^,]*(?:Univ|Institut|College|School|Hochschule|École).*)")
_SCHOOL_FIRST = pattern(r"(.*(?:대학교|대학원|기술원|大学院?|大學|研究[所科]))[ ,，]*")
_NOT_LETTERS = pattern(r"[\W\d_]+")
_LONGEST = 300


def stated_type(text: str) -> str | None:
    """The item type that cue words in the text name."""
    plain = f" {_NOT_LETTERS.sub(' ', text.lower())} "
    for cue in _TYPES:
        if cue in plain:
            return _TYPES[cue]
    return None


def mark_facts(text: str) -> Facts:
    """The facts in a text that is wholly a mark of type or medium; otherwise none."""
    mark = text.strip(MARKS)
    if mark.lower() in _MEDIA:
        return (("medium", mark),)
    code = _CODE.fullmatch(mark)
    if code and code[1] in _CODES and mark != text.strip(" .,"):
        return (("type", _CODES[code[1]]), ("medium", code[2])) if code[2] else (("type", _CODES[code[1]]),)
    return ()


@cached_if_short
def read_genre(text: str, variable: str) -> Facts:
    """A genre or medium, with its number and the type that it names.

    >>> read_genre("Tech. Rep. No. TR-93-3,", "genre")
    [('genre', 'Tech. Rep.'), ('number', 'TR-93-3'), ('type', 'report')]
    """
    if marked := mark_facts(f"[{text}" if variable == "medium" else text):
        return marked
    genre = trim(text)
    if not has_content(genre):
        return ()
    if len(genre) > _LONGEST:
        return ((variable, genre),)
    kind = stated_type(genre)
    if kind in ("thesis", "report", "patent", "manuscript"):
        variable = "genre"
    facts: list[Fact] = []
    if kind == "thesis" and (school := _SCHOOL.search(genre)) and stated_type(genre[: school.start()]):
        genre = genre[: school.start()]
        facts.append(("publisher", school[1]))
    elif kind == "thesis" and (school := _SCHOOL_FIRST.match(genre)) and stated_type(genre[school.end() :]):
        genre = genre[school.end() :]
        facts.append(("publisher", school[1]))
    elif variable == "genre" and kind != "thesis" and (found := _NUMBER.search(genre)):
        before = genre[: found.start()].rstrip(" ,:;(")
        if kind == "patent" and before.endswith(("No.", "no.")):
            before = before[:-3].rstrip()
        genre = before
        facts.append(("number", trim(found["number"])))
    elif "." in genre and genre + "." in text and len(genre.rpartition(" ")[2]) <= 4:
        genre += "."
    if genre:
        facts.insert(0, (variable, genre))
    return [*facts, ("type", kind)] if kind else facts
