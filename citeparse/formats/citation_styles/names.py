"""One name, and a list of names, as a `name` element sets them."""

import re
from collections.abc import Mapping
from xml.etree.ElementTree import Element

from citeparse.formats.citation_styles.context import Context
from citeparse.formats.citation_styles.locale import Locale
from citeparse.formats.citation_styles.typography import formatter, join, marked
from citeparse.formats.variables import Name

_EAST_ASIAN = re.compile("[\u1100-\u11ff\u2e80-\ua4cf\uac00-\ud7af\uf900-\ufaff]")
_GIVEN_WORD = re.compile(r"(-?)([^\s.-]+)(\.?)")
_LEADING_PARTICLE = re.compile(r"((?:[^\W\d_]+[’.]? )*?(?:[^\W\d_]+[’-]|[^\W\d_]+\.? ))(?=\S)")


class NameList:
    """`options` are those that the `name` element has, or inherits from its style."""

    def __init__(self, options: Mapping[str, str], name: Element, et_al: Element | None, locale: Locale) -> None:
        self.options = options
        self._formatted = formatter(name.attrib)
        parts = {part.get("name"): part.attrib for part in name.findall("name-part")}
        self._given, self._family = (formatter(parts.get(part, {})) for part in ("given", "family"))
        self._et_al = locale.term("et-al" if et_al is None else et_al.get("term", "et-al"))
        self._and = {"text": locale.term("and"), "symbol": "&"}.get(options.get("and", ""), "")

    def shown(self, names: list[Name], context: Context) -> int:
        """How many of the names are printed before "et al."."""
        options = {**self.options, **context.sorting} if context.sorting else self.options
        least, first = options.get("et-al-min", ""), options.get("et-al-use-first", "")
        everyone = context.expanded and options.get("disambiguate-add-names") == "true"
        if everyone or not (least.isdecimal() and first.isdecimal()) or len(names) < int(least):
            return len(names)
        return min(int(first), len(names))

    def texts(self, names: list[Name], context: Context) -> list[str]:
        """Those that are printed, which may include the last."""
        count = self.shown(names, context)
        with_last = self.options.get("et-al-use-last") == "true" and 0 < count <= len(names) - 2
        printed = [*names[:count], names[-1]] if with_last else names[:count]
        return [
            self._name(name, self._is_inverted(name, place, context), context) for place, name in enumerate(printed)
        ]

    def joined(self, texts: list[str], names: list[Name], context: Context) -> str:
        count, delimiter = self.shown(names, context), self.options.get("delimiter", ", ")
        if not count:
            return ""
        if len(texts) > count:
            text = join((join(texts[:-1], delimiter), f"{delimiter}… {texts[-1]}"))
        elif context.sorting is not None:
            text = join(texts, delimiter)
        elif count < len(names):
            before = self._before("delimiter-precedes-et-al", names, count, context)
            text = join((join(texts, delimiter), self._et_al), before)
        elif count > 1 and self._and:
            before = self._before("delimiter-precedes-last", names, count - 1, context)
            text = join((join(texts[:-1], delimiter), texts[-1]), f"{before}{self._and} ")
        else:
            text = join(texts, delimiter)
        return self._formatted(text, context.english)

    def _before(self, option: str, names: list[Name], count: int, context: Context) -> str:
        """What stands between the first `count` names and the "and" or "et al." that follows."""
        delimited = {
            "always": True,
            "never": False,
            "after-inverted-name": self._is_inverted(names[count - 1], count - 1, context),
        }.get(self.options.get(option, ""), count > 1)
        return self.options.get("delimiter", ", ") if delimited else " "

    def _is_inverted(self, name: Name, place: int, context: Context) -> bool:
        order = self.options.get("name-as-sort-order")
        return "literal" not in name and (
            context.sorting is not None or order == "all" or (order == "first" and not place)
        )

    def _name(self, name: Name, inverted: bool, context: Context) -> str:
        options, english = self.options, context.english
        if "literal" in name or "family" not in name:
            return self._family(marked(name.get("literal", name.get("given", ""))), english)
        family, given, dropping, particle, suffix = _parts_of(name)
        if _EAST_ASIAN.match(family) and not re.search("[A-Za-z]", given):
            return self._family(family, english) + self._given("" if options.get("form") == "short" else given, english)
        in_full = context.expanded and options.get("disambiguate-add-givenname") == "true"
        by_initials = not in_full or options.get("givenname-disambiguation-rule", "").endswith("initials")
        if "initialize-with" in options and by_initials:
            given = initials(given, options)
        demotion = options.get("demote-non-dropping-particle", "display-and-sort")
        demoted = demotion == "display-and-sort" or (demotion == "sort-only" and context.sorting is not None)
        if options.get("form") == "short" and not in_full:
            parts = (family, particle) if demoted and context.sorting is not None else (particle, family)
            return self._family(_words(*parts), english)
        if not inverted:
            last = join((_words(dropping, particle, family), suffix), ", " if name.get("comma-suffix") else " ")
            return join((self._given(given, english), self._family(last, english)), " ")
        family, given = (
            (family, _words(given, dropping, particle))
            if demoted
            else (_words(particle, family), _words(given, dropping))
        )
        return join(
            (self._family(family, english), self._given(given, english), suffix), options.get("sort-separator", ", ")
        )


def _parts_of(name: Name) -> tuple[str, str, str, str, str]:
    """The family and given names, the two kinds of particle, and the suffix. Particles may be inside the names."""
    family, given = marked(name.get("family", "")), marked(name.get("given", ""))
    dropping, particle, suffix = (
        marked(name[part]) if part in name else "" for part in ("dropping-particle", "non-dropping-particle", "suffix")
    )
    while given and "non-dropping-particle" not in name and family[:1].islower():
        if not (found := _LEADING_PARTICLE.match(family)) or not found[1].islower():
            break
        particle, family = _words(particle, found[1].strip()), family[found.end() :]
    while "dropping-particle" not in name and " " in given and given.rpartition(" ")[2].replace("’", "").isalpha():
        rest, _, word = given.rpartition(" ")
        if not word.islower():
            break
        given, dropping = rest, _words(word, dropping)
    return family, given, dropping, particle, suffix


def _words(*words: str) -> str:
    """With spaces between them, except after a particle such as `d’` or `al-`."""
    text = ""
    for word in filter(None, words):
        text += word if not text or text.endswith(("’", "-")) else f" {word}"
    return text


def initials(given: str, options: Mapping[str, str]) -> str:
    """
    >>> [initials(given, {"initialize-with": ". "}) for given in ("Jean-Paul A", "J.R.", "Maria de Lurdes")]
    ['J.-P. A.', 'J. R.', 'M. de L.']
    """
    mark, every = options["initialize-with"], options.get("initialize") != "false"
    hyphen = "-" if options.get("initialize-with-hyphen") != "false" else ""
    text = ""
    for joined, word, stop in _GIVEN_WORD.findall(given):
        if word[0].islower() and not stop:
            if not joined:
                text = f"{text.rstrip()} {word} "
            elif not every:
                text = f"{text.rstrip()}-{word} "
        elif every or stop or (len(word) == 1 and f"{word}-" not in given):
            text = (text.rstrip() + hyphen if joined and hyphen else text) + (word if stop else word[0]) + mark
        else:
            text = f"{text.rstrip()}{joined or ' '}{word} "
    return text.strip()
