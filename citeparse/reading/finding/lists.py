"""Finding the lists of references among a document's paragraphs.

Each paragraph has log odds of being a reference. The lists are the runs with the best sum, less a cost for each run,
which a heading such as "References" waives. They are found by Viterbi's algorithm.
"""

import re
from collections.abc import Sequence
from statistics import mean, median
from typing import NamedTuple

from citeparse.lexicon import Lexicon
from citeparse.reading.document import Block
from citeparse.reading.finding.labels import counted, number_of
from citeparse.reading.finding.odds import odds_of_reference
from citeparse.reading.finding.words import Heading, words_of

CLEAR = 4.0  # the most that one paragraph's words count for it
UNDER_HEADING = 2.0  # added to each paragraph under a list's heading, and twice to the first
_OPENING = 8.0  # the cost of a list without a heading
_SECOND_OPENING = 16.0  # the same, in a document that heads its lists
_SUBHEADING, _SECTION = 2.0, 12.0  # the costs of going on past a smaller heading, and past one as large as the list's
_ASIDE = 0.3  # and past a caption or a table
_COUNTED = 3.0  # for a label that counts on, in a run that mostly holds references
_STOP = 1.0  # in a document that is little but a list, for ending as a reference does and a subheading does not
_INTRODUCTION = 8  # the most paragraphs between a heading and the list that it is over
_ADDRESS = re.compile(r".{0,80}(?:https?://|www\.)")
_NEVER = float("-inf")
_OUTSIDE, _HEADED, _UNHEADED = range(3)


class Candidate(NamedTuple):
    block: Block
    heading: Heading | None
    odds: float | None  # None if it can be no reference
    counted: int = 0  # from 1, the run of labels that count on to which its own belongs


class Run(NamedTuple):
    indices: range
    headed: bool
    doubted: bool = (
        False  # too unlike references to be taken beside the other lists, or a list of works that are not cited
    )


def candidates_of(blocks: Sequence[Block], lexicon: Lexicon) -> list[Candidate]:
    found = [_candidate(block, lexicon) for block in blocks]
    places = [index for index, candidate in enumerate(found) if candidate.odds is not None]
    odds = [found[index].odds or 0.0 for index in places]
    for serial, run in enumerate(counted([blocks[index].text for index in places], odds), 1):
        if median(odds[place] for place in run) > 0:
            # Among numbered references, and just after them, a paragraph without a number is seldom one.
            for place in range(run[0], min(run[-1] + 4, len(places))):
                if not number_of(blocks[places[place]].text):
                    found[places[place]] = found[places[place]]._replace(odds=odds[place] - _COUNTED)
            for place in run:
                raised = max(1, odds[place] + _COUNTED)
                found[places[place]] = found[places[place]]._replace(odds=raised, counted=serial)
    return found


def _candidate(block: Block, lexicon: Lexicon) -> Candidate:
    words = words_of(lexicon)
    if block.kind == "reference":
        return Candidate(block, None, CLEAR)
    heading = words.heading(block.text)
    if (block.kind == "heading" or block.text.endswith(":")) and not heading and words.is_advertisement(block.text):
        heading = "advertisement"
    if heading or block.kind in ("heading", "aside") or words.is_caption(block.text) or words.is_leader(block.text):
        return Candidate(block, heading, None)
    odds = odds_of_reference(block.text, lexicon)
    if odds < 0 and words.is_links(block.text):
        return Candidate(block, None, None)
    return Candidate(block, None, min(CLEAR, odds) - 2 * CLEAR * words.is_imprint(block.text))


def lists_of(candidates: Sequence[Candidate]) -> list[Run]:
    total = sum(len(c.block.text) for c in candidates)
    likely = sum(len(c.block.text) for c in candidates if (c.odds or 0) > -1 and c.odds is not None)
    is_paper = any(c.heading == "list" and c.block.place.page for c in candidates)
    if 2 * likely > total and not is_paper:  # a list with some remarks, such as a syllabus
        stopped = [c._replace(odds=c.odds + _STOP) if c.odds and c.block.text.endswith(".") else c for c in candidates]
        return [run._replace(headed=True) for run in _decode(stopped, opening=1.0, lean=UNDER_HEADING)]
    runs = _decode(candidates, _SECOND_OPENING)
    listed = sum(len(run.indices) - 1 for run in runs if run.headed and not _only_mentions(candidates, run))
    listed += sum(c.block.kind == "reference" for c in candidates)
    if listed < 2:
        runs = _decode(candidates, _OPENING)

    def is_doubted(run: Run) -> bool:
        if run.headed:
            return len(runs) > 1 and _only_mentions(candidates, run)
        # A CV has its working papers too, but it is not mostly prose.
        if _advertises(candidates, run) and (listed > 1 or 5 * likely < total):
            return True
        return listed > 1 and mean(max(-CLEAR, odds) for odds in _odds_in(candidates, run)) < 0.7 * CLEAR

    return [run._replace(doubted=is_doubted(run)) for run in runs]


def _odds_in(candidates: Sequence[Candidate], run: Run) -> list[float]:
    return [odds for index in run.indices if (odds := candidates[index].odds) is not None]


def _advertises(candidates: Sequence[Candidate], run: Run) -> bool:
    above = (c.heading for c in reversed(candidates[max(0, run.indices[0] - _INTRODUCTION) : run.indices[0]]))
    return next(filter(None, above), None) == "advertisement"


def _only_mentions(candidates: Sequence[Candidate], run: Run) -> bool:
    """Whether the heading is a line in the table of contents, or over a section that is about references."""
    odds = _odds_in(candidates, run)
    return (
        0 < len(odds) < 3 and max(odds) < 0 and not any(_ADDRESS.match(candidates[i].block.text) for i in run.indices)
    )


def _decode(candidates: Sequence[Candidate], opening: float, lean: float = 0.0) -> list[Run]:
    scores, steps = [0.0, _NEVER, _NEVER], []
    title, size, bonus = None, None, 0.0  # the last list's heading, the size of its text, and what the heading adds
    for block, heading, odds, _ in candidates:
        best = max(range(3), key=scores.__getitem__)
        if heading == "list":
            steps.append((best, best, best))
            scores, title, size, bonus = [scores[best], scores[best], _NEVER], block, None, UNDER_HEADING
            continue
        if odds is not None:
            odds = max(odds, -CLEAR - 1)
            added = 2 * bonus if size is None else bonus if abs(block.size - size) <= 0.15 * size else -1.0
            headed, unheaded = odds + added, odds + lean
            size = block.size if size is None or (odds > 2 and added > 0) else size
        elif heading:
            headed = unheaded = _NEVER
        elif block.kind == "heading":
            is_section = title is not None and block.size > 0.97 * title.size > 0 and size is not None
            bonus = bonus if size is None else UNDER_HEADING / 2
            headed, unheaded = -_SECTION if is_section else -_SUBHEADING, -_SUBHEADING
        else:
            headed = unheaded = -_ASIDE
        opened = scores[best] - opening
        steps.append((best, _HEADED, best if opened > scores[_UNHEADED] else _UNHEADED))
        scores = [scores[best], scores[_HEADED] + headed, max(opened, scores[_UNHEADED]) + unheaded]
    state, end, runs = max(range(3), key=scores.__getitem__), len(candidates), []
    for index in reversed(range(len(candidates))):
        before = steps[index][state]
        if before != state or candidates[index].heading == "list":
            if state != _OUTSIDE:
                runs.append(Run(range(index, end), state == _HEADED))
            end = index
        state = before
    return runs[::-1]
