"""A rule file's report as a page."""

from citeparse.formats.html_page import html_page
from citeparse.workbench.report import Report
from citeparse.workbench.tables import rule_tables, summary, word_table


def render_page(report: Report, title: str) -> bytes:
    tables = [*rule_tables(report), word_table(report)]
    return html_page(__package__, title=title, summary=summary(report), tables=tables, report=report)
