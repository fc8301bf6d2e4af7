"""The examples in the README and in docs/.

A `console` block runs, as does a `pycon` or `python` one; each page has a scratch folder with a copy of examples/.
An `sh` block is for set-up and long runs, and is only checked to be well formed.
"""

import doctest
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import typer

import citeparse
from citeparse import limits
from citeparse.cli.main import application

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", ROOT / "examples/README.md", *sorted(ROOT.glob("docs/*.md"))]
BLOCK = re.compile(r"^ *```(\w*)\n(.*?)^ *```$", re.MULTILINE | re.DOTALL)  # indented, in a recipe's steps
# Timings, scores and confidence change with the machine and the model.
VARYING = re.compile(r"-?(?<![\d.])\d+\.\d+(?![\d./])|\d+ deserves?(?= a look)")


def blocks(page, *languages):
    return [(language, code) for language, code in BLOCK.findall(page.read_text("utf-8")) if language in languages]


def pages_with(*languages, but=None):
    pages = [page for page in PAGES if page.name != but and (not languages or blocks(page, *languages))]
    return pytest.mark.parametrize("page", pages, ids=lambda page: str(page.relative_to(ROOT)))


def matches(shown, output):
    """Whether the output is as shown, but for spacing and figures that vary. `...` stands for any text."""
    shown, output = (VARYING.sub("#", " ".join(text.split())) for text in (shown, output))
    return bool(re.fullmatch(".*".join(re.escape(part.strip()) for part in shown.split("...")), output))


def all_commands():
    commands = [typer.main.get_command(application())]
    for command in commands:
        commands += getattr(command, "commands", {}).values()
    return commands


def run_console(code):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    environment = os.environ | {"PATH": path, "PYTHONUNBUFFERED": "1"}  # both streams in order, as on a terminal
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    assert code.startswith("$ ")
    for example in re.split(r"^\$ ", code, flags=re.MULTILINE)[1:]:
        command, shown = re.split(r"(?<!\\)\n", example, maxsplit=1)
        done = subprocess.run(["bash", "-o", "pipefail", "-c", command], env=environment, encoding="utf-8", **pipes)
        report = f"$ {command}\n{done.stdout}"
        assert done.returncode == 0 or re.search("error|failed", shown), report
        assert not shown.strip() or matches(shown, done.stdout), report


def run_pycon(code, names):
    test = doctest.DocTestParser().get_doctest(code, names, "the block", None, 0)
    runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE)
    assert runner.run(test, clear_globs=False).failed == 0
    names.update(test.globs)


def check_command(line):
    """Raise unless each of our commands, scripts and make targets in a line of shell exists and takes its options."""
    for part in re.split(r"\s(?:\||&&|;|2?>>?|<)\s", line):
        match shlex.split(part, comments=True):
            case [program, *arguments] if Path(program).name == "citeparse":
                command = typer.main.get_command(application())
                while arguments and arguments[0] in getattr(command, "commands", ()):
                    command = command.commands[arguments.pop(0)]
                if not any(argument.endswith(("--help", "--version", "-completion")) for argument in arguments):
                    assert not hasattr(command, "commands"), line
                    command.make_context("citeparse", arguments)
            case ["make", *arguments]:
                subprocess.run(["make", "--dry-run", *arguments], cwd=ROOT, check=True, stdout=subprocess.DEVNULL)
            case [_, script, *_] if script.startswith(("benchmarks/", ".ci/")):
                assert (ROOT / script).is_file(), line


@pytest.mark.slow
@pages_with("console", "pycon", "python", but="tutorial.md")  # which has a test of its own
def test_examples_run_as_shown(page, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    names = {}
    for language, code in blocks(page, "console", "pycon", "python"):
        if language == "console":
            run_console(code)
        elif language == "pycon":
            run_pycon(code, names)
        else:
            exec(code, names)


@pages_with("sh")
def test_long_commands_are_well_formed(page):
    for _, code in blocks(page, "sh"):
        subprocess.run(["bash", "-n"], input=code, encoding="utf-8", check=True)
        for line in code.replace("\\\n", "").splitlines():
            check_command(line)


def test_the_checks_can_fail():
    assert matches("a 0.51 ...\nend", "a  0.7 b c end")
    assert not matches("a 0.51 ...\nend", "b 0.51 end")
    with pytest.raises(typer.TyperException):
        check_command("citeparse tag refs.txt --format xml | head")


def test_every_command_has_a_valid_example_in_its_help():
    for command in all_commands():
        check_command(command.help.split("Example: ")[1])


@pages_with()
def test_links_lead_somewhere(page):
    text = re.sub(r"`[^`\n]*`", "", BLOCK.sub("", page.read_text("utf-8")))
    for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text):
        target = page.parent / name if name else page
        assert target.exists(), name
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


def test_the_manual_lists_every_page_option_name_and_limit():
    def unlisted(items, page):
        text = (ROOT / page).read_text("utf-8")
        return [item for item in items if not re.search(rf"(?<![\w,-]){re.escape(item)}(?![\w-]|,\d)", text)]

    options = {name for command in all_commands() for option in command.params for name in option.opts}
    assert not unlisted([f"docs/{page.name}" for page in ROOT.glob("docs/*.md")], "README.md")
    assert not unlisted([name for name in options if name.startswith("-")], "docs/commands.md")
    assert not unlisted(citeparse.__all__, "docs/python.md")
    assert not unlisted([f"{value:,.0f}" for name, value in vars(limits).items() if name.isupper()], "docs/limits.md")
