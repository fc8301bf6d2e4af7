"""The settings of a training run: the defaults, the presets, and a user's YAML file over them."""

from pathlib import Path
from typing import Any, Literal, Self

from pydantic import Field, model_validator

from citeparse.errors import CiteparseError
from citeparse.learning.energy.architecture import Architecture, Descent, SettingsGroup
from citeparse.messages import Notice
from citeparse.reading.references import read_text
from citeparse.rules.mistakes import InvalidValue, refuse
from citeparse.rules.yaml_file import parse_yaml


class Rank(SettingsGroup):
    """Rank-based training; see objectives/rank.py."""

    margin: float = Field(default=0.2, ge=0)
    search: bool = True
    steps: int = Field(default=5, ge=1, le=1000)
    step_size: float = Field(default=0.4, gt=0)
    noise: float = Field(default=0.0, ge=0)


class Joint(SettingsGroup):
    """Joint training of energy and inference networks; see objectives/joint.py."""

    networks: Literal["separated", "shared", "stacked"] = "stacked"
    cross_entropy: bool = True
    zero_truncation: bool = False
    perceptron_weight: float = Field(default=1.0, ge=0)
    fine_tuning: float = Field(default=0.2, gt=0, lt=1)


class Library(SettingsGroup):
    """How much is made of a library. A small one gets less: at most `each_record` references a record in a pass."""

    renderings: int = Field(default=30_000, ge=1, le=10_000_000)
    each_pass: int = Field(default=60_000, ge=1, le=10_000_000)
    each_record: int = Field(default=10, ge=1, le=100_000)
    derived: float = Field(default=0.4, ge=0, le=1)
    italic: float = Field(default=0.3, ge=0, le=1)
    spoilt: float = Field(default=0.3, ge=0, le=1)


class Settings(SettingsGroup):
    """docs/training.md describes each."""

    objective: Literal["rank", "margin", "likelihood", "margin-rescaled", "perceptron", "compound"] = "rank"
    passes: int = Field(default=16, ge=1, le=100_000)
    batch_words: int = Field(default=1000, ge=1, le=1_000_000)
    learning_rate: float = Field(default=0.004, gt=0, le=1)
    warm_up: float = Field(default=0.0, ge=0, le=1)
    weight_decay: float = Field(default=0.03, ge=0, le=1)
    search_every: int = Field(default=4, ge=1, le=100_000)
    guide_weight: float = Field(default=0.5, ge=0)
    remix: float = Field(default=2.5, ge=0, le=100)
    easy: float = Field(default=1.0, gt=0, le=1)
    rehearse: float = Field(default=2.0, ge=0, le=100)
    label_weight: float = Field(default=10.0, gt=0)
    architecture: Architecture = Architecture()
    descent: Descent = Descent()
    rank: Rank = Rank()
    joint: Joint = Joint()
    library: Library = Library()

    @model_validator(mode="after")
    def _joint_networks_are_apart(self) -> Self:
        if (
            self.objective in ("margin-rescaled", "perceptron", "compound")
            and self.architecture.local_energy == "shared"
        ):
            raise InvalidValue("objective-needs-own-encoder", objective=self.objective)
        return self

    @property
    def searches(self) -> bool:
        """Whether training needs the best tagging of each reference."""
        return self.objective != "rank" or self.rank.search


PRESETS: dict[str, dict[str, Any]] = {
    "default": {},
    "paper": {
        "passes": 6,
        "batch_words": 400,
        "learning_rate": 0.0015,
        "weight_decay": 0,
        "remix": 0,
        "architecture": {
            "feature_dropout": 0,
            "local_energy": "window",
            "chain_energy": False,
            "global_energy": "pairs",
            "global_units": 500,
        },
        "descent": {"steps": 10, "step_size": 0.1},
        "rank": {"margin": 2, "search": False, "steps": 10, "step_size": 0.1, "noise": 12},
    },
    # For adapting by a catalogue: references that are all of one style need more rehearsal to balance them.
    "one-style": {"remix": 1, "rehearse": 4},
    "mle": {"objective": "likelihood", "remix": 0, "passes": 60},
    "spen": {"objective": "margin", "remix": 0, "passes": 60, "architecture": {"local_energy": "bilstm"}},
}
_ADAPTING = {
    "passes": 8,
    "learning_rate": 0.001,
    "warm_up": 0.15,
    "remix": 2,
    "weight_decay": 0,
    "library": {"each_record": 3, "each_pass": 10_000},
}


def choose_settings(
    preset: str = "default", config: Path | None = None, inherited: dict[str, Any] | None = None
) -> Settings:
    """A preset with a settings file over it. `inherited` is the settings of a model that training continues from."""
    chosen = PRESETS[preset]
    if inherited:
        chosen = _overlay(_ADAPTING, chosen) | {key: inherited[key] for key in ("architecture", "descent")}
    if config is None:
        return Settings(**chosen)
    document = parse_yaml(read_text(config), config)
    if not isinstance(document.content, dict):
        raise CiteparseError("settings-not-a-mapping").at(config)
    if inherited and "architecture" in document.content:
        document.report(("architecture",), Notice("architecture-is-inherited"))
    document.content = _overlay(chosen, document.content)
    settings = document.validate(Settings)
    refuse(document.problems)
    assert settings is not None
    return settings


def _overlay(under: dict[str, Any], over: dict[str, Any]) -> dict[str, Any]:
    return under | {
        key: under[key] | value if isinstance(value, dict) and isinstance(under.get(key), dict) else value
        for key, value in over.items()
    }
