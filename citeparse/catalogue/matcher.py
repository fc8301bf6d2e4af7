"""`Matcher`, which asks catalogues in turn for the works of a run's references."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace

from citeparse import limits
from citeparse.bibliography.identity import Profile
from citeparse.bibliography.identity.profile import identifiers_of
from citeparse.catalogue.completion import with_verdict
from citeparse.catalogue.file import CatalogueFile
from citeparse.catalogue.protocol import Catalogue
from citeparse.catalogue.remote import Searchers, shared_verdicts
from citeparse.catalogue.verdicts import Verdict, verdicts
from citeparse.document import Document, Notify
from citeparse.messages import Notice
from citeparse.reference import Reference

Answer = Verdict | Notice
"""A notice says why a catalogue could not be asked, where no other has the work."""

# The ranks of answers. A match has one less for each difference.
_SETTLED, _NOT_ASKED, _ONLY_IDENTIFIER_FOUND, _NOT_FOUND = 0, -100, -101, -102
_SEARCHED_AT_ONCE = 500  # in a file: more would only take memory


class Matcher:
    """One serves one run. The records that are `embedded` in a document are asked before any catalogue."""

    def __init__(
        self,
        catalogues: Sequence[Catalogue],
        notify: Notify,
        *,
        complete: bool = False,
        embedded: bool = True,
        workers: Searchers | None = None,
    ) -> None:
        self._catalogues, self._notify, self._workers = catalogues, notify, workers
        self._complete, self._embedded = complete, embedded
        self._document = Document(None)
        self._told: set[Notice] = set()
        self._by_id: dict[str, Answer | None] = {}  # of the entries that a short form may repeat

    def match(self, items: Sequence[Document | Reference]) -> list[Document | Reference]:
        """The next items of a run, in which each document stands before its resolved references, with their matches."""
        profiles: dict[int, Profile] = {}  # by place, of the references that have a work of their own
        documents: list[tuple[Document, dict[int, Profile]]] = [(self._document, {})]
        for index, item in enumerate(items):
            if isinstance(item, Document):
                documents.append((item, {}))
            elif item.repeats is None and not item.failure and item.record.keys() - {"id", "type"}:
                profiles[index] = documents[-1][1][index] = Profile.of(item)
        self._document = documents[-1][0]
        answers: dict[int, Answer] = {}
        for document, own in documents:
            answers |= self._ask_document(document, own) if own else {}
        self._ask_catalogues(profiles, answers)
        return [
            item if isinstance(item, Document) else self._answered(item, profiles.get(index), answers.get(index))
            for index, item in enumerate(items)
        ]

    def look_up(self, profiles: Sequence[Profile]) -> list[Answer]:
        answers: dict[int, Answer] = {}
        self._ask_catalogues(dict(enumerate(profiles)), answers)
        return [answers.get(index, Verdict()) for index in range(len(profiles))]

    def _ask_document(self, document: Document, profiles: dict[int, Profile]) -> dict[int, Answer]:
        if not (self._embedded and document.records):
            if not self._catalogues:
                self._tell(Notice("nothing-to-complete-from"))
            return {}
        with closing(CatalogueFile.of_records(document.records, document.file or "-")) as embedded:
            return dict(zip(profiles, verdicts(embedded, list(profiles.values())), strict=True))

    def _ask_catalogues(self, profiles: dict[int, Profile], answers: dict[int, Answer]) -> None:
        """A match that differs may be a near twin, so the next catalogue is asked for a better one."""
        for catalogue in self._catalogues:
            unsettled = [index for index in profiles if index not in answers or _rank(answers[index]) < _SETTLED]
            found = self._ask(catalogue, [profiles[index] for index in unsettled]) if unsettled else []
            for index, answer in zip(unsettled, found, strict=True):
                if isinstance(answer, Notice):
                    self._tell(answer)
                if index not in answers or _rank(answer) > _rank(answers[index]):
                    answers[index] = answer
        self._mark_retractions(profiles, answers)

    def _ask(self, catalogue: Catalogue, profiles: list[Profile]) -> list[Answer]:
        """A service is asked from this process alone, so that its limits are kept."""
        if not isinstance(catalogue, CatalogueFile):
            return verdicts(catalogue, profiles)
        if self._workers:
            answers = shared_verdicts(catalogue, profiles, self._workers)
        else:
            answers = []
            for start in range(0, len(profiles), _SEARCHED_AT_ONCE):
                answers += verdicts(catalogue, profiles[start : start + _SEARCHED_AT_ONCE])
        return [_with_doi_checked(answer, cited, catalogue) for answer, cited in zip(answers, profiles, strict=True)]

    def _mark_retractions(self, profiles: dict[int, Profile], answers: dict[int, Answer]) -> None:
        """Any file may know of a retraction, whichever catalogue had the work, and even if none had it."""
        files = [each for each in self._catalogues if isinstance(each, CatalogueFile) and each.has_retractions]
        if not files:
            return
        settled = {index: answer for index, answer in answers.items() if isinstance(answer, Verdict)}
        identifiers = {index: _identifiers(profiles[index], verdict) for index, verdict in settled.items()}
        known: dict[str, bool] = {}
        for file in reversed(files):
            known |= file.retractions(each for own in identifiers.values() for each in own)
        for index, verdict in settled.items():
            if states := [known[each] for each in identifiers[index] if each in known]:
                match = verdict.match and verdict.match._replace(retracted=all(states))
                answers[index] = verdict._replace(match=match, retracted=all(states))

    def _answered(self, reference: Reference, profile: Profile | None, answer: Answer | None) -> Reference:
        if reference.repeats is not None:
            answer = self._by_id.get(reference.repeats)
        elif reference.footnote is not None or reference.listed:
            if len(self._by_id) > limits.WORKS_REMEMBERED:
                self._by_id.clear()
            self._by_id[reference.record["id"]] = answer
        if not isinstance(answer, Verdict):
            return reference
        matched = with_verdict(reference, profile or Profile.of(reference), answer, self._complete)
        if reference.repeats is not None and not self._complete:  # what is wrong has been said where it stands
            return replace(matched, doubts=reference.doubts, confidence=reference.confidence)
        return matched

    def _tell(self, notice: Notice) -> None:
        if notice not in self._told:
            self._told.add(notice)
            self._notify(notice)


def _rank(answer: Answer) -> int:
    """Higher is better. That one catalogue could not be asked outweighs that another lacks the work."""
    if isinstance(answer, Notice):
        return _NOT_ASKED
    if answer.match:
        return _SETTLED - len(answer.match.differs)
    return _ONLY_IDENTIFIER_FOUND if answer.misused else _NOT_FOUND


def _with_doi_checked(answer: Answer, cited: Profile, catalogue: CatalogueFile) -> Answer:
    """Where the work's record has no DOI to compare with, the prefix may still show that one was made up."""
    if isinstance(answer, Notice) or not (match := answer.match) or "DOI" in match.differs:
        return answer
    doi = cited.identifiers.get("DOI")
    if doi and "DOI" not in identifiers_of(match.record) and catalogue.is_unheard_of(doi):
        return answer._replace(match=match._replace(differs=(*match.differs, "DOI")))
    return answer


def _identifiers(cited: Profile, verdict: Verdict) -> list[str]:
    """Those of the work that is meant: the reference's own unless they are wrong, and those of its match."""
    wrong = list(verdict.match.differs) if verdict.match else []
    if verdict.misused:
        wrong.append(verdict.misused[0])
    identifiers = {name: value for name, value in cited.identifiers.items() if name not in wrong}
    if verdict.match:
        identifiers |= identifiers_of(verdict.match.record)
    return [f"{name} {value}" for name, value in identifiers.items()]
