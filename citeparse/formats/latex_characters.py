r"""The `@preamble` that lets pdfLaTeX print an entry's characters.

The entries stay in UTF-8, since pandoc and reference managers would take `$\beta$` for text. BibTeX and biber copy a
preamble into the bibliography, where it gives a meaning to each character that the document has not set up itself.
"""

import re

_GREEK = """αalpha βbeta γgamma δdelta εvarepsilon ϵepsilon ζzeta ηeta θtheta ϑvartheta ιiota κkappa λlambda μmu νnu ξxi
πpi ϖvarpi ρrho ϱvarrho σsigma ςvarsigma τtau υupsilon φvarphi ϕphi χchi ψpsi ωomega ΓGamma ΔDelta ΘTheta ΛLambda ΞXi
ΠPi ΣSigma ΥUpsilon ΦPhi ΨPsi ΩOmega ∆Delta"""
_SIGNS = """√surd ≥geq ≤leq ⩾geq ⩽leq ≧geq ≦leq ≠neq ≈approx ∼sim ≃simeq ≅cong ≡equiv ∝propto ≪ll ≫gg ∓mp ∞infty
∂partial ∇nabla ∑sum ∏prod ∫int ∈in ∉notin ∋ni ⊂subset ⊃supset ⊆subseteq ⊇supseteq ∩cap ∪cup ∧wedge ∨vee ∀forall
∃exists ∅emptyset ⊕oplus ⊗otimes ⊙odot ⊥perp ∥parallel ∣mid ⋅cdot ∙bullet ∘circ ∗ast ⋆star ★star ⋯cdots ′prime
↔leftrightarrow ⇒Rightarrow ⇐Leftarrow ⇔Leftrightarrow ⇌rightleftharpoons ↦mapsto ⟶longrightarrow ℓell ℏhbar
ℵaleph ℘wp ℜRe ℑIm ∠angle △triangle ♭flat ♯sharp ♮natural"""
_MEANINGS = {
    **{pair[0]: rf"\ensuremath{{\{pair[1:]}}}" for pair in f"{_GREEK} {_SIGNS}".split()},
    **{raised: rf"\ensuremath{{^{{{sign}}}}}" for raised, sign in zip("⁰⁴⁵⁶⁷⁸⁹⁺⁻ⁿ", "0456789+-n", strict=True)},
    **{lowered: rf"\ensuremath{{_{{{sign}}}}}" for lowered, sign in zip("₀₁₂₃₄₅₆₇₈₉₊₋", "0123456789+-", strict=True)},
    **{letter: rf"\textbf{{{plain}}}" for letter, plain in zip("ℂℕℚℝℤ", "CNQRZ", strict=True)},
    **dict(zip("ΑΒΕΖΗΙΚΜΝΟΡΤΧοʻʼʹʿʾ∕", "ABEZHIKMNOPTXo`''`'/", strict=True)),
    "−": r"\ensuremath{-}",
    "″": "''",
    "―": "---",
}
# What LaTeX prints with no package at all. Of the Latin letters, it lacks those that its first fonts lacked.
_BEYOND_LATEX = re.compile(r"[^\x00-\x7f¡-ª¬-º¼-ÏÑ-Ýß-ïñ-ýÿĀ-ăĆ-ďĒ-ėĚ-ĥĨ-ĭİ-ķĹ-ľŁ-ňŌ-ťŨ-űŴ-žȘ-ț–—‘’“”…]|\\k\{")
# Any other character is printed as [?] and named in the log. Letters such as Đ and ą are taken from the T1 fonts.
_FALLBACK = r"""@preamble{"
  \expandafter\gdef\csname UTFviii@undefined@err\endcsname#1{\typeout{Warning: no font has \string#1}\mbox{[?]}}
  \gdef\TextSymbolUnavailable#1{\ifx#1\k\expandafter\OgonekOfTOne\else\UseTextSymbol{T1}{#1}\fi}
  \gdef\OgonekOfTOne#1{\UseTextAccent{T1}{\k}{#1}}
  \gdef\ProvideUnicodeCharacter#1#2{\ifcsname u8:\detokenize{#1}\endcsname\else\SetUnicodeCharacter{#1}{#2}\fi}
  \gdef\SetUnicodeCharacter#1#2{\expandafter\gdef\csname u8:\detokenize{#1}\endcsname{#2}}
"}

"""


class Preambles:
    """Gives what must stand before each entry of one file, which for most entries is nothing."""

    def __init__(self) -> None:
        self._declared: set[str] = set()

    def before(self, latex: str) -> str:
        if not (new := set(_BEYOND_LATEX.findall(latex)) - self._declared):
            return ""
        fallback = "" if self._declared else _FALLBACK
        self._declared |= new
        lines = [
            f"  \\ProvideUnicodeCharacter{{{sign}}}{{{_MEANINGS[sign]}}}\n" for sign in sorted(new & _MEANINGS.keys())
        ]
        return fallback + (f'@preamble{{"\n{"".join(lines)}"}}\n\n' if lines else "")
