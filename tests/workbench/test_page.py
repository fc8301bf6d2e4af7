"""The report's page in a real browser."""

import pytest
from selenium.webdriver.common.by import By

from citeparse.reference import Reference
from citeparse.workbench.page import render_page
from citeparse.workbench.report import build_report

MARKUP = "<script>document.title = 'ran'</script><img src=x>"
TEXTS = [f"Tags such as {MARKUP} 1999", "Ocean tides 2004", "1984 revisited", "Slack tides"]
MORE = f"""\
  - {{name: <b>bold</b>, why: "{MARKUP}", token: {{tag: title}}, weight: 0.25}}
  - {{name: absent, why: w, phrase: '(?<title>Quill)', weight: 10}}
"""


@pytest.fixture
def page(browser, define, tmp_path):
    entries = [Reference(text, line=line) for line, text in enumerate(TEXTS, 1)]
    path = tmp_path / "report.html"
    path.write_bytes(render_page(build_report(define(MORE), entries, [], None, lambda: None), "</title>r.yaml"))
    browser.get(path.as_uri())
    return browser


def select(page, selector):
    return page.find_elements(By.CSS_SELECTOR, selector)


def sort_by(page, section, title):
    """Click a heading, and return the cells under it."""
    buttons = select(page, f"#{section} th button")
    index = [button.text for button in buttons].index(title)
    buttons[index].click()
    return [cell.text for cell in select(page, f"#{section} td:nth-child({index + 1})")]


def test_columns_sort_both_ways(page):
    weights = ["-3", "+0.25", "+1", "+2", "+5", "+10"]
    assert sort_by(page, "rules", "weight") == weights
    assert sort_by(page, "rules", "weight") == weights[::-1]
    names = [cell.split("\n")[0] for cell in sort_by(page, "rules", "rule")]
    assert names == ["<b>bold</b>", "absent", "opening", "seas", "words", "years"]
    assert [sort_by(page, "rules", "violated")[-1] for _ in range(2)] == ["-", "-"]
    assert sort_by(page, "doubts", "line") == ["1", "2", "3", "4"]


def test_what_users_wrote_stays_text(page):
    assert page.title == "</title>r.yaml: rule report"
    assert TEXTS[0] in [cell.text for cell in select(page, "#doubts .fields")]
    assert MARKUP in [remark.text for remark in select(page, "#rules small")]
    assert len(select(page, "script")) == 1
    assert not select(page, "img, td b")


def test_fields_are_in_colour_and_nothing_is_fetched(page):
    fields = select(page, "#doubts .fields span")
    colours = {field.get_attribute("data-tag"): field.value_of_css_property("background-color") for field in fields}
    assert len({colours["title"], colours["date"], "rgba(0, 0, 0, 0)"}) == 3
    assert not select(page, "[src], [href]:not([href^='#'], [href^='data:'])")
