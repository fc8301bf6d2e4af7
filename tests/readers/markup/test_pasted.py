import pytest

from citeparse.readers.markup.pasted import without_markup


@pytest.mark.parametrize(
    ("pasted", "plain"),
    [
        ("Roe, A. &amp; M&ouml;ll, K.&nbsp;(2001). R&amp;amp;D&#8217;s end", "Roe, A. & Möll, K. (2001). R&D’s end"),
        ("Roe, A. <i>Tides</i> of CO<sub>2</sub>.<br>", "Roe, A. Tides of CO2."),
        ("^ Jump up to: a b c Roe, A. Tides.", "Roe, A. Tides."),
        ("&lt;i&gt;Tides&lt;/i&gt;", "Tides"),
        ('<li class="x">Roe, A. <a href="https://doi.org/10.5555/a">Tides</a>.', "Roe, A. Tides. https://doi.org/10.5555/a"),
        ("**Roe, A.** *Tides*, _Sea Notes_ **4**(2)", "Roe, A. Tides, Sea Notes 4(2)"),
        ("Roe (2001). [Tides](https://example.org/a_(b)). Leeds.", "Roe (2001). Tides. Leeds. https://example.org/a_(b)"),
        ("Roe (2001). Tides. [[PDF]](https://example.org/a.pdf)", "Roe (2001). Tides. https://example.org/a.pdf"),
        ("Roe. [https://example.org/a](https://example.org/a)", "Roe. https://example.org/a"),
        (r"A.~Roe \& K.~M\"oll, {\em 5% for $5}, 1--9, https://example.org/~a--b",
         "A. Roe & K. Möll, 5% for $5, 1–9, https://example.org/~a--b"),
        (r"Roe, \textit{The $\beta$ test}, \ourjournal 4", r"Roe, The β test, \ourjournal 4"),
        (r"Roe, \"An tide\", 2001", 'Roe, "An tide", 2001'),
    ],
)  # fmt: skip
def test_markup_goes(pasted, plain):
    assert without_markup(pasted) == plain


@pytest.mark.parametrize(
    "text",
    [
        "doi:10.5555/(SICI)1234-5678(199901)12:3<45::AID-SEA2>3.0.CO;2-X",
        "Roe, A. When p < 0.05 and n > 30. <https://example.org/a>",
        "The <p> and <b> elements, and List<String>",
        "AT&T; R&D; https://example.org/?a=1&copy=2&sect=3",
        "A* and D* search for HLA-B*57 in C*-algebras",
        "*Roe, A. (2001). Tides and A* search.",
        "https://example.org/_a_/b_c_ and snake_case_ or __init__",
        "___. 2001. Tides. ___",
        r"Files in C:\Users\it and A \ B, or \input{x}",
        "From $5 to $10: on $L^p$ spaces {sic}",
        "Tides [Internet](2nd ed.)",
    ],
)
def test_ordinary_text_stays(text):
    assert without_markup(text) == text
