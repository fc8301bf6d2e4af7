"""A report as one HTML page that needs no other file."""

from importlib.resources import files

from jinja2 import Environment, StrictUndefined


def html_page(package: str, **values: object) -> bytes:
    """The package's page.html, filled with these values. Each is escaped."""
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    template = environment.from_string(files(package).joinpath("page.html").read_text("utf-8"))
    return template.render(**values).encode(errors="replace")  # a file's name need not be text
