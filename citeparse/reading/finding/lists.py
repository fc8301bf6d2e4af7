"""Finding the lists of references among a document's paragraphs.

Each paragraph has log odds of being a reference. The lists are the runs with the best sum, less a cost for each run,
which a heading such as "References" waives. Within a list, a paragraph is judged again by what the list has in common.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from statistics import median

from citeparse import limits
from citeparse.lexicon import Lexicon
from citeparse.reading.document import Block, Document, Entry
from citeparse.reading.finding.labels import counted
from citeparse.reading.finding.odds import odds_of_reference
from citeparse.reading.finding.words import Heading, Words, words_of

_CLEAR = 4.0  # the most that one paragraph's words count, either way
_UNDER_HEADING = 2.0  # added to each paragraph under a list's heading
_AFTER_HEADING = 2.0  # and again to the first
_OPENING = 9.0  # the cost of a list without a heading
_SECOND_OPENING = 20.0  # the same, in a document that heads its lists
_SUBHEADING = 2.0
_COUNTED = 3.0  # for a label that counts on, in a run that mostly holds references
_ASIDE = 0.4  # the cost of a caption or a table's row within a list
_OTHER_SIZE = 4.0
_MESSAGES = 3
_BULLET = re.compile(r"[•·▪■◦●○‣⁃\uf000-\uf0ff] ?(?=.)")
_OUTSIDE, _HEADED, _UNHEADED = range(3)


def find_entries(document: Document, lexicon: Lexicon, notify: Callable[[str], None] | None = None) -> Iterator[Entry]:
    """The references of every list in the document, in order. Notes are left alone.

    `notify` is told of what stands within a list and is passed over.
    """
    words = words_of(lexicon)
    blocks = list(_with_headings_apart(document, words))
    headings = [words.heading(block.text) if block.kind != "reference" else None for block in blocks]
    odds = _odds(blocks, headings, lexicon)
    taken = {index for index, block in enumerate(blocks) if block.kind == "reference"}
    passed: list[Block] = []
    for run, headed in _lists(blocks, headings, odds):
        members = _members(blocks, odds, run, headed)
        taken.update(members)
        if members:
            others = set(range(members[0], members[-1])) - taken
            passed += [blocks[index] for index in sorted(others) if headings[index] != "list"]
    for count, index in enumerate(sorted(taken), 1):
        block = blocks[index]
        place = block.place._replace(line=count)
        if len(block.text) > limits.REFERENCE_CHARACTERS:
            yield Entry(block.text[:200], place, f"longer than {limits.REFERENCE_CHARACTERS:,} characters", block.key)
        elif block.kind == "reference":
            yield Entry(block.text, place, key=block.key)
        else:
            bullet = _BULLET.match(block.text)
            yield Entry(words.without_links(block.text[bullet.end() if bullet else 0 :]), place, key=block.key)
    if notify:
        for block in passed[:_MESSAGES]:
            where = f" on page {block.place.page}" if block.place.page else ""
            shown = block.text if len(block.text) <= 60 else block.text[:59] + "…"
            notify(f'{document.file}: passed over "{shown}"{where}, which stands among the references')
        if len(passed) > _MESSAGES:
            notify(f"{document.file}: passed over {len(passed):,} headings, captions and remarks among the references")


def _with_headings_apart(document: Document, words: Words) -> Iterator[Block]:
    for block in document.blocks:
        if block.kind == "note" or not block.text:
            continue
        if block.kind != "reference" and (end := words.run_in_heading(block.text)):
            yield block._replace(text=block.text[:end], kind="heading")
            block = block._replace(text=block.text[end:])
        yield block


def _odds(blocks: Sequence[Block], headings: Sequence[Heading | None], lexicon: Lexicon) -> list[float | None]:
    """For each block its odds, or None if it can be no reference."""
    words = words_of(lexicon)
    odds: list[float | None] = []
    for block, heading in zip(blocks, headings, strict=True):
        if block.kind == "reference":
            odds.append(_CLEAR)
        elif heading or block.kind in ("heading", "aside") or words.is_caption(block.text):
            odds.append(None)
        elif words.is_imprint(block.text):
            odds.append(-2 * _CLEAR)
        else:
            odds.append(max(-2 * _CLEAR, min(_CLEAR, odds_of_reference(block.text, lexicon))))
    known = [-_CLEAR if value is None else value for value in odds]
    for run in counted([block.text for block in blocks], known):
        if median(known[index] for index in run) > 0:
            for index in range(run[0], min(run[-1] + 4, len(odds))):
                if odds[index] is not None and blocks[index].kind != "reference":
                    odds[index] = known[index] - _COUNTED * (
                        index < run[-1] + 4 and not blocks[index].text[0].isdigit()
                    )
            for index in run:
                odds[index] = max(1.0, known[index] + _COUNTED)
    return odds


def _lists(
    blocks: Sequence[Block], headings: Sequence[Heading | None], odds: Sequence[float | None]
) -> list[tuple[range, bool]]:
    """The best runs, and whether each has a heading."""
    total = sum(len(block.text) for block in blocks)
    likely = sum(len(block.text) for block, value in zip(blocks, odds, strict=True) if value is not None and value > 0)
    if 2 * likely > total:  # it is a list, with some remarks
        return _decode(blocks, headings, odds, opening=0.0, lean=_UNDER_HEADING)
    runs = _decode(blocks, headings, odds, _SECOND_OPENING)
    if any(headed and len(run) > 2 for run, headed in runs) or any(block.kind == "reference" for block in blocks):
        return runs
    return _decode(blocks, headings, odds, _OPENING)


def _decode(
    blocks: Sequence[Block],
    headings: Sequence[Heading | None],
    odds: Sequence[float | None],
    opening: float,
    lean: float = 0.0,
) -> list[tuple[range, bool]]:
    never = float("-inf")
    scores, steps = [0.0, never, never], []
    for index, (block, heading, value) in enumerate(zip(blocks, headings, odds, strict=True)):
        best = max(range(3), key=scores.__getitem__)
        if heading == "list":
            steps.append((best, best, best))
            scores = [scores[best], scores[best], never]
            continue
        if value is None:
            cost = -never if heading else _SUBHEADING if block.kind == "heading" else _ASIDE
            headed = unheaded = -cost
        else:
            first = index > 0 and headings[index - 1] == "list"
            headed = max(value, -_CLEAR - 1) + _UNDER_HEADING + _AFTER_HEADING * first
            unheaded = max(value, -_CLEAR - 1) + lean
        opens = scores[_OUTSIDE] - opening > scores[_UNHEADED]
        steps.append((best, _HEADED, _OUTSIDE if opens else _UNHEADED))
        scores = [scores[best], scores[_HEADED] + headed, max(scores[_OUTSIDE] - opening, scores[_UNHEADED]) + unheaded]
    state, end, runs = max(range(3), key=scores.__getitem__), len(blocks), []
    for index in reversed(range(len(blocks))):
        before = steps[index][state]
        if before != state or headings[index] == "list" or index == 0:
            if state != _OUTSIDE:
                runs.append((range(index, end), state == _HEADED or lean > 0))
            end = index
        state = before
    return runs[::-1]


def _members(blocks: Sequence[Block], odds: Sequence[float | None], run: range, headed: bool) -> list[int]:
    """The paragraphs of a list that are references."""
    values = {index: value for index in run if (value := odds[index]) is not None}
    sure = [index for index, value in values.items() if value > 0] or list(values)
    if not sure:
        return []
    size = median(blocks[index].size for index in sure)
    others = Counter(round(blocks[index].size) for index in sure)
    members = []
    for index, value in values.items():
        block = blocks[index]
        foreign = abs(block.size - size) > 0.07 * size and others[round(block.size)] < 4
        within = sure[0] < index < sure[-1]
        if value + _UNDER_HEADING * headed + 1.5 * within - _OTHER_SIZE * foreign * (2 - within) > 0:
            members.append(index)
    return members
