import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from citeparse.lexicon import bundled_lexicon
from citeparse.records import names
from citeparse.records.names import read_names


def written(name):
    """`particle+family/given~dropping particle/suffix`, or `{literal}`."""
    if "literal" in name:
        return "{" + name["literal"] + "}"
    family = "+".join(filter(None, (name.get("non-dropping-particle"), name["family"])))
    first = "~".join(filter(None, (name.get("given"), name.get("dropping-particle"))))
    return "/".join(filter(None, (family, first, name.get("suffix"))))


def listed(text, variable="author"):
    return {
        name: "; ".join(map(written, value)) if isinstance(value, list) else value
        for name, value in read_names(text, variable, bundled_lexicon())
    }


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Okafor N, Lindgren PB, Wu Q.", "Okafor/N.; Lindgren/P. B.; Wu/Q."),
        ("Das SK, Van Loon EMAF, Ng K-Y, de Wit A.", "Das/S. K.; Van Loon/E. M. A. F.; Ng/K.-Y.; de+Wit/A."),
        ("Okafor NB, Lindgren EMAF.", "Okafor/N. B.; Lindgren/E. M. A. F."),
        ("Okafor, N. B., & Lindgren, P.-O.", "Okafor/N. B.; Lindgren/P.-O."),
        ("Okafor, NB, Lindgren, P", "Okafor/N. B.; Lindgren/P."),
        ("N.B. Okafor, P.Lindgren and Yu. A. Orlov,", "Okafor/N.B.; Lindgren/P.; Orlov/Yu. A."),
        ("NB Okafor, PO Lindgren", "Okafor/N. B.; Lindgren/P. O."),
        ("Okafor N B and Żak Ł", "Okafor/N. B.; Żak/Ł."),
        ("Okafor, Nneka, Per Lindgren, and Ada K. Voss.", "Okafor/Nneka; Lindgren/Per; Voss/Ada K."),
        ("Okafor, Nneka, Lindgren, Per, and Voss, Ada K.", "Okafor/Nneka; Lindgren/Per; Voss/Ada K."),
        ("Okafor, N., P. Lindgren, and A. Voss.", "Okafor/N.; Lindgren/P.; Voss/A."),
        ("Nneka Okafor, Per Olof Lindgren and Ada Voss.", "Okafor/Nneka; Lindgren/Per Olof; Voss/Ada"),
        ("Nneka Okafor, Ortega Mills, Tom Boyd", "Okafor/Nneka; Mills/Ortega; Boyd/Tom"),
        ("Alonso Reed, Nneka Okafor", "Reed/Alonso; Okafor/Nneka"),
        ("Alonso Leal, José María", "Alonso Leal/José María"),
        ("Nneka Okafor, Per Lindgren,", "Okafor/Nneka; Lindgren/Per"),
        ("Okafor, N.; Lindgren, P. O.; and Voss, A.", "Okafor/N.; Lindgren/P. O.; Voss/A."),
        ("Voss, Ada/Kühn, Jörg", "Voss/Ada; Kühn/Jörg"),
        ("Voss, Ada u. Jörg Kühn:", "Voss/Ada; Kühn/Jörg"),
        ("Ames, J. Boyd, K. Cole, L.", "Ames/J.; Boyd/K.; Cole/L."),
        ("Ames J. Boyd K.", "Ames/J.; Boyd/K."),
        ("Ames, Boyd, and Cole,", "Ames; Boyd; Cole"),
        ("Ames, F. Scott, and Tom Boyd", "Ames/F. Scott; Boyd/Tom"),
        ("DUVAL Anne et LE ROUX Jean-Luc,", "DUVAL/Anne; LE ROUX/Jean-Luc"),
        ("DUVAL Anne, MERCIER Luc,", "DUVAL/Anne; MERCIER/Luc"),
        ("Anne DUVAL, Olivier ROY", "DUVAL/Anne; ROY/Olivier"),
        ("DUVAL (A.), MERCIER (L.-P.)", "DUVAL/A.; MERCIER/L.-P."),
        ("DUVAL (Anne),", "DUVAL/Anne"),
        ("LI X, ZHANG Y H, LIU W.", "LI/X.; ZHANG/Y. H.; LIU/W."),
        ("PRADO JÚNIOR, Caio; SOUZA, Ana Maria de.", "PRADO JÚNIOR/Caio; SOUZA/Ana Maria~de"),
        ("van den Broek, J., De La Cruz, M., & von Arx, U.", "van den+Broek/J.; De La Cruz/M.; von+Arx/U."),
        ("Jan van den Broek and Lia Di Stefano", "van den+Broek/Jan; Di Stefano/Lia"),
        ("Di Stefano, Lia and Voss, Ada K.,", "Di Stefano/Lia; Voss/Ada K."),
        ("Arx, Ulrich von.", "Arx/Ulrich~von"),
        ("Ames RW, Boyd Jr. DA, and Cole PL, III.", "Ames/R. W.; Boyd/D. A./Jr.; Cole/P. L./III"),
        ("Ames, R., Jr., & Boyd, Jr., D.", "Ames/R./Jr.; Boyd/D./Jr."),
        ("Ames RW Jr, Boyd D 3rd, Petrov IV.", "Ames/R. W./Jr; Boyd/D./3rd; Petrov/I. V."),
        ("Ada Voss, Tom Boyd and Ray Ames, Jr.", "Voss/Ada; Boyd/Tom; Ames/Ray/Jr."),
        ("Jun Li and Sen Wu", "Li/Jun; Wu/Sen"),
        ("Ibarra Montiel, Ana Sofía y Leal Ocaña, Raúl", "Ibarra Montiel/Ana Sofía; Leal Ocaña/Raúl"),
        ("Ibarra Montiel, José Luis.", "Ibarra Montiel/José Luis"),
        ("Ana Gómez Leal y R. Ibarra Montiel", "Gómez Leal/Ana; Ibarra Montiel/R."),
        ("Ibarra y Leal, Raúl.", "Ibarra y Leal/Raúl"),
        ("Raúl Ibarra y Leal", "Ibarra y Leal/Raúl"),
        ("Орлов А. П., Е. С. Зуева", "Орлов/А. П.; Зуева/Е. С."),
        ("Орлов Иван Петрович.", "Орлов/Иван Петрович"),
        ("王明,欧阳华.", "王/明; 欧阳/华"),
        ("山田 太郎・佐藤花子・田中実", "山田/太郎; {佐藤花子}; {田中実}"),
        ("김민수·이지은", "김/민수; 이/지은"),
        ("国家统计局.", "{国家统计局}"),
        ("UNESCO.", "{UNESCO}"),
        ("Orchard Trust", "{Orchard Trust}"),
        ("U.S. Food and Drug Administration.", "{U.S. Food and Drug Administration}"),
        ("Department of Trade, Tourism and Sport.", "{Department of Trade, Tourism and Sport}"),
        ("World Health Organization (WHO).", "{World Health Organization (WHO)}"),
        ("World Bank and Orchard Trust.", "{World Bank}; {Orchard Trust}"),
        ("Statistisches Bundesamt", "{Statistisches Bundesamt}"),
        ("Voss, A., & Orchard Study Group.", "Voss/A.; {Orchard Study Group}"),
        ("Voss A, Ames B; Orchard Study Group.", "Voss/A.; Ames/B.; {Orchard Study Group}"),
        ("Service RF, Council M.", "Service/R. F.; Council/M."),
        ("Voss AHMR, Røe E.", "Voss/A. H. M. R.; Røe/E."),
        ("Rocha M de los A, Voss A", "Rocha/M de los A; Voss/A."),
        ("R Core Team", "{R Core Team}"),
        ("Acme, Inc.", "{Acme, Inc.}"),
        ("Bank, A., and B. Press", "Bank/A.; Press/B."),
        ("Ed Voss and Hans HG Kühn", "Voss/Ed; Kühn/Hans HG"),
    ],
)
def test_a_list_is_split_into_names(text, expected):
    assert listed(text) == {"author": expected}


@pytest.mark.parametrize(
    "text",
    [
        "Voss A, et al.",
        "Voss, A. et. al.,",
        "A. Voss and others",
        "Voss, A. u. a.",
        "Voss Aet al.",
        "Voss A [et al.]",
        "Voss A y cols.",
    ],
)
def test_et_al_is_a_fact_and_no_name(text):
    assert listed(text) == {"author": "Voss/A.", "et-al": "author"}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Орлов А. П. и др.", "Орлов/А. П."),
        ("王明,李华,等.", "王/明; 李/华"),
        ("김민수 외", "김/민수"),
        ("山田太郎ほか", "{山田太郎}"),
        ("Voss, A., Ames, B., . . . Cole, D.", "Voss/A.; Ames/B.; Cole/D."),
        ("A. Voss et al. (LUMEN Collaboration),", "Voss/A.; {LUMEN Collaboration}"),
    ],
)
def test_other_shortened_lists(text, expected):
    assert listed(text) == {"author": expected, "et-al": "author"}


@pytest.mark.parametrize(
    ("text", "variable", "roles"),
    [
        ("In A. Voss (Ed.),", "editor", ["editor"]),
        ("In: Voss A, editor.", "editor", ["editor"]),
        ("Voss, A. (Hrsg.):", "author", ["editor"]),
        ("Voss, A., ed.", "author", ["editor"]),
        ("Edited by A. Voss.", "editor", ["editor"]),
        ("hrsg. von A. Voss,", "editor", ["editor"]),
        ("sous la direction de A. Voss", "editor", ["editor"]),
        ("a cura di A. Voss,", "editor", ["editor"]),
        ("Voss, A. (a cura di)", "author", ["editor"]),
        ("Под ред. A. Voss", "editor", ["editor"]),
        ("En A. Voss (coord.),", "editor", ["editor"]),
        ("Trans. A. Voss.", "editor", ["translator"]),
        ("(A. Voss, Trans.).", "translator", ["translator"]),
        ("Edited and translated by A. Voss.", "editor", ["editor", "translator"]),
        ("Dir. A. Voss.", "director", ["director"]),
    ],
)
def test_cue_words_give_the_role(text, variable, roles):
    assert listed(text, variable) == dict.fromkeys(roles, "Voss/A.")


def test_east_asian_cue_gives_the_role():
    assert listed("王明主编：") == {"editor": "王/明"}


def test_a_remark_in_brackets_goes_to_the_note():
    assert listed("Voss, Ada (Ada Kühn).") == {"author": "Voss/Ada", "note": "Ada Kühn"}


FORMS = [
    "{f}, {i}.",
    "{f} {i}B",
    "{i}. B. {f}",
    "{i}.-B. {f}",
    "{f} {i}.B.",
    "{f}, {g}",
    "{g} {f}",
    "{g} {i}. {f}",
    "{f}, {i}B",
    "{f} {i}-B",
]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(
    st.none() | st.sampled_from(FORMS),
    st.sampled_from(FORMS),
    st.lists(
        st.tuples(
            st.sampled_from(
                ["Voss", "McRae", "Bank", "Le", "Ames-Cole", "Gómez", "Li", "van der Zee", "De Wit", "DUVAL"]
            ),
            st.sampled_from(["Ada", "Per", "José", "Van", "Ed", "Jean-Luc"]),
        ),
        min_size=1,
        max_size=4,
    ),
    st.sampled_from([", ", "; ", " and ", "/"]),
    st.sampled_from([", ", ", & ", " and ", " und "]),
    st.sampled_from(["", ",", ", et al."]),
)
def test_the_short_cut_agrees_with_the_full_reading(first_form, form, people, separator, last, ending):
    each = [(form if at else first_form or form).format(f=f, g=g, i=g[0]) for at, (f, g) in enumerate(people)]
    text = last.join(filter(None, (separator.join(each[:-1]), each[-1]))) + ending
    quick = read_names(text, "author", bundled_lexicon())
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(names, "read_plain_names", lambda text, known: None)
        assert read_names(text, "author", bundled_lexicon()) == quick
