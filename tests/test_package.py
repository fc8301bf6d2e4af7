"""The wheel, installed outside the checkout in a folder that cannot be written, with no network."""

import json
import os
import shutil
import site
import subprocess
import sys
import venv
from pathlib import Path
from types import SimpleNamespace

import pytest

pytestmark = pytest.mark.slow
CHECKOUT = Path(__file__).parents[1]
NO_NETWORK = """
import sys

def refuse(event, arguments):
    if event in ("socket.connect", "socket.getaddrinfo"):
        raise SystemExit(f"used the network: {arguments}")

sys.addaudithook(refuse)
"""


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=600, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def obeying_permissions():
    """What to put before a command, since root writes to a read-only folder unless it gives up that right."""
    if os.geteuid():
        return []
    prefix = ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"]
    if not shutil.which("setpriv") or subprocess.run([*prefix, "true"]).returncode:
        pytest.skip("root ignores permissions, and setpriv cannot change that here")
    return prefix


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    prefix, folder = obeying_permissions(), tmp_path_factory.mktemp("package")
    environment, home = folder / "environment", folder / "home"
    home.mkdir()
    run(sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", folder, CHECKOUT)
    venv.create(environment, symlinks=True)
    pip = [sys.executable, "-m", "pip", "--python", environment / "bin/python"]
    run(*pip, "install", "--no-deps", "--no-index", *folder.glob("*.whl"))
    (packages,) = environment.glob("lib/*/site-packages")
    # This lends the dependencies but not the checkout: Python reads no .pth files in the folders that one names.
    (packages / "dependencies.pth").write_text("\n".join([*site.getsitepackages(), "import no_network"]))
    (packages / "no_network.py").write_text(NO_NETWORK)

    def command(program, *arguments, home=home):
        variables = {"HOME": home, "PATH": os.environ["PATH"]}
        return run(*prefix, environment / "bin" / program, *arguments, cwd=home, env=variables)

    run("chmod", "-R", "a-w", packages)
    yield SimpleNamespace(run=command, package=packages / "citeparse", home=home)
    run("chmod", "-R", "u+w", packages)


def test_the_wheel_holds_the_code_and_its_data(installed):
    where = "import citeparse, os; print(*citeparse.__path__, os.access(*citeparse.__path__, os.W_OK))"
    assert installed.run("python", "-c", where) == f"{installed.package} False\n"
    for name in ("py.typed", "workbench/page.html", "data/models/cora.safetensors", "data/models/general.safetensors"):
        assert (installed.package / name).is_file()
    for path in [*(CHECKOUT / "rules").rglob("*.*"), *(CHECKOUT / "examples").rglob("*.*")]:
        assert (installed.package / "data" / path.relative_to(CHECKOUT)).read_bytes() == path.read_bytes()


def test_the_bundled_model_tags(installed):
    items = json.loads(installed.run("citeparse", "tag", installed.package / "data/examples/refs.txt", "--format=csl"))
    assert (len(items), items[0]["title"]) == (12, "Do street trees cool bus stops?")


def test_train_tag_and_compare_run_in_sequence(installed, toy):
    options = ["--rules", "rules/cora.yaml", "--config", toy.config(passes=2)]
    installed.run("citeparse", "train", "--unlabeled", toy.text, *options)
    assert len(installed.run("citeparse", "tag", toy.text).splitlines()) == 80
    rows = json.loads(installed.run("citeparse", "compare", "--baselines", "greedy,rules", "--restarts=1", "--json"))
    assert [row["method"] for row in rows][-3:] == ["model-gd", "model-infnet", "model-guided"]
    assert list(installed.home.rglob("*.nbi")), "numba should keep what it compiled in the user's cache"


def test_the_search_loads_with_nowhere_to_cache_it(installed):
    script = "import citeparse; print(citeparse.load_rules('cora').tags[0])"
    assert installed.run("python", "-c", script, home=installed.package) == "author\n"
