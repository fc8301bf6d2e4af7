import pytest

from citeparse.bibliography.mentions import find_callouts, with_mentions
from citeparse.document import Line, Link
from citeparse.reference import Box

SQUARE = "Rivers braid [1]. Estuaries are salty [2], and tunes stay [3]. Words go [4]."
ROUND = "Rivers braid (1). Estuaries are salty (2), and tunes stay (3). Words go (4)."
RAISED = "Rivers braid.^1^ Estuaries are salty,^2^ and tunes stay.^3^ Words go.^4^"
BY_YEAR = "Rivers braid (Abara & Möller, 2004), and crabs keep time (Okafor, 2011), say Costa et al. (2015)."


@pytest.fixture
def last(manuscript, lexicon):
    """The callouts of the last paragraph."""

    def find(body, entries):
        document = manuscript(body, entries)
        return [each for each in find_callouts(document, lexicon) if each.parts[0].line is document.body[-1]]

    return find


def cited(callouts):
    return [item.entry.line if item.entry else None for callout in callouts for item in callout.items]


@pytest.mark.parametrize(
    ("style", "text", "wanted"),
    [
        (SQUARE, "It is known [2, 5–7].", [2, 5, 6, 7]),
        (SQUARE, "It is known [5]–[7], [9].", [5, 6, 7, 9]),
        (SQUARE, "It is known [see 5, p. 3; 8].", [5, 8]),
        (SQUARE, "It is known [5, Theorem 2.1] and［6，7］.", [5, 6, 7]),
        (SQUARE, "As refs. 5 and 6 show.", [5, 6]),
        (SQUARE, "It is known [42].", [None]),
        (SQUARE, "For x ∈ [1, 2] or [0, 1] or [1, 100], a[3] is [1, n], in [2019], as (3) and m^2^ show.", []),
        (ROUND, "It was shown in mice (5, 7-8) and by Zhou et al. (9).", [5, 7, 8, 9]),
        (ROUND, "It was done as in (2).", [2]),
        (SQUARE, "Crabs have clocks [in the eye-stalk (its tip); 2,5].", [2, 5]),
        (ROUND, "By Eq. (3), in (2), we have: (1) salt, and (2) water (n = 4) (95).", []),
        (RAISED, "It is known,^5,7–9^ as in 2019^6^.", [5, 7, 8, 9, 6]),
        (RAISED, "It is known.^5^,^6^ So is this.^7 8^ And this.⁹", [5, 6, 7, 8, 9]),
        (RAISED, "歌声に関する研究の発展と共に^5)–7)^，世界的に活発である^9)^．", [5, 6, 7, 9]),
        (RAISED, "An area of 5 m^2^ held 10^3^ atoms of ^14^C and Ca^2+^, with R^2^ = 0.3 and x^4^.", []),
        ("Rivers braid.1 Estuaries are salty,2 and tunes stay.3", "Crabs keep time.5,6 See Fig. 4.", [5, 6]),
    ],
)
def test_numbers(last, numbered, style, text, wanted):
    assert cited(last([style, text], numbered)) == wanted


def test_the_numbers_of_the_authors_addresses_are_no_citations(manuscript, lexicon, numbered):
    document = manuscript(
        ["Nora Quill^1,2^, Per Lindgren^3^ and Mei Zhou^1^", "^1^Institute of Tides", RAISED], numbered
    )
    assert cited(find_callouts(document, lexicon)) == [1, 2, 3, 4]


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("Tunes stay (Halloran 2019a, b).", [3, 4]),
        ("Okafor and Quill (2011) differ from Okafor (2011).", [6, 5]),
        ("Salt went far (van der Brandt, 1987; Brandt 1987: 12).", [7, 7]),
        ("Bathe with care (WHO, 2020; World Health Organization [WHO], 2020).", [8, 8]),
        ("Mussels stir it (Zhou, in press).", [9]),
        ("Vgl. Costa u. a. 2015, Costa et coll. (2015) и Costa и др. (2015).", [2, 2, 2]),
        ("In Costa and colleagues' (2015) view (COSTA; DUFOUR; EKLUND, 2015).", [2, 2]),
        ("As in [Abara and M ¨oller, 2004].", [1]),
        ("Okafor was the first to see this in crabs (2011, p. 50).", [5]),
        ("It is known (Pike et al., 2001; Pike & Okafor, 2011), as Trent (1999) says.", [None, None, None]),
        ("It rained in 2019, in Spain (2015) and later (March 2011; Figure 2004), as in the Tides Act (1998).", []),
        ("It will be shown (Pike et al., in prep.; Trent 2020, personal communication).", []),
        ("We caught Lamna nasus (Bonnaterre, 1788).", []),
    ],
)
def test_names_and_years(last, works, text, wanted):
    assert cited(last([BY_YEAR, text], works)) == wanted


def test_a_citation_with_two_candidates_is_not_guessed(last, works):
    ((item,),) = [callout.items for callout in last([BY_YEAR, "Tunes stay (Halloran, 2019)."], works)]
    assert item.entry is None and [entry.line for entry in item.candidates] == [3, 4]


@pytest.mark.parametrize(
    ("citation", "likely"),
    [("Costa et al., 2016", 2), ("Okafur, 2011", 5), ("Abara & Mölle, 2004", 1), ("van der Brandt, 1978", 7)],
)
def test_a_slip_leads_to_the_likely_entry(last, works, citation, likely):
    ((item,),) = [callout.items for callout in last([BY_YEAR, f"It is known ({citation})."], works)]
    assert not item.candidates and item.likely.line == likely


def test_prefixes_pages_and_narrative_citations_are_kept_apart(last, works):
    text = (
        "So (see Okafor, 2011, pp. 46–47, on crabs; but cf. Costa et al., 2015), as Abara and Möller's (2004: 110) did."
    )
    group, narrative = last([BY_YEAR, text], works)
    assert [(item.prefix, item.label, item.locator, item.suffix) for item in group.items] == [
        ("see", "Okafor 2011", "pp. 46–47", "on crabs"),
        ("but cf.", "Costa et al. 2015", "", ""),
    ]
    assert text[group.parts[0].start : group.parts[0].end] == group.marker == text[3 : text.index(", as")]
    assert (narrative.narrative, narrative.names, narrative.items[0].locator) == (True, "Abara and Möller's ", "110")
    assert not group.narrative


def test_names_and_pages(last, works):
    text = "Rivers braid (Abara and Möller 110; Halloran, Memory 212). Brandt disagrees (45), as do others (Pike 3)."
    assert cited(last(["Salt is everywhere (Costa et al. 40) in this (wet) world.", text], works)) == [1, 3, 7, None]


def test_labels(last, works):
    entries = [f"[{label}] {text}" for label, text in zip(["AM04", "CDE+15", "Hal19a"], works, strict=False)]
    text = "See [AM04, Theorem 2], [CDE^+^15, Hal19a] and [Pik01], but not I[L] or [0, 1]."
    assert cited(last([text], entries)) == [1, 2, 3, None]


def test_each_chapter_cites_its_own_list(manuscript, lexicon, works, line):
    entries = [f"[{number}] {text}" for number, text in zip([1, 2, 1, 2], works, strict=False)]
    document = manuscript([line("One [1, 2].", 1), line("Two [2].", 10)], entries)
    for reference, position in zip(document.references, [2, 3, 11, 12], strict=True):
        reference.position = position
    assert cited(find_callouts(document, lexicon)) == [1, 2, 4]


def test_a_sentence_runs_over_lines_pages_and_footnotes(manuscript, lexicon, works):
    texts = [
        ("An earlier sentence ends here. Northern estuaries grow salty in sum-", 1, 10),
        ("mer, as Dr. Pike found (Costa", 1, 10),
        ("1 A footnote.", 1, 8),
        ("et al., 2015). Another begins.", 2, 10),
    ]
    body = [Line(text, n, box=Box(page, 0, 0, 9, 9), size=size) for n, (text, page, size) in enumerate(texts)]
    (document,) = with_mentions([manuscript(body, works)], lexicon)
    context = "Northern estuaries grow salty in summer, as Dr. Pike found (Costa et al., 2015)."
    assert document.references[1].mentions == (("(Costa et al., 2015)", context, 1),)
    assert document.references[0].mentions == ()


def test_links_and_keys_decide_where_words_do_not(manuscript, lexicon, works, line):
    links = (Link(12, 26, address="#b"), Link(33, 42, keys=("salt", "slat2")), Link(47, 51, address="#who"))
    document = manuscript(
        [BY_YEAR, line("Tunes stay (Halloran, 2019), and [a, b, c] and here.", 2, links=links)], works
    )
    document.references[3].anchors, document.references[7].anchors = ("b",), ("who",)
    document.references[6].key = "salt"
    callouts = find_callouts(document, lexicon)[3:]
    assert cited(callouts) == [4, 7, None, 8]
    assert callouts[1].style == "key" and callouts[1].items[1].likely.line == 7


def test_a_citation_in_a_note_is_mentioned_at_the_notes_mark(manuscript, lexicon, works, line):
    document = manuscript(
        ["Crabs keep the time of the tides.^1^ Others do not.", line(works[4], 2, "note", mark="1")], works
    )
    note = document.references.pop()
    note.footnote, note.position, note.repeats = "1", 2, document.references[4].record["id"]
    document.references.append(note)
    (document,) = with_mentions([document], lexicon)
    assert note.mentions == document.references[4].mentions == (("1", "Crabs keep the time of the tides.1", None),)
