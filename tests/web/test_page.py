"""The review page in a real browser."""

import json
from pathlib import Path

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By

pytestmark = pytest.mark.slow

MANUSCRIPT = Path(__file__).parents[2] / "examples" / "manuscript.md"
MARKUP = "<img src=x onerror=\"document.title='ran'\"><b>bold</b>"


class Page:
    def __init__(self, browser, until):
        self.browser, self.until, self.run = browser, until, browser.execute_script

    def open(self, server, by_file=True):
        self.browser.get(f"{server.address}/?token={server.token}")
        self.find("[data-do=help]")
        if by_file:
            self.run("order.value = 'printed'; order.dispatchEvent(new Event('change')); order.blur()")
        return self

    def find(self, selector):
        return self.until(lambda: self.browser.find_elements(By.CSS_SELECTOR, selector))[0]

    def press(self, command):
        self.find(f"[data-do={command}]").click()

    def type(self, *keys, holding=None):
        actions = ActionChains(self.browser, duration=0)
        (actions.key_down(holding).send_keys(*keys).key_up(holding) if holding else actions.send_keys(*keys)).perform()

    def texts(self, selector):
        script = (
            "return [...document.querySelectorAll(arguments[0])].map((each) => each.value || each.textContent.trim())"
        )
        return self.run(script, selector)

    def shows(self, selector, *texts):
        try:
            self.until(lambda: self.texts(selector) == list(texts), seconds=30)
        except AssertionError:
            assert self.texts(selector) == list(texts)

    def says(self, selector, words):
        self.until(lambda: words in "".join(self.texts(selector)))

    def has(self, variable, value):
        self.shows(f".current [data-variable={variable}].control", value)


@pytest.fixture
def page(browser, until):
    browser.set_window_size(1280, 900)
    browser.get_log("browser")
    yield Page(browser, until)
    faults = [line["message"] for line in browser.get_log("browser") if line["source"] in ("javascript", "security")]
    browser.get("about:blank")
    assert not faults


def test_a_list_is_corrected_by_keyboard_alone(page, server, references):
    page.open(server, by_file=False)
    page.type(Keys.TAB * 3, references[0], Keys.TAB * 2, Keys.ENTER)
    page.has("title", "Slack water")
    page.type(Keys.RIGHT * 5, "s")
    page.has("collection-title", "water")
    page.type(Keys.LEFT, holding=Keys.SHIFT)
    page.type("j")
    page.has("container-title", "Slack water")
    page.type("zz", holding=Keys.CONTROL)
    page.has("title", "Slack water")
    page.type(Keys.F2, Keys.TAB * 2, Keys.END, " again", Keys.ENTER, Keys.ENTER)
    page.says("#progress", "All are checked")
    assert [record["title"] for record in server.export().json()] == ["Slack water again"]


def test_words_are_relabelled_by_dragging_over_any_entry(page, server):
    server.add()
    page.open(server)
    first, last = (page.find(f".card:nth-child(2) [data-word='{number}']") for number in (5, 8))
    ActionChains(page.browser, duration=0).click_and_hold(first).move_to_element(last).release().perform()
    page.find("[data-do=relabel][data-tag=note]").click()
    page.has("title", "Tidal clocks")
    page.shows(".current .field[data-name=Note]", "of the shore crab.")


def test_names_the_type_and_a_new_field_are_edited(page, server):
    server.add()
    page.open(server).press("names")
    page.press("add-name")
    page.type("Bo", Keys.TAB, "Roe", Keys.TAB * 3, Keys.ENTER, Keys.TAB, Keys.ENTER)
    page.find("#et-al").click()
    page.find("#names .main").click()
    page.says("[data-do=names]", "Roe, Bo; Quill, A. et al.")
    page.find("[data-variable=type] [value=report]").click()
    page.find(".another [value=accessed]").click()
    page.press("add-field")
    page.type("2020-13-01", Keys.ENTER)
    page.says("#notice", "no such date")
    page.find("[aria-invalid]").send_keys(Keys.BACKSPACE * 4, "2", Keys.TAB)
    page.until(lambda: server.entries()[0]["fields"].get("accessed") == "2020-12")
    assert server.entries()[0]["fields"]["type"] == "report"


def test_entries_are_joined_split_removed_and_found(page, server, references):
    server.add()
    page.open(server).type("+")
    page.says(".current .words", "Okafor")
    page.type(Keys.RIGHT * 9, "-")
    page.shows(".field[data-tag=author]", "Quill, A.", "Okafor, N.", "Brandt, L., & Costa, M.")
    page.type(Keys.DELETE)
    page.shows("#filters [data-key=removed] .tally", "1")
    page.type(Keys.DELETE)
    page.shows("#filters [data-key=all] .tally", "3")
    page.type("/", "cósta MAPS", Keys.ENTER)
    page.shows(".field[data-tag=title]", "Salt and maps.")
    page.type(Keys.ENTER)
    page.says("#progress", "1 of 3 checked")


def test_a_doubtful_entry_comes_first_with_its_field_marked(page, server, references):
    server.add([*references, "Roe, B. (2901). Tides to come. Marine Notes, 12(3), 67-45."])
    page.open(server, by_file=False).shows(".current .status", "? Doubtful")
    page.says(".current .reasons", "Pages: The range is reversed")
    assert page.find(".current .field.doubt[data-tag=pages]").get_attribute("data-name") == "Pages ?"
    page.find(".current [data-variable=page]").send_keys(Keys.BACKSPACE * 2, "75", Keys.ENTER)
    page.shows(".current .field.doubt[data-tag=pages]")


def test_files_are_dropped_and_markup_stays_text(page, server, pdf):
    page.open(server, by_file=False)
    drop = """const dataTransfer = new DataTransfer();
        for (const [name, text] of arguments[0]) dataTransfer.items.add(new File([text], name));
        document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}))"""
    marked = f"Roe, B. (2001). Tags such as {MARKUP}. Leeds: Aire Press."
    page.run(drop, [["paper.pdf", pdf.decode()], [f"{MARKUP}.pdf", "%PDF-1.4 no more"], [f"{MARKUP}.txt", marked]])
    page.says(".strip.bad", f"{MARKUP}.pdf: is damaged")
    page.shows("#filters [data-key=all] .tally", "4")
    page.says("#entries", "onerror")
    assert (page.browser.title, page.texts("main b, main img[src=x]")) == ("citeparse", [])
    page.type("/", "Okafor", Keys.ENTER)
    page.until(lambda: page.run("return document.querySelector('.current figure img')?.naturalWidth"))
    loaded = page.run("return performance.getEntriesByType('resource').map((each) => each.name)")
    assert all(address.startswith(server.address) for address in loaded)


def test_records_are_downloaded_and_copied(page, server, tmp_path):
    server.act("check", server.add()[1])
    page.browser.execute_cdp_cmd("Browser.setDownloadBehavior", {"behavior": "allow", "downloadPath": str(tmp_path)})
    page.open(server).press("download")
    page.says("#preview", "TI  - Slack water")
    page.find("#format [value=csl]").click()
    page.find("#scope [value=checked]").click()
    page.until(lambda: (shown := page.texts("#preview")[0]).startswith("[") and "Slack" not in shown)
    page.press("save")
    page.until((saved := tmp_path / "list-references.json").exists)
    assert json.loads(saved.read_text()) == server.export().json()[1:2]
    page.press("copy")
    page.says("#download-status", "Copied")


def test_no_other_port_is_given_the_token_and_an_old_address_does_no_harm(page, serve, tmp_path):
    server, other = serve(), serve(tmp_path / "other.sqlite")
    server.add()
    assert page.open(server).browser.current_url == f"{server.address}/"
    page.browser.get(other.address)
    assert (page.browser.get_cookies(), page.run("return localStorage.getItem('citeparse-token')")) == ([], None)
    for address in (f"{server.address}/?token=old", server.address):
        page.browser.get(address)
        page.says("#progress", "0 of 3 checked")

    page.browser.execute_cdp_cmd("Browser.setDownloadBehavior", {"behavior": "allow", "downloadPath": str(tmp_path)})
    page.press("download")
    page.find("#download [data-do=save-file]").click()
    page.until((copy := tmp_path / "copy-of-project.sqlite").exists)
    assert len(serve(copy).entries()) == 3


def test_a_reload_a_second_tab_and_a_killed_server_lose_nothing(page, command):
    server = command()
    server.add()
    page.open(server).type(Keys.DOWN)
    page.find(".current [data-variable=title]").send_keys(" II")
    page.browser.refresh()  # in the middle of typing
    page.has("title", "Tidal clocks of the shore crab II")

    first = page.browser.current_window_handle
    page.browser.switch_to.new_window("tab")
    page.open(server).type(Keys.ENTER)
    page.says("#progress", "1 of 3 checked")
    page.browser.close()
    page.browser.switch_to.window(first)
    page.says("#progress", "1 of 3 checked")

    server.process.kill()
    server.process.wait()
    page.type(Keys.ENTER)
    page.says("#trouble", "does not answer")
    page.shows("#saved", "Not saved yet")
    server = command(port=server.port)
    page.says("#trouble", "needs its token")
    page.browser.switch_to.new_window("tab")  # as the command opens one
    page.open(server).browser.close()
    page.browser.switch_to.window(first)
    page.says("#progress", "2 of 3 checked")
    assert [entry["checked"] for entry in server.entries()] == [True, True, False]


def test_a_change_that_waits_goes_to_no_other_project(page, command):
    def serve_instead(earlier, *arguments):
        earlier.process.kill()
        earlier.process.wait()
        return command(*arguments, port=earlier.port)

    def open_in_another_tab(server):
        first = page.browser.current_window_handle
        page.browser.switch_to.new_window("tab")
        page.open(server).browser.close()
        page.browser.switch_to.window(first)

    own = command()
    own.add()
    page.open(own).says("#progress", "0 of 3 checked")
    other = serve_instead(own, "--project", "other.sqlite")
    other.add()  # with the same ids and texts, which therefore cannot tell the projects apart
    page.type(Keys.ENTER)
    open_in_another_tab(other)
    page.says("#trouble", "Another project")
    page.shows("#saved", "Not saved yet")
    assert not any(entry["checked"] for entry in other.entries())

    open_in_another_tab(own := serve_instead(other))
    page.says("#progress", "1 of 3 checked")
    assert [entry["checked"] for entry in own.entries()] == [True, False, False]


def test_a_double_click_acts_once_and_a_refused_value_stops_the_check(page, server):
    server.add()
    page.open(server)
    ActionChains(page.browser, duration=0).double_click(page.find("[data-do=check]")).perform()
    page.has("title", "Tidal clocks of the shore crab")
    page.find(".current [data-variable=issued]").send_keys("2")
    page.press("check")
    page.shows(".current .status", "! What was typed is not saved")
    page.browser.refresh()
    page.has("issued", "20192")
    assert [entry["checked"] for entry in server.entries()] == [True, False, False]


def test_escape_gives_up_a_type_and_search_knows_other_spellings(page, server):
    server.add(["Weiß, A., & Müller, B. (1999). Ebbe. Marine Notes, 12(3), 45–67."])
    page.open(server).type(Keys.F2)
    page.find("[data-variable=type]").send_keys(Keys.DOWN, Keys.ESCAPE)
    page.has("type", "article-journal")
    page.type("/", "Weiss Mueller 45—67", Keys.ENTER)
    page.shows("#filters [data-key=all] .tally", "1")
    assert not server.entries()[0]["edited"]


def test_two_pastes_stay_apart_and_the_card_in_hand_stays(page, server, references):
    server.add(references[:1])
    page.open(server, by_file=False).has("title", "Slack water")
    paste = """const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", arguments[0]);
        document.body.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true}))"""
    for text in (references[1], "Roe, B. (2901). Tides to come. Marine Notes, 12(3), 67-45."):
        page.run(paste, text)
    page.press("paste")
    page.says("#notice", "Found 2 references")
    page.has("title", "Slack water")


def test_a_library_duplicates_and_findings(page, server, tmp_path):
    entries = server.add(MANUSCRIPT.read_bytes(), "paper.md", "auto")
    server.add(["".join(entries[1]["words"])])
    library = [server.export().json()[0] | {"volume": "19"}]
    (tmp_path / "library.json").write_text(json.dumps(library))
    page.open(server).press("catalogues")
    page.find("#library").send_keys(str(tmp_path / "library.json"))
    page.find("#catalogues [data-do=close]").click()
    page.shows(".current .verdict", "≠ Differs in volume")
    page.find(".current .words").send_keys("=")
    page.has("volume", "19")
    page.press("duplicates")
    page.press("merge")
    page.shows("#duplicates-title", "No likely duplicates are left")
    page.find("#duplicates [data-do=close]").click()
    page.says("#progress", f"0 of {len(entries)} checked")
    page.press("findings")
    page.shows("#report mark", "(Quill, 2011)")
    page.press("to-entry")
    page.says(".current .words", "Halloran")


def test_a_column_is_chosen_with_a_preview(page, server, references):
    server.add(f'id,cited\n7,"{references[0]}"\n'.encode(), "table.csv", "auto")
    page.open(server, by_file=False).press("reading")
    page.find("#reading [value=cited]").click()
    page.shows("#reading-preview li", references[0])
    page.find("#read-it").click()
    page.has("title", "Slack water")


def test_learning_is_begun_and_cancelled(page, server):
    server.act("check", server.add()[0])
    page.open(server).press("learn")
    page.says("#learning", "Learning from your corrections")
    page.press("stop-learning")
    page.shows("#learning .strip")


def test_a_long_list_is_paged_and_fits_a_narrow_window(page, server, references):
    server.add([f"{references[1]} https://example.org/{'long' * 40}/{number}" for number in range(120)])
    narrow = {"width": 340, "height": 700, "deviceScaleFactor": 1, "mobile": False}
    page.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", narrow)
    try:
        page.open(server).type(Keys.PAGE_DOWN * 2)
        page.shows("#pager span", "101–120 of 120")
        assert page.run("return document.documentElement.scrollWidth") <= 340
        assert page.run("return document.querySelector('[data-do=check]').getBoundingClientRect().bottom") <= 700
    finally:
        page.browser.execute_cdp_cmd("Emulation.clearDeviceMetricsOverride", {})
