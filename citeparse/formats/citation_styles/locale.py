"""The words, the forms of dates and the options of a language, as its files and a style give them."""

from collections.abc import Iterable
from xml.etree.ElementTree import Element

_WEAKER_FORMS = {"verb-short": "verb", "verb": "long", "symbol": "short", "short": "long"}


class Locale:
    def __init__(self, language: str, layers: Iterable[Element]) -> None:
        """Each layer is a `locale` element, and overrides those before it."""
        self.language = language
        self.options: dict[str, str] = {}
        self.dates: dict[str, Element] = {}
        self._terms: dict[tuple[str, str, str], Element] = {}  # by name, form and the gender that it agrees with
        for layer in layers:
            for options in layer.findall("style-options"):
                self.options |= options.attrib
            self.dates |= {date.get("form", ""): date for date in layer.findall("date")}
            terms = {
                (term.get("name", ""), term.get("form", "long"), term.get("gender-form", "")): term
                for term in layer.findall("terms/term")
            }
            if any(name.startswith("ordinal") for name, _, _ in terms):  # they are replaced as a whole
                self._terms = {key: term for key, term in self._terms.items() if not key[0].startswith("ordinal")}
            self._terms |= terms

    def term(self, name: str, form: str = "long", plural: bool = False) -> str:
        while (term := self._terms.get((name, form, ""))) is None:
            if form not in _WEAKER_FORMS:
                return ""
            form = _WEAKER_FORMS[form]
        return (term.findtext("multiple" if plural else "single") if len(term) else term.text) or ""

    def ordinal(self, number: int, noun: str, long: bool = False) -> str:
        """`2nd` or `second`, in the gender of the term `noun`."""
        described = self._terms.get((noun, "long", ""))
        gender = "" if described is None else described.get("gender", "")
        if long and (word := self._in_gender(f"long-ordinal-{number:02}", gender)) is not None:
            return word.text or ""
        for digits in (number % 100, number % 10):
            if (suffix := self._in_gender(f"ordinal-{digits:02}", gender)) is not None:
                compared = {"whole-number": number, "last-two-digits": number % 100}.get(
                    suffix.get("match", ""), digits
                )
                if compared == digits:
                    return f"{number}{suffix.text or ''}"
        suffix = self._in_gender("ordinal", gender)
        return f"{number}{'' if suffix is None else suffix.text or ''}"

    def _in_gender(self, name: str, gender: str) -> Element | None:
        found = (self._terms.get((name, "long", each)) for each in (gender, "", "masculine"))
        return next((term for term in found if term is not None), None)
