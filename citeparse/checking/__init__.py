"""The editor's report on a manuscript: what is wrong with its citations and its list. `checker.py` is the way in."""

from typing import Literal

ReportFormat = Literal["text", "jsonl", "html"]
