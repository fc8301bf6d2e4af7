"""Explanations and reports laid out for a terminal. All that users wrote is `Text`, in which rich reads no markup."""

from collections.abc import Sequence

from rich.cells import cell_len
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from citeparse.formats.variables import text_of
from citeparse.reference import Tag
from citeparse.text.tokens import Tokens
from citeparse.workbench.colours import fields
from citeparse.workbench.explanation import TIE, Explanation, ScoredTagging, Share
from citeparse.workbench.report import Report
from citeparse.workbench.tables import Column, rule_tables, summary, word_table

_LONGEST_NAME = 40
_LONGEST_PLACE = 60
_SHARE_COLUMNS = [Column("rule"), Column("weight", True), Column("times", True), Column("share", True), Column("where")]
_DECIDER_COLUMNS = [Column("rule"), *(Column(title, True) for title in ("best", "runner-up", "lead")), Column("why")]


def show_explanation(explanation: Explanation, tags: Sequence[Tag]) -> Group:
    tokens, best, runner_up, deciders = explanation
    shares = [
        [s.rule.name, _signed(s.rule.weight), str(len(s.places)), _signed(s.value), _places(tokens, s)]
        for s in best.shares
    ]
    leads = [[rule.name, _signed(one), _signed(other), _signed(one - other), rule.why] for rule, one, other in deciders]
    lead = best.value - runner_up.value
    verdict = f"{round(lead, 6):.10g} behind" if lead > TIE else "a tie"
    totals = ["V", *map(_signed, (best.value, runner_up.value, lead)), ""]
    return Group(
        Text(f"Best tagging: V = {round(best.value, 6):z.10g}", "bold"),
        _tagging(tokens, best, tags),
        "",
        _table(_SHARE_COLUMNS, [*shares, ["V", "", "", _signed(best.value), ""]]),
        "",
        Text(f"Runner-up: V = {round(runner_up.value, 6):z.10g}, {verdict}", "bold"),
        _tagging(tokens, runner_up, tags, best),
        "",
        _table(_DECIDER_COLUMNS, [*leads, totals]) if deciders else "No rule tells the two apart.",
    )


def show_report(report: Report) -> Group:
    of_rules, words = rule_tables(report), word_table(report)
    columns = of_rules[0].columns if of_rules else []
    parts: list[RenderableType] = [Text(summary(report))]
    parts += [Text(f"{column.title}: {column.meaning}", "dim") for column in columns if column.meaning]
    for table in of_rules:
        # The conflicts get a table of their own, since beside the figures they would not fit a terminal.
        parts += ["", Text(table.caption, "bold"), _table(columns[:-1], [row[:-1] for row in table.rows])]
        if conflicts := [[row[0], row[-1]] for row in table.rows if row[-1]]:
            parts += ["", _table([columns[0], columns[-1]], conflicts)]
    listed = _table(words.columns, words.rows) if words.rows else "There are none."
    return Group(*parts, "", Text(words.caption, "bold"), listed)


def _table(columns: Sequence[Column], rows: Sequence[Sequence[str]]) -> Table:
    table = Table(box=None, pad_edge=False, header_style="underline")
    # A narrow terminal should wrap the last column, and not break the names in the first.
    longest = max(cell_len(row[0]) for row in ([columns[0].title], *rows))
    table.add_column(columns[0].title, width=min(longest, _LONGEST_NAME), overflow="fold")
    for title, numeric, _ in columns[1:]:
        table.add_column(title, justify="right" if numeric else "left", no_wrap=numeric, overflow="fold")
    for row in rows:
        table.add_row(*(Text(text_of(cell)) for cell in row))
    return table


def _tagging(tokens: Tokens, reading: ScoredTagging, tags: Sequence[Tag], beside: ScoredTagging | None = None) -> Table:
    """A line for each field. Those that the reading `beside` lacks are starred."""
    own = fields(tokens, reading.tags, tags)
    shared = set(fields(tokens, beside.tags, tags) if beside else own)
    table = Table.grid(padding=(0, 2))
    table.add_column(style="dim", no_wrap=True)
    table.add_column(overflow="fold")
    for field in own:
        table.add_row(Text(f"{' ' if field in shared else '*'} {field.tag}"), Text(field.text, field.style))
    return table


def _places(tokens: Tokens, share: Share) -> str:
    """The words where a rule fired. A bar marks a boundary, and words in a row are quoted as one."""
    if share.rule.boundary or share.rule.transition:
        return "  ".join(f"‹{tokens[start]} | {tokens[start + 1]}›" for start, _ in share.places)
    runs: list[tuple[int, int]] = []
    for start, end in share.places:
        joined = runs and runs[-1][1] == start and (share.rule.token or share.rule.phrase)
        runs.append((runs.pop()[0] if joined else start, end))
    words = tokens.spans(range(len(tokens)), tokens.words)
    return "  ".join(f"‹{_abridged(tokens.text[words[start].start : words[end - 1].end])}›" for start, end in runs)


def _abridged(text: str) -> str:
    half = _LONGEST_PLACE // 2
    return text if len(text) <= _LONGEST_PLACE else f"{text[:half]}…{text[-half:]}"


def _signed(value: float) -> str:
    return f"{round(value, 6):+.10g}" if abs(value) > TIE else "0"
