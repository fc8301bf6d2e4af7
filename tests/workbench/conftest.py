import pytest

from citeparse.rules.loading import read_definitions

# Small enough to work every figure out on paper.
RULES = r"""
tags: {title: {csl: title}, date: {csl: issued}}
classes:
  year: {pattern: '\d{4}'}
  sea: {words: [ocean]}
rules:
  - {name: years, why: A year is a date., token: {tag: date, is: year}, weight: 2}
  - {name: words, why: A word is no date., token: {tag: date, is: not year}, weight: -3}
  - {name: opening, why: The title is first., reference: {first: title}, weight: 5}
  - {name: seas, why: Seas are in titles., token: {tag: title, is: sea}, weight: 1}
""".lstrip()


@pytest.fixture
def define(tmp_path):
    """Reads the rules above with some lines added, or another file."""

    def define(more="", base=RULES):
        path = tmp_path / "r.yaml"
        path.write_text(base + more, "utf-8")
        return read_definitions(path)

    return define
