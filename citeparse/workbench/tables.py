"""A report's tables as text, the same for the terminal and for the page."""

from typing import NamedTuple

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


_RULE_COLUMNS = [
    Column("rule"),
    Column("weight", True),
    Column("covers", True, "references whose words would let the rule fire"),
    Column("coverage", True, "their share of all references"),
    Column("violated", True, "the share of those whose best tagging goes against the rule"),
]
_GOLD_COLUMNS = [
    Column("precision", True, "of the labelled references that it covers, the share whose true tagging obeys it"),
    Column("loss", True, "the points of accuracy lost without it; below 0, the rule does harm"),
]
_CONFLICTS = Column("conflicts with", False, "the rules that outweigh it, each with its share of the violations")
_WORD_COLUMNS = [Column("word"), Column("times", True), Column("usual tag"), Column("share", True)]


def tables(report: Report) -> list[Table]:
    rules = [
        [
            effect.rule.name,
            f"{effect.rule.weight:+g}",
            str(effect.covered),
            _percent(effect.coverage),
            _percent(effect.violated),
            *([_percent(effect.precision), f"{effect.accuracy_lost:z.2f}"] if report.truth else []),
            ", ".join(f"{rule} {percent:.0f}%" for rule, percent in effect.conflicts),
        ]
        for effect in report.effects
    ]
    caption = f"The rules on {report.references:,} unlabeled reference{'s' * (report.references != 1)}"
    if truth := report.truth:
        caption += f" and {truth.references:,} labelled, where their best tagging is {truth.accuracy:.2f}% accurate"
    words = [[word, str(times), tag, _percent(percent)] for word, times, tag, percent in report.unknown]
    tagger = "the model" if report.by_model else "the rules' own best tagging"
    return [
        Table("rules", caption, [*_RULE_COLUMNS, *(_GOLD_COLUMNS if truth else []), _CONFLICTS], rules),
        Table(
            "words", f"Frequent words that no rule knows, with the tag that {tagger} gives them", _WORD_COLUMNS, words
        ),
    ]


def _percent(value: float | None) -> str:
    return "-" if value is None else f"{value:.1f}%"
