"""A report as one HTML page that needs no other file."""

from importlib.resources import files

from jinja2 import Environment, StrictUndefined

from citeparse.workbench.report import Report
from citeparse.workbench.tables import rule_tables, summary, word_table


def render_page(report: Report, title: str) -> bytes:
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    template = environment.from_string(files(__package__).joinpath("page.html").read_text("utf-8"))
    tables = [*rule_tables(report), word_table(report)]
    page = template.render(title=title, summary=summary(report), tables=tables, report=report)
    return page.encode("utf-8", "replace")  # a file's name need not be text
