"""What only the whole reference shows: which field a doubtful value belongs to."""

from citeparse.lexicon import Lexicon, fold
from citeparse.records.dates import read_date
from citeparse.records.item_type import is_press
from citeparse.records.name_words import name_words
from citeparse.reference import Record

_LONGEST_PLACE = 3  # words
_LONGEST_IDEM = 12  # characters, with its comma
_LONGEST_CLIPPED = 5  # letters of a state such as Calif


def mend(fields: Record, text: str, lexicon: Lexicon) -> None:
    if "issued" not in fields and fields.get("container-title", "").endswith(")"):
        _mend_dated_container(fields, lexicon)
    if fields.get("title", "")[:1].islower() and fields.get("author"):
        _mend_cut_organisation(fields, text, lexicon)
    if "volume" not in fields:
        if len(fields.get("author", ())) == 1:
            _mend_corporate_author(fields, text, lexicon)
        if ": " in fields.get("container-title", "") and "publisher-place" not in fields:
            _mend_placed_container(fields, lexicon)
    if ", " in fields.get("container-title", "")[:_LONGEST_IDEM] and "author" in fields:
        _mend_own_book(fields, lexicon)
    if "publisher" in fields:
        if "publisher-place" not in fields:
            (_mend_place if ", " in fields["publisher"] else _mend_placed_publisher)(fields, lexicon)
    elif container := fields.get("container-title"):
        if container[-1] == ")" or ", " in container:
            _mend_publisher(fields, lexicon)
    elif ", " in fields.get("publisher-place", ""):
        _mend_imprint(fields, lexicon)


def _mend_dated_container(fields: Record, lexicon: Lexicon) -> None:
    """Take the date from the end of a container such as `Proc. Tides (May 2011)`."""
    title, _, words = fields["container-title"][:-1].rpartition(" (")
    facts = read_date(words, "issued", lexicon) if title else ()
    if len(facts) == 1 and facts[0][0] == "issued" and facts[0][1].start[0]:
        fields["container-title"], fields["issued"] = title, facts[0][1]


def mend_parted_author(fields: Record, notes: list[str], text: str) -> None:
    """A body whose name has commas may lose its end to the title, which then follows the year as a note."""
    name, _, rest = text.partition(" (")
    first = fields.get("author", [{}])[0]
    if "literal" in first and name.endswith(f", {fields.get('title')}") and rest[4:].startswith(f"): {notes[0]}"):
        fields["author"], fields["title"] = [{"literal": name}], notes.pop(0)


def _mend_corporate_author(fields: Record, text: str, lexicon: Lexicon) -> None:
    """An author that is also the publisher or the site is an organisation, however much it looks like a person."""
    name = fields["author"][0]
    if len(name) == 2 and name.get("given", ".")[-1] != ".":
        whole = f"{name['given']} {name['family']}"
        whole = whole if whole in text else f"{name['family']} {name['given']}"
        if "publisher" not in fields and text.startswith(whole) and fields.get("title", "").endswith(f", {whole}"):
            fields["title"], fields["publisher"] = fields["title"].removesuffix(f", {whole}"), whole
        issuer = whole in (fields.get("publisher"), fields.get("container-title")) and text.count(whole) > 1
        online = "URL" in fields or ("DOI" in fields and "container-title" not in fields)
        if issuer or (online and text.startswith(whole) and name_words(lexicon).reads_as_body(whole)):
            fields["author"] = [{"literal": whole}]


def _mend_own_book(fields: Record, lexicon: Lexicon) -> None:
    """In `in: idem, Tides` the book is the author's own."""
    word, _, title = fields["container-title"].partition(", ")
    if fold(word) in lexicon.folded("same_author_word"):
        fields["container-title"], fields["container-author"] = title, [*map(dict, fields["author"])]


def _mend_cut_organisation(fields: Record, text: str, lexicon: Lexicon) -> None:
    """Give back the rest of a name such as `Committee on Noise | at Work.`, with which the title seems to begin."""
    rest, _, title = fields["title"].partition(". ")
    whole = f"{fields['author'][-1].get('literal')} {rest}"
    if title and whole in text and rest.partition(" ")[0] in lexicon.folded("function_word"):
        fields["author"], fields["title"] = [*fields["author"][:-1], {"literal": whole}], title


def _mend_place(fields: Record, lexicon: Lexicon) -> None:
    """Take the place from the end of a publisher such as `Quay Press, Market Harborough`."""
    press, _, place = fields["publisher"].partition(", ")
    words = place.split()
    if not 0 < len(words) <= _LONGEST_PLACE or not is_press(press, lexicon) or is_press(place, lexicon):
        return
    known = name_words(lexicon)
    plain = all(word[0].isupper() and known.kind(word) == "W" and word[-1].isalpha() for word in words)
    ends_as_press = press.rpartition(" ")[2].casefold() in lexicon.folded("publisher_word")
    if fold(place) in lexicon.folded("city") or (plain and ends_as_press):
        fields["publisher"], fields["publisher-place"] = press, place


def _mend_placed_publisher(fields: Record, lexicon: Lexicon) -> None:
    """Take the place from the start of a publisher such as `Leeds: Aire Press`, or from one that is only a place."""
    place, _, press = fields["publisher"].replace("：", ": ").partition(": ")
    if fold(place) in lexicon.folded("city") and (press or fold(place) not in lexicon.folded("publisher_name")):
        fields["publisher-place"] = place
        if press:
            fields["publisher"] = press.lstrip()
        else:
            del fields["publisher"]


def _mend_imprint(fields: Record, lexicon: Lexicon) -> None:
    """Take the publisher from a book's place such as `Milano, Quaglia` or `Quaglia, Milano`."""
    parts = fields["publisher-place"].split(", ")
    cities = [part for part in parts if fold(part) in lexicon.folded("city")]
    if len(parts) == 2 and len(cities) == 1:
        other = parts[parts[0] == cities[0]]
        areas = lexicon.folded("country", "region")
        named = len(other) > _LONGEST_CLIPPED and other[0].isupper() and other[-1].islower()
        if named and areas.isdisjoint(map(fold, (other, *other.split()))):
            fields["publisher-place"], fields["publisher"] = cities[0], other


def _mend_placed_container(fields: Record, lexicon: Lexicon) -> None:
    """Take the place from the start of a newspaper such as `Leeds: The Tidal Post`."""
    place, _, name = fields["container-title"].partition(": ")
    if "editor" not in fields and fold(place) in lexicon.folded("city") and name.count(" ") <= _LONGEST_PLACE:
        fields["container-title"], fields["publisher-place"] = name, place


def _mend_publisher(fields: Record, lexicon: Lexicon) -> None:
    """Take the publisher from the end of a container, as in `Port Economics, Elsevier` and `Tides (Quay Media)`."""
    container = fields["container-title"]
    if container[-1] == ")":
        title, _, owner = container[:-1].rpartition(" (")
        known = name_words(lexicon)
        last = owner.rpartition(" ")[2].rstrip(".").lower()
        company = last in lexicon.folded("company_noun") or last in known.bodies
        owned = " " in owner and owner[0].isupper() and (company or is_press(owner, lexicon))
    else:
        title, _, owner = container.rpartition(", ")
        owned = (
            " " in title
            and fold(owner) in lexicon.folded("publisher_name")
            and fold(owner) not in lexicon.folded("city")
        )
    if title and owned:
        fields["container-title"], fields["publisher"] = title, owner
