"""Blocking keys: two entries are compared only if they share one, so that the work does not grow with a catalogue.

Each key rests on other values, so that an entry with several of them wrong is still found. A catalogue file stores
their hashes, so a change to `keys_of` needs a new version of that format.
"""

from citeparse.bibliography.identity.containers import container_of
from citeparse.bibliography.identity.profile import Profile
from citeparse.bibliography.identity.vocabulary import FUNCTION_WORDS

_STEM = 5  # letters: endings are often miscopied
_RUN = 3  # words
_OPENING_WORDS, _MOST_WORDS, _MOST_NUMBERS = 5, 60, 8


def keys_of(profile: Profile) -> list[str]:
    """
    >>> keys_of(Profile({"author": [{"family": "Voss"}], "title": "On Tidal Clocks", "volume": "7", "page": "12"}))
    ['title ontidalclocks', 'run tidal clock', 'name voss tidal', 'name voss clock', 'page voss 12 7']
    """
    keys = [f"{name} {value}" for name, value in profile.identifiers.items()]
    stems = _stems(profile.title_words)
    family = _without_umlauts(profile.families[0]) if profile.families else ""
    if profile.title:
        keys += (f"title {profile.title}", f"run {' '.join(stems[:_RUN])}")
        if len(stems) > _RUN:
            keys.append(f"run {' '.join(stems[-_RUN:])}")
    if family and stems:
        keys.append(f"name {family} {stems[0]}")
        if len(stems) > 1:
            keys.append(f"name {family} {stems[-1]}")
    if page := profile.first_page:
        # A journal whose volumes are numbered by their years is cited by its issues.
        is_by_issue = profile.issue and profile.volume == str(profile.year)
        for volume in (profile.volume, profile.issue) if is_by_issue else (profile.volume,):
            if family:
                keys.append(f"page {family} {page} {volume or profile.year}")
            if volume and profile.container:
                keys += (f"place {initials} {volume} {page}" for initials in _initials(profile.container))
    if not keys and profile.words:
        keys.append(f"text {''.join(profile.words)}")
    return keys


def keys_in_text(profile: Profile) -> list[str]:
    """The keys that its work may have, wherever in the text its title, its first name and its numbers stand."""
    words = [word for word in profile.words if len(word) > 1]
    stems = _stems(profile.words)[-_MOST_WORDS:]
    keys = [f"run {' '.join(stems[start : start + _RUN])}" for start in range(len(stems) - _RUN + 1)]
    numbers = sorted(profile.numbers, key=profile.text.rfind)[-_MOST_NUMBERS:]
    for family in dict.fromkeys(_without_umlauts(word) for word in words[:_OPENING_WORDS] if word.isalpha()):
        keys += (f"name {family} {stem}" for stem in stems if len(stem) > 2)
        keys += (f"page {family} {page} {volume}" for page in numbers for volume in numbers if page != volume)
    return keys


def _initials(container: str) -> list[str]:
    """Those of its first two words, which an acronym such as PRL has as its first two letters."""
    words = container_of(container).words
    initials = "".join(word[0] for word in words[:2])
    return [initials, words[0][:2]] if len(words) == 1 and container.isupper() else [initials]


def _stems(words: list[str]) -> list[str]:
    weighty = " ".join([word for word in words if word not in FUNCTION_WORDS])
    return [word[:_STEM] for word in _without_umlauts(weighty).split()] or words


def _without_umlauts(text: str) -> str:
    """Folding makes Müller "muller", which is also typed "mueller"."""
    return text.replace("ae", "a").replace("oe", "o").replace("ue", "u")
