"""The shape of a model's networks, and how gradient descent runs on them. A model file stores these in full."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field


class SettingsGroup(BaseModel):
    """A group of settings."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


class Architecture(SettingsGroup):
    # Tagging adds two units to each of these widths, and is fastest if that makes a multiple of eight.
    embedding: int = Field(default=78, ge=4, le=512)
    hidden: int = Field(default=86, ge=4, le=512)
    quick_hidden: int = Field(default=0, ge=0, le=512)
    layers: int = Field(default=2, ge=1, le=4)
    dropout: float = Field(default=0.25, ge=0, lt=1)
    feature_dropout: float = Field(default=0.5, ge=0, lt=1)
    local_energy: Literal["shared", "bilstm", "window"] = "shared"
    window_units: int = Field(default=1000, ge=1, le=10_000)
    chain_energy: bool = True
    global_energy: Literal["none", "fields", "pairs", "tag-lm", "tag-lm-words"] = "fields"
    global_units: int = Field(default=32, ge=1, le=10_000)


class Descent(SettingsGroup):
    steps: int = Field(default=20, ge=1, le=1000)
    step_size: float = Field(default=0.1, gt=0)
    start: Literal["centre", "local"] = "centre"
