import json
import signal
import subprocess
import sys

import pytest

import citeparse
from citeparse import CiteparseError
from citeparse.learning import checkpoint
from citeparse.network.model_file import read_model

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("inference", ["infnet", "gd", "guided"])
def test_rules_alone_teach_every_kind_of_inference(toy, toy_model, inference):
    assert toy.share_right(toy_model, inference) >= 0.9


def test_the_seed_decides_the_model(toy, toy_model):
    assert toy.train().read_bytes() == toy_model.read_bytes()
    other = read_model(toy.train(seed=1))
    assert other.seed == 1
    assert (other.weights["infnet.output.weight"] != read_model(toy_model).weights["infnet.output.weight"]).any()


def interrupt_at(done):
    def progress(now):
        if now.done >= done:
            signal.raise_signal(signal.SIGINT)

    return progress


@pytest.mark.parametrize("done", [0.1, 3, 4.5])
def test_a_resumed_run_ends_in_the_same_model(toy, toy_model, tmp_path, done):
    out = tmp_path / "model"
    with pytest.raises(KeyboardInterrupt):
        toy.train(out=out, progress=interrupt_at(done))
    assert [path.name for path in tmp_path.iterdir()] == ["model.checkpoint"]
    seen = []
    toy.train(out=out, resume=True, progress=seen.append)
    assert seen[0].done > done
    assert out.read_bytes() == toy_model.read_bytes()
    assert [path.name for path in tmp_path.iterdir()] == ["model"]


def test_a_second_signal_does_not_cut_the_saving_short(toy, toy_model, tmp_path, monkeypatch):
    write = checkpoint.write_archive

    def interrupt_twice(now):
        if now.done >= 1.5:
            monkeypatch.setattr(checkpoint, "write_archive", lambda *all: (interrupt_at(0)(now), write(*all)))
            signal.raise_signal(signal.SIGINT)

    with pytest.raises(KeyboardInterrupt):
        toy.train(out=tmp_path / "model", progress=interrupt_twice)
    monkeypatch.undo()
    seen = []
    assert toy.train(out=tmp_path / "model", resume=True, progress=seen.append).read_bytes() == toy_model.read_bytes()
    assert seen[0].done > 1.5


@pytest.mark.parametrize(("name", "kept"), [("SIGHUP", 2.5), ("SIGKILL", 2)])
def test_a_killed_run_can_be_resumed(toy, toy_model, tmp_path, name, kept):
    script = (
        "import citeparse, signal, sys\n"
        f"stop = lambda now: now.done >= 2.5 and signal.raise_signal(signal.{name})\n"
        "citeparse.train(*sys.argv[1:3], config=sys.argv[3], out=sys.argv[4], progress=stop)"
    )
    done = subprocess.run([sys.executable, "-c", script, toy.text, toy.rules, toy.config(), tmp_path / "model"])
    assert done.returncode == -getattr(signal, name)
    seen = []
    assert toy.train(out=tmp_path / "model", resume=True, progress=seen.append).read_bytes() == toy_model.read_bytes()
    assert seen[0].done > kept


def test_a_checkpoint_is_for_one_command(toy, tmp_path):
    out = tmp_path / "model"
    with pytest.raises(CiteparseError, match="no checkpoint"):
        toy.train(out=out, resume=True)
    with pytest.raises(KeyboardInterrupt):
        toy.train(out=out, progress=interrupt_at(0))
    with pytest.raises(CiteparseError, match="other settings"):
        toy.train(out=out, resume=True, seed=5)


def test_progress_shows_the_score_rising(toy):
    seen = []
    toy.train(progress=seen.append)
    assert seen[-1].done == seen[-1].passes == 6
    assert seen[-1].score > seen[-1].history[0]
    assert seen[-1].violations < seen[0].violations


def test_any_function_can_be_the_score(toy):
    def score(tokens, tags):
        year = next(index for index, token in enumerate(tokens) if token.startswith("("))
        return sum(tag == ("author", "date", "title")[(i >= year) + (i > year)] for i, tag in enumerate(tags))

    model = toy.train(score, tags=["title", "date", "author"])
    assert toy.share_right(model, "gd") >= 0.9
    assert citeparse.Parser(model).parse("Costa (1999). River maps.").record["issued"] == {"date-parts": [[1999]]}
    with pytest.raises(CiteparseError, match="cannot use guided"):
        citeparse.Parser(model, inference="guided")


@pytest.mark.parametrize(
    ("score", "tags", "message"),
    [(lambda *_: 0, None, "needs the tags"), (lambda *_: None, ["a", "b"], "return a finite number")],
)
def test_a_faulty_function_is_named(toy, score, tags, message):
    with pytest.raises(CiteparseError, match=message):
        toy.train(score, tags=tags)


def test_the_papers_algorithm_learns_without_search(toy, monkeypatch):
    monkeypatch.delattr("citeparse.rules.scoring.RuleScore.best")
    model = toy.train(preset="paper", settings={"passes": 25, "learning_rate": 0.01})
    assert toy.share_right(model, "gd") >= 0.5


@pytest.mark.parametrize(
    ("objective", "joint", "global_energy"),
    [
        ("likelihood", {}, "none"),
        ("margin", {}, "fields"),
        ("margin-rescaled", {"zero_truncation": True}, "none"),
        ("perceptron", {}, "none"),
        ("compound", {"networks": "separated"}, "none"),
        ("compound", {"networks": "shared"}, "tag-lm"),
        ("compound", {"networks": "stacked"}, "tag-lm-words"),
    ],
)
def test_every_objective_learns(toy, objective, joint, global_energy):
    architecture = {"local_energy": "bilstm", "global_energy": global_energy}
    model = toy.train(settings={"objective": objective, "joint": joint, "architecture": architecture, "passes": 10})
    assert toy.share_right(model) >= 0.8


def test_labels_overrule_the_rules(toy, toy_model, tmp_path):
    gold = tmp_path / "gold.jsonl"
    with gold.open("w", encoding="utf-8") as file:
        for parsed in citeparse.Parser(toy_model).parse_many(f"Vol {n}: {text}" for n, text in enumerate(toy.unseen)):
            cut = parsed.text.index(":") + 1
            spans = [{"start": 0, "end": cut, "label": "heading"}]
            spans += [span._replace(start=max(span.start, cut))._asdict() for span in parsed.spans if span.end > cut]
            print(json.dumps({"text": parsed.text, "spans": spans}), file=file)
    with pytest.raises(CiteparseError, match="heading"):
        toy.train(labeled=gold)
    parsed = citeparse.Parser(toy.train(labeled=gold, tag_map={"heading": "title"})).parse("Vol 7: Farah (1990). Bees.")
    assert [span.label for span in parsed.spans] == ["title", "author", "date", "title"]


def test_a_model_takes_on_a_new_tag_and_keeps_the_old(toy, toy_model, tmp_path):
    added, config = tmp_path / "added.yaml", tmp_path / "settings.yaml"
    added.write_text(
        "tags: {shelf: {csl: call-number}}\n"
        "rules: [{name: shelf, why: It is marked., phrase: '(?<shelf>Shelf \\d+)', weight: 5}]\n"
    )
    config.write_text("{passes: 5, remix: 0.05, batch_words: 300, learning_rate: 0.02}")
    texts = [f"{text} Shelf {n}." for n, text in enumerate(toy.text.read_text().splitlines())]
    model = citeparse.train(texts, added, init=toy_model, config=config, out=tmp_path / "model")
    assert citeparse.Parser(model).parse("Gupta (2001). Salt maps. Shelf 5.").record["call-number"] == "Shelf 5"
    assert [rule["name"] for rule in read_model(model).rules["rules"]] == [
        *("years", "names", "titles", "small-words", "shelf")
    ]
    assert toy.share_right(model) >= 0.9


def test_settings_are_checked_all_at_once(toy, tmp_path):
    config = tmp_path / "settings.yaml"
    config.write_text("pases: 3\njoint:\n  networks: tangled\n")
    with pytest.raises(CiteparseError, match=r"(?s)yaml:1: pases.*'passes'.*yaml:3: networks.*'stacked'"):
        citeparse.train(toy.text, toy.rules, config=config, out=tmp_path / "model")


def test_only_the_documented_presets_are_offered(toy):
    with pytest.raises(CiteparseError, match="no preset 'mle'"):
        toy.train(preset="mle")


def test_text_without_words_is_refused(toy, tmp_path):
    with pytest.raises(CiteparseError, match="no references"):
        citeparse.train(["", "..."], toy.rules, out=tmp_path / "model")
