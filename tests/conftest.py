import os
import random
import shutil
import signal
from pathlib import Path
from types import SimpleNamespace

import pytest
import yaml

import citeparse

SMALL = {
    "passes": 6,
    "batch_words": 80,
    "learning_rate": 0.02,
    "search_every": 3,
    "remix": 0.01,
    "architecture": {"embedding": 16, "hidden": 12, "global_units": 8, "window_units": 32},
}
BROWSER_FLAGS = """
    --headless --disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-component-update
    --disable-sync --disable-dev-shm-usage
"""


def pytest_configure():
    """A parent such as nohup may hand these signals down as ignored, and tests send them to what they start."""
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGHUP, signal.SIG_DFL)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if not {"toy_model", "browser"}.isdisjoint(getattr(item, "fixturenames", ())):
            item.add_marker(pytest.mark.slow)


@pytest.fixture(scope="session", autouse=True)
def cache_folder(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CITEPARSE_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


def toy_references(count, seed):
    rng = random.Random(seed)
    names = ["Abara", "Brandt", "Costa", "Dufour", "Eklund", "Farah", "Gupta", "Horvat"]
    words = ["tides", "of", "salt", "and", "maps", "river", "clocks", "northern", "bees"]
    return [
        f"{', '.join(rng.sample(names, rng.randint(1, 3)))} ({rng.randint(1950, 2020)}). "
        f"{' '.join(rng.choices(words, k=rng.randint(2, 5))).capitalize()}."
        for _ in range(count)
    ]


@pytest.fixture(scope="session")
def toy(tmp_path_factory):
    """A three-tag task that trains in a second: its files, a way to train on it, and a way to judge the result."""
    folder = tmp_path_factory.mktemp("toy")
    rules, text = Path(__file__).parent / "fixtures" / "toy-rules.yaml", folder / "references.txt"
    text.write_text("\n".join(toy_references(80, seed=1)), encoding="utf-8")
    unseen = toy_references(30, seed=2)

    def config(**changes):
        settings = SMALL | changes | {"architecture": SMALL["architecture"] | changes.get("architecture", {})}
        path = tmp_path_factory.mktemp("config") / "settings.yaml"
        path.write_text(yaml.safe_dump(settings), encoding="utf-8")
        return path

    def train(source=rules, settings=None, **options):
        options.setdefault("out", tmp_path_factory.mktemp("model") / "model.safetensors")
        return citeparse.train(text, source, config=config(**settings or {}), **options)

    def share_right(model, inference="infnet"):
        parsed = citeparse.Parser(model, inference=inference).parse_many(unseen)
        fields = [[(span.label, each.text[span.start : span.end]) for span in each.spans] for each in parsed]
        truths = [(line[: line.index(" (")], line[line.index("(") :][:7], line.split("). ")[1]) for line in unseen]
        wanted = [list(zip(("author", "date", "title"), truth, strict=True)) for truth in truths]
        return sum(got == want for got, want in zip(fields, wanted, strict=True)) / len(unseen)

    return SimpleNamespace(rules=rules, text=text, unseen=unseen, config=config, train=train, share_right=share_right)


@pytest.fixture(scope="session")
def toy_model(toy):
    return toy.train()


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    from selenium import webdriver

    chromium, driver = shutil.which("chromium") or shutil.which("chromium-browser"), shutil.which("chromedriver")
    if not (chromium and driver):
        pytest.skip("chromium and chromedriver are not both on PATH")
    options = webdriver.ChromeOptions()
    options.binary_location = chromium
    for flag in (*BROWSER_FLAGS.split(), f"--user-data-dir={tmp_path_factory.mktemp('profile')}"):
        options.add_argument(flag)
    if hasattr(os, "geteuid") and os.geteuid() == 0:  # chromium does not start as root with its sandbox
        options.add_argument("--no-sandbox")
    options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
    # Given the driver's path, selenium downloads nothing.
    with webdriver.Chrome(options, webdriver.ChromeService(driver)) as browser:
        yield browser
