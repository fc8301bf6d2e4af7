"""Turn references into records, and match, check and merge them, with a tagger that learns from rules and no labels.

The names here are the whole public interface. Each is imported when first used, so that parsing never loads torch.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from citeparse import errors
from citeparse.errors import CiteparseError, CiteparseWarning
from citeparse.reference import Match, Mention, Reference, Span

if TYPE_CHECKING:
    from citeparse.bibliography.merging import merge
    from citeparse.checking.api import check
    from citeparse.learning.api import train
    from citeparse.manuscripts.api import convert
    from citeparse.parsing.output import rows, write
    from citeparse.parsing.parser import Parser
    from citeparse.rules.scoring import Rules, load_rules

__all__ = [
    "CiteparseError",
    "CiteparseWarning",
    "Match",
    "Mention",
    "Parser",
    "Reference",
    "Rules",
    "Span",
    "check",
    "convert",
    "load_rules",
    "merge",
    "rows",
    "train",
    "write",
]

_HOMES = {
    "Parser": "parsing.parser",
    "Rules": "rules.scoring",
    "load_rules": "rules.scoring",
    "check": "checking.api",
    "convert": "manuscripts.api",
    "merge": "bibliography.merging",
    "train": "learning.api",
    "rows": "parsing.output",
    "write": "parsing.output",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'citeparse' has no attribute {name!r}")
    with errors.needing_full_install():
        return getattr(import_module(f"citeparse.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
