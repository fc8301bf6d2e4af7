"""A report's tables as text, the same for the terminal and for the page."""

from collections.abc import Sequence
from typing import NamedTuple

from citeparse.workbench.effects import Effect
from citeparse.workbench.report import Report


class Column(NamedTuple):
    title: str
    numeric: bool = False
    meaning: str = ""


class Table(NamedTuple):
    name: str
    caption: str
    columns: list[Column]
    rows: list[list[str]]
    remarks: Sequence[str] = ()  # one for each row, where there is room


_RULE_COLUMNS = [
    Column("rule"),
    Column("weight", True),
    Column("coverage", True, "the share of references whose words would let the rule fire"),
    Column("fires", True, "the share of references in whose best tagging it does"),
    Column("violated", True, "the share of covered references whose best tagging goes against it"),
]
_GOLD_COLUMNS = [
    Column("precision", True, "the share of covered labelled references whose true tagging obeys it"),
    Column("loss", True, "the points of accuracy lost without it; below 0, the rule does harm"),
]
_CONFLICTS = Column("conflicts with", False, "the rules that outweigh it, each with its share of the violations")
_WORD_COLUMNS = [Column("word"), Column("times", True), Column("usual tag"), Column("share", True)]


def summary(report: Report) -> str:
    text = f"Measured on {report.references:,} unlabeled reference{'s' * (report.references != 1)}."
    if truth := report.truth:
        text += f" On {truth.references:,} labelled, the rules' best tagging is {truth.accuracy:.1f}% accurate."
    return text


def rule_tables(report: Report) -> list[Table]:
    """A file's own few rules would be lost among the hundreds that it may include, so they have a table apart."""
    columns = [*_RULE_COLUMNS, *(_GOLD_COLUMNS if report.truth else []), _CONFLICTS]
    groups = (("rules", "Rules", report.own), ("borrowed", "Included bundled rules", report.borrowed))
    return [
        Table(name, caption, columns, list(map(_row, effects)), [effect.rule.why for effect in effects])
        for name, caption, effects in groups
        if effects
    ]


def word_table(report: Report) -> Table:
    rows = [[word, str(times), tag, _percent(percent)] for word, times, tag, percent in report.unknown]
    tagger = "the model tags" if report.by_model else "the rules tag"
    return Table("words", f"Frequent words that no rule knows, as {tagger} them", _WORD_COLUMNS, rows)


def _row(effect: Effect) -> list[str]:
    return [
        effect.rule.name,
        f"{effect.rule.weight:+g}",
        *map(_percent, (effect.coverage, effect.fires, effect.violated)),
        *([] if effect.accuracy_lost is None else [_percent(effect.precision), f"{effect.accuracy_lost:z.2f}"]),
        ", ".join(f"{rule} {percent:.0f}%" for rule, percent in effect.conflicts),
    ]


def _percent(value: float | None) -> str:
    """A share below 0.1% gets a second decimal, so that it is not shown as 0."""
    return "-" if value is None else f"{value:.{2 if 0 < value < 0.1 else 1}f}%"
