"""What every field cleaner returns: pairs of a variable and its value, the field's main fact first.

Besides CSL variables, a fact may be named:

- `note`: text that fits no field;
- `type`: an item type that the text states outright;
- `et-al`: the name variable whose list was cut short;
- `repeat`: a `Repeat`, which stands for something in the entry before;
- `arxiv`: an arXiv identifier;
- `undated`: the words, such as "n.d.", which say that the work has no date;
- `after-volume`: a number that is the page unless the reference has one, and then the issue;
- `year-or-volume`: a number of four digits that is the volume if the reference has another year;
- `fallback-year`: a year beside a label or an identifier, as in `[Quill 1998]`. It counts if there is no other.
"""

from collections.abc import Callable, Sequence
from typing import Any

from citeparse.lexicon import Lexicon

Fact = tuple[str, Any]
Facts = Sequence[Fact]
Cleaner = Callable[[str, str, Lexicon], Facts]
"""Reads the text of a span, given the variable that its tag fills and the lexicon.

The builder remembers the facts of short spans, so no value but a list of names may be changed later.
"""
