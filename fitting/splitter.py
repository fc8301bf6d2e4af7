"""Fit the odds that a line begins a reference, on unlabeled references that are wrapped at many widths.

python fitting/splitter.py unlabeled.txt library/text/{pensoft,pmc,wikipedia,linkedbooks}.txt.gz
"""

import random
import textwrap
from itertools import pairwise

from line_ends import command_line, logistic_regression, references_in, store

from citeparse.lexicon import bundled_lexicon
from citeparse.reading.plain.cues import Cues

LIST_LENGTH = 20
MOST_FROM_A_FURTHER_FILE = 2_000  # the first file has many styles, and each other has few
MARKS = ["", "", "", "", "", "", "", "", "{}. ", "[{}] "]


def wrapped(references: list[str], chance: random.Random) -> list[tuple[str, bool]]:
    """The lines of a list, and whether each begins a reference. A few repeat their author by a dash."""
    width, mark = chance.randint(45, 130), chance.choice(MARKS)
    lines = []
    for number, text in enumerate(references, 1):
        if not mark and chance.random() < 0.02:
            text = "———. " + text.partition(". ")[2]
        parts = textwrap.wrap(mark.format(number) + text, width, break_long_words=False)
        lines += [(part, not index) for index, part in enumerate(parts)]
    return lines


def main() -> None:
    arguments = command_line(__doc__).parse_args()
    chance, cues = random.Random(0), Cues(bundled_lexicon())
    rows, answers = [], []
    for place, path in enumerate(arguments.texts):
        references = references_in(path)
        chance.shuffle(references)
        references = references[:MOST_FROM_A_FURTHER_FILE] if place else references
        for start in range(0, len(references), LIST_LENGTH):
            for (before, _), (after, begins) in pairwise(wrapped(references[start : start + LIST_LENGTH], chance)):
                rows.append(dict.fromkeys(cues.features(before, after), 1.0))
                answers.append(begins)
    store("beginnings", logistic_regression(rows, answers), arguments.output)


if __name__ == "__main__":
    main()
