"""The keys of a project's entries. One that was downloaded may be cited somewhere, so it never means another work.

The setting `keys` has each downloaded key by its entry and the checksum of that one's text, so an entry keeps its key
when it is corrected, though not when it is split or joined. `key owners` has the work that each key has meant. It holds
only digests, since it outlives files that are deleted.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from hashlib import sha256
from itertools import chain, count

from citeparse.bibliography.ids import Ids, stable_key
from citeparse.web.review.items import Item
from citeparse.web.review.store import Store
from citeparse.web.review.values import texts_of

_TELL_WORKS_APART = ("type", "container-title", "volume", "issue", "page", "edition", "publisher", "year-suffix", "DOI")


def keys_of(store: Store, items: Sequence[Item]) -> dict[int, str]:
    """By the ids of all these entries. Before any download, they are those of `tag --keys stable`."""
    downloaded, owners = store.setting("keys") or {}, store.setting("key owners") or {}
    keys: dict[int, str] = {}
    taken: set[str] = set()
    numbers: defaultdict[str, Iterator[int]] = defaultdict(lambda: count(2))  # the next to try for each key

    def is_free(key: str, item: Item) -> bool:
        owner = owners.get(_digest(key)) if owners else None
        return key.lower() not in taken and (
            not owner or key == downloaded.get(_entry_name(item)) or owner == _work_digest(item)
        )

    for item in sorted(items, key=lambda item: _entry_name(item) not in downloaded):
        first = downloaded.get(_entry_name(item)) or Ids("stable")(item.reference.record, item.reference.key)
        candidates = chain([first], (f"{first}-{number}" for number in numbers[first]))
        keys[item.id] = next(key for key in candidates if is_free(key, item))
        taken.add(keys[item.id].lower())
    return keys


def remember(store: Store, items: Sequence[Item], keys: dict[int, str]) -> None:
    """These entries have been downloaded."""
    downloaded, owners = store.setting("keys") or {}, store.setting("key owners") or {}
    given = {keys[item.id].lower() for item in items}
    # An entry that is not there now has no more claim to a key which a copy of it has taken over.
    others = {name: key for name, key in downloaded.items() if key.lower() not in given}
    store.put_setting("keys", others | {_entry_name(item): keys[item.id] for item in items})
    store.put_setting("key owners", owners | {_digest(keys[item.id]): _work_digest(item) for item in items})


def count_unfixed(store: Store, items: Iterable[Item]) -> int:
    """How many have a key that is still made from their record: neither the author's own, nor ever downloaded."""
    downloaded = store.setting("keys") or {}
    return sum(item.reference.key is None and _entry_name(item) not in downloaded for item in items)


def forget(store: Store, entries: Collection[int]) -> None:
    if entries and (downloaded := store.setting("keys")):
        store.put_setting(
            "keys", {name: key for name, key in downloaded.items() if int(name.split()[0]) not in entries}
        )


def _entry_name(item: Item) -> str:
    return f"{item.id} {item.reference.checksum}"


def _work_digest(item: Item) -> str:
    """It is the same for an entry of a file that is removed and added again."""
    record = item.reference.record
    return _digest(repr([stable_key(record), *map(texts_of(record).get, _TELL_WORKS_APART)]))


def _digest(text: str) -> str:
    return sha256(text.lower().encode(errors="replace")).hexdigest()[:16]
