"""The one definition of "the same work", for matching, merging, checking and the citations in notes.

    record, text -> profile -> evidence about a pair -> likelihood

`blocking` says which pairs are worth comparing, and `differences` in which variables a reference is wrong.
"""

from citeparse.bibliography.identity.differences import differences
from citeparse.bibliography.identity.exact import Volume, identifying_text, start_of, volume_of
from citeparse.bibliography.identity.likelihood import SAME, is_same, likelihoods
from citeparse.bibliography.identity.profile import Profile

__all__ = [
    "SAME",
    "Profile",
    "Volume",
    "differences",
    "identifying_text",
    "is_same",
    "likelihoods",
    "start_of",
    "volume_of",
]
