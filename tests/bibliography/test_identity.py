# ruff: noqa: E501
import numpy as np
import orjson
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from citeparse import Parser
from citeparse.bibliography.identity import SAME, Profile, differences, likelihoods
from citeparse.bibliography.identity.blocking import keys_in_text, keys_of
from citeparse.bibliography.identity.containers import compare_containers
from citeparse.bibliography.identity.evidence import FEATURES, evidence
from citeparse.bibliography.identity.likelihood import WEIGHTS

ARTICLE = "Okafor, N., & Lindgren, P. (2019). Tidal clocks in crabs: a field study. Marine Biology Notes, 12(3), 45-67."
BOOK = "Voss, Ada. The Salt Roads of Friesland. Oxford: Quay Press, 1998."
PAPER = "N. Okafor and P. Lindgren. Learning tide tables from sparse gauges. In Proc. ICML, pages 101-110, 2019."
PHYSICS = "A. Voss and P. Lindgren, Phys. Rev. B 54, 1169 (1996)."
COLUMN = "Voss, A. (2011). Editorial. Marine Biology Notes, 4(1), 1-2."

SAME_WORKS = [
    (ARTICLE, "Okafor N, Lindgren P. Tidal clocks in crabs. Mar Biol Notes. 2019;12:45-67."),
    (ARTICLE, "OKAFOR, N. et al. TIDAL CLOCKS IN CRABS: A FELD STUDY. Marine Biology Notes 12, 45 (2018)."),
    (ARTICLE, "N. Okafor and P. Lindgren, Mar. Biol. Notes 12, 45 (2019)."),
    (ARTICLE, "Nia Okafor and Per Lindgren, “Tidal Clocks in Crabs,” Marine Biology Notes 12 (2019), 51."),
    (BOOK, "Voss A (1998) The salt roads of Friesland. Quay, Oxford, 312 pp"),
    (BOOK, "A. Voss, Salt Roads of Friesland (Oxford, 1998), p. 44."),
    (PAPER, "Okafor, N., Lindgren, P. (2019). Learning Tide Tables from Sparse Gauges. International Conference on "
            "Machine Learning."),
    (PHYSICS, "Voss, A.; Lindgren, P. Physical Review B 1996, 54, 1169-1186."),
    ("A. Voss, Phys. Rev. B 54, 11 169 (1996).", "Voss, A. Physical Review B 1996, 54, 11169-11186."),
    (COLUMN, "Voss A. Editorial. Mar Biol Notes 2011;4(1):1-2."),
    ("Müller, K. (2003): Gezeiten und Küsten. München: Kai.", "Mueller, Karl. 2003. Gezeiten und Kuesten. München: Kai."),
    ("王明, 李华. 潮汐对河口泥沙输运的影响[J]. 海洋学报, 2015, 37(4): 12-20.", "王明, 李华 (2015). 潮汐对河口泥沙输运的影响. 海洋学报, 37, 12-20."),
    ("Gale v. Moss, 77 F. Supp. 12 (S.D.N.Y. 1948).", "Gale v. Moss, 77 F. Supp. 12, 19 (1948)."),
    ("Tides Act 1998, s 3.", "Tides Act 1998 s 3"),
    ("Harbour Trust. Tide tables. https://example.org/tides", "Harbour Trust (n.d.) Tide Tables. https://example.org/tides"),
    ("https://doi.org/10.1234/mbn.2019.45", f"{ARTICLE} doi:10.1234/MBN.2019.45"),
]  # fmt: skip
OTHER_WORKS = [
    (ARTICLE, "Okafor, N., & Lindgren, P. (2019). Erratum: Tidal clocks in crabs: a field study. Marine Biology Notes, "
              "12(4), 190."),
    (ARTICLE, "Okafor N, Lindgren P. Tidal clocks in crabs: a field study. Coastal Ecol. 2018;7(Suppl 1):S12."),
    (ARTICLE, "Okafor N, Lindgren P. Tidal clocks in shrimps: a field study. Mar Biol Notes. 2019;12:68-80."),
    (ARTICLE, "Quill, B. (2020). Comment on “Tidal clocks in crabs: a field study”. Marine Biology Notes, 13, 5-6."),
    ("Voss, A. (2001). Waves on shoals. I. Marine Notes, 3, 1-20.", "Voss, A. (2001). Waves on shoals. II. Marine Notes, 3, 21-44."),
    (BOOK, "Voss, Ada. The Salt Roads of Friesland. 2nd ed. Oxford: Quay Press, 2006."),
    (BOOK, "Voss, Ada. The Salt Roads of Friesland. Oxford: Quay Press, 2011."),
    (BOOK, "Voss, Ada. The Salt Roads of Jutland. Oxford: Quay Press, 2001."),
    (BOOK, "Voss, Ada. “Peat and brine.” In The Salt Roads of Friesland, 12-40. Oxford: Quay Press, 1998."),
    (BOOK, "Quill, B. (1999). Review of The Salt Roads of Friesland. Marine Notes, 3, 88-89."),
    ("Voss, Ada. Collected Letters. Vol. 1. Oxford: Quay, 1998.", "Voss, Ada. Collected Letters. Vol. 2. Oxford: Quay, 1998."),
    (PAPER, "Okafor, N., Lindgren, P. (2021). Learning tide tables from sparse gauges. Ocean Modelling, 40, 1-30."),
    (PHYSICS, "A. Voss and P. Lindgren, Phys. Rev. B 54, 1187 (1996)."),
    (PHYSICS, "K. Quill, Phys. Rev. A 54, 1169 (1996)."),
    (COLUMN, "Voss, A. (2011). Editorial. Marine Biology Notes, 4(2), 1-2."),
    (COLUMN, "Voss, A. (2012). Editorial. Marine Biology Notes, 5(1), 1-2."),
    ("Tides Act 1998, s 3.", "Tides Act 2004, s 3."),
    ("Gale v. Moss, 77 F. Supp. 12 (S.D.N.Y. 1948).", "Gale v. Moss, 170 F.2d 455 (2d Cir. 1949)."),
    ("Harbour Trust (2019). Annual report 2018. Hull: Harbour Trust.", "Harbour Trust (2020). Annual report 2019. Hull: Harbour Trust."),
    ("Harbour Trust (2019). Tides. https://example.org/tides", "Harbour Trust (2019). Fees. https://example.org/fees"),
    (f"{ARTICLE} doi:10.1234/mbn.2019.45", f"{BOOK} doi:10.1234/mbn.2019.45"),
]  # fmt: skip

KNOWN = {
    "type": "article-journal",
    "author": [{"family": "Okafor", "given": "Nia"}, {"family": "Müller", "given": "Per"}, {"family": "Voss", "given": "Ada"}],
    "title": "Behaviour of β-crabs in the field: a study of tidal clocks",
    "container-title": "Journal of Marine Biology",
    "issued": {"date-parts": [[2019]]},
    "volume": "12",
    "issue": "3",
    "page": "145-167",
    "DOI": "10.1234/jmb.2019.45",
}  # fmt: skip


@pytest.fixture(scope="module")
def profile():
    parser = Parser()
    return lambda text: Profile.of(parser.parse(text))


@pytest.mark.parametrize(("one", "other"), SAME_WORKS)
def test_one_work_in_two_styles(profile, one, other):
    a, b = profile(one), profile(other)
    assert likelihoods([(a, b)])[0] >= SAME
    assert set(keys_of(a)) & set(keys_of(b))


@pytest.mark.parametrize(("one", "other"), OTHER_WORKS)
def test_near_twins_are_two_works(profile, one, other):
    assert likelihoods([(profile(one), profile(other))])[0] < SAME


@pytest.mark.parametrize(
    ("changes", "wrong"),
    [
        ({}, ()),
        ({"title": "BEHAVIOR OF BETA CRABS IN THE FELD"}, ()),
        ({"title": "Behaviour of β-crabs in the sea: a study of tidal clocks"}, ("title",)),
        ({"title": "Behaviour of β-crabs in field: a study of tidal clocks"}, ("title",)),
        ({"container-title": "J. Mar. Biol."}, ()),
        ({"container-title": "JMB"}, ()),
        ({"container-title": "Journal of Marine Geology"}, ("container-title",)),
        ({"container-title": "arXiv", "issued": {"date-parts": [[2017]]}}, ()),
        ({"author": [{"family": "Okafor"}], "custom": {"et-al": ["author"]}}, ()),
        (
            {
                "author": [
                    {"family": "OKAFOR", "given": "N."},
                    {"family": "Mueller"},
                    {"family": "Ada", "given": "Voss"},
                ]
            },
            (),
        ),
        ({"author": [{"family": "Okafor"}, {"family": "Voss"}]}, ("author",)),
        ({"author": [{"family": "Voss"}, {"family": "Müller"}, {"family": "Okafor"}]}, ("author",)),
        ({"author": [*KNOWN["author"], {"family": "Quill"}]}, ("author",)),
        ({"author": [{"family": "Quill"}], "custom": {"et-al": ["author"]}}, ("author",)),
        ({"issued": {"date-parts": [[2018]]}}, ()),
        ({"issued": {"date-parts": [[2016]]}}, ("issued",)),
        ({"page": "145-67", "volume": "XII", "issue": "3-4"}, ()),
        ({"page": "150"}, ()),
        ({"page": "245-267", "volume": "21", "issue": "9"}, ("volume", "issue", "page")),
        ({"DOI": "https://doi.org/10.1234/JMB.2019.45"}, ()),
        ({"DOI": "10.1234/jmb.2019.46"}, ("DOI",)),
    ],
)
def test_only_real_differences_are_named(changes, wrong):
    assert differences(Profile(KNOWN | changes), Profile(KNOWN)) == wrong


@pytest.mark.parametrize(
    ("cited", "known", "wrong"),
    [
        ({"author": [{"family": "王", "given": "小明"}]}, {"author": [{"family": "王小明"}]}, ()),
        ({"title": "Der Koerper"}, {"title": "Der Körper"}, ()),
        ({"title": "Haemoglobin"}, {"title": "Hemoglobin"}, ()),
        ({"title": "Tides, Vol. 1: An introduction"}, {"title": "Tides", "volume": "1"}, ()),
        ({"author": KNOWN["author"]}, {"author": KNOWN["author"][:1]}, ("author",)),
    ],
)
def test_differences_from_other_records(cited, known, wrong):
    assert differences(Profile(cited), Profile(known)) == wrong


def test_a_wrong_parse_of_a_right_text_is_found_and_has_no_differences():
    text = "Nia Okafor, Per Müller and Ada Voss. Behaviour of β-crabs in the field: a study of tidal clocks 2019 12 145"
    misread = {"author": [{"family": "Okafor"}], "title": text[12:-12], "volume": "145"}
    cited = Profile(misread, text, confidence=0.1)
    assert set(keys_in_text(cited)) & set(keys_of(Profile(KNOWN)))
    assert likelihoods([(cited, Profile(KNOWN))], miscited=True)[0] > SAME
    assert differences(cited, Profile(KNOWN)) == ()


@pytest.mark.parametrize(
    ("one", "other", "agreement"),
    [
        ("PNAS", "Proc. Natl. Acad. Sci. U.S.A.", "WHOLE"),
        ("P Natl Acad Sci", "Proceedings of the National Academy of Sciences of the United States of America", "WHOLE"),
        ("Lancet", "The Lancet (London, England)", "WHOLE"),
        ("Z. Ethnol.", "Zeitschrift für Ethnologie", "WHOLE"),
        ("Internet Computing, IEEE", "IEEE Internet Computing", "WHOLE"),
        ("Proc. CHI '13", "Proceedings of the SIGCHI Conference on Human Factors in Computing Systems", "WHOLE"),
        ("CVPR", "2021 IEEE/CVF Conference on Computer Vision and Pattern Recognition", "WHOLE"),
        ("Nature", "Nature Genetics", "PART"),
        ("Phys. Rev. D", "Physical Review Letters", "CONFLICT"),
        ("ICML", "International Conference on Learning Representations, ICLR 2021", "CONFLICT"),
        ("Proc. CHI", "IJCAI 2013, Beijing, China", "CONFLICT"),
        ("", "Nature", "UNKNOWN"),
    ],
)
def test_containers(one, other, agreement):
    assert compare_containers(one, other).name == compare_containers(other, one).name == agreement


def test_the_weights_are_of_these_features_and_keep_their_signs():
    weights = orjson.loads(WEIGHTS.read_bytes())
    signs = np.array(list(FEATURES.values()))[:, None]
    assert weights["features"] == list(FEATURES)
    assert (np.hstack([weights["hidden"], weights["direct"]]) * signs >= 0).all() and np.min(weights["output"]) >= 0


texts = (
    st.text(max_size=20) | st.text("aAbI12 .-:,([])\n", max_size=12) | st.sampled_from(["Part II", "Proc. AB", "12-9"])
)
names = st.lists(st.dictionaries(st.sampled_from(["family", "given", "literal"]), texts), max_size=3)
dates = st.builds(lambda parts: {"date-parts": [parts]}, st.lists(st.integers(0, 2100), max_size=3))
variables = (
    "title",
    "container-title",
    "volume",
    "issue",
    "page",
    "DOI",
    "ISBN",
    "edition",
    "publisher",
    "number",
    "URL",
)
records = st.fixed_dictionaries({}, optional={"author": names, "issued": dates} | dict.fromkeys(variables, texts))
profiles = st.builds(Profile, records, texts)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(profiles, profiles)
def test_any_two_records_compare_alike_either_way(a, b):
    assert evidence(a, b) == evidence(b, a)
    assert all(0 <= value <= 1 for value in evidence(a, b))
    assert differences(a, a) == ()
    assert set(differences(a, b)) <= set(a.record)
