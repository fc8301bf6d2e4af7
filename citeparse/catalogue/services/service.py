"""`Service`: Crossref, OpenAlex or a server with Crossref's routes, as a catalogue."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from multiprocessing.pool import ThreadPool
from typing import Any

from citeparse.bibliography.identity import Profile, is_same
from citeparse.catalogue.dumps.changes import MISSHAPEN
from citeparse.catalogue.services.cache import AnswerCache
from citeparse.catalogue.services.client import Client
from citeparse.catalogue.services.pacing import MOST_AT_ONCE
from citeparse.catalogue.services.routes import Question, service_at
from citeparse.document import Notify
from citeparse.errors import CiteparseError
from citeparse.messages import Notice
from citeparse.reference import Record


class Service:
    """`location` is "crossref", "openalex" or an http(s) address. Nothing is sent until candidates are asked for."""

    def __init__(self, location: str, notify: Notify) -> None:
        endpoint, self._routes = service_at(location)
        self.name = endpoint.name
        self._location = location  # with its parameters and user, on which a server's answers may depend
        self._client, self._cache = Client(endpoint), AnswerCache(notify)

    def candidates(self, profiles: Sequence[Profile]) -> list[list[Record] | Notice]:
        with ThreadPool(MOST_AT_ONCE) as pool:  # unlike an executor's, its threads do not hold up Ctrl-C
            return pool.map(self._candidates, profiles, chunksize=1)

    def close(self) -> None:
        self._client.close()
        self._cache.close()

    def _candidates(self, profile: Profile) -> list[Record] | Notice:
        """Searches are slow or cost money, so there is none where an identifier leads to a work that fits."""
        found: dict[str, Record] = {}
        try:
            for question in (*self._routes.by_identifier(profile), self._routes.search(profile)):
                records = self._answer(question)
                found = {record["id"]: record for record in records} | found
                if not question.is_search and any(is_same(profile, Profile(record)) for record in records):
                    break
        except CiteparseError as error:
            return Notice("service-not-asked", name=self.name, cause=error.notice)
        return list(found.values())

    def _answer(self, question: Question) -> list[Record]:
        key = self._location, *question
        if (records := self._cache.get(key)) is None:
            records = self._client.ask(question, partial(self._records, question)) or []
            self._cache.put(key, records)
        return records

    def _records(self, question: Question, answer: Any) -> list[Record]:
        """A misshapen work costs only itself, but an answer that has no sound one is not taken for an empty one."""
        works, records = self._routes.works(question, answer), []
        for work in works:
            with suppress(*MISSHAPEN):
                records.append(self._routes.record_of(work))
        if works and not records:
            raise ValueError
        return records
