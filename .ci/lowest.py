"""Prints each dependency at the lowest version that pyproject.toml allows. torch is left out, for its size."""

import tomllib
from pathlib import Path

from packaging.requirements import Requirement

project = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text("utf-8"))["project"]
for requirement in map(Requirement, project["dependencies"]):
    if requirement.name == "torch" or (requirement.marker and not requirement.marker.evaluate()):
        continue
    bounds = [each.version for each in requirement.specifier if each.operator in (">=", "~=", "==")]
    if not bounds:
        raise SystemExit(f"pyproject.toml gives {requirement.name} no lowest version")
    extras = f"[{','.join(requirement.extras)}]" if requirement.extras else ""
    print(f"{requirement.name}{extras}=={bounds[0]}")
