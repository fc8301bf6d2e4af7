"""How far a parsed reference can be trusted, and why not. A reference has doubts if its confidence is below DOUBTFUL.

`signs` gathers the evidence, which `rivals` tempers; `odds` weighs it, and `reasons` says what weighed most. `checks`
finds what is plainly amiss in a record, `strays` a cue word inside a title, and `lists` what is unlike its neighbours.
`assessor` puts together all but the last.
"""

DOUBTFUL = 0.5
"""A reference with a lower confidence deserves a look."""


def lowered(confidence: float) -> float:
    """What is left of a confidence when a check raises doubts, however many."""
    return round(0.45 * confidence, 3)


def supersedes(new: float, old: float) -> bool:
    """Whether a learnt model's parse should replace the former. Learning tips close calls at random, for the worse."""
    return old >= DOUBTFUL or new > old
