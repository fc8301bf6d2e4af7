"""Takes the metadata from the full project, so that versions and bounds are stated once."""

import tomllib
from pathlib import Path
from typing import Any

from hatchling.metadata.plugin.interface import MetadataHookInterface
from packaging.requirements import Requirement

LEARNING = {
    "jinja2",
    "matplotlib",
    "numba",
    "threadpoolctl",
    "torch",
}


class FromFullProject(MetadataHookInterface):
    def update(self, metadata: dict[str, Any]) -> None:
        full = tomllib.loads((Path(self.root).parent / "pyproject.toml").read_text("utf-8"))["project"]
        metadata.update({key: full[key] for key in metadata["dynamic"]})
        metadata["dependencies"] = [each for each in full["dependencies"] if Requirement(each).name not in LEARNING]
        metadata["optional-dependencies"] = {"cluster": full["optional-dependencies"]["cluster"]}
