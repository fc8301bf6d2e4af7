"""Finding the rules, models and examples that ship with the package, and the folder for what it remembers."""

import os
from pathlib import Path

from citeparse.errors import CiteparseError

_PACKAGE = Path(__file__).parent
# A wheel carries the three folders inside the package; in a checkout they stand beside it.
ROOT = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent

LOCAL_MODEL = Path("citeparse-model.safetensors")
"""Where `train` writes unless told otherwise, and where the other commands look first."""

Location = str | os.PathLike[str]


def find_rules(name: Location) -> Path:
    """The rule file at this path, or the bundled one of this name."""
    return _find(Path(name), "rules", ".yaml", "rule file")


def find_model(name: Location) -> Path:
    """The model file at this path, or the bundled one of this name."""
    return _find(Path(name), "models", ".safetensors", "model")


def cache_folder() -> Path:
    """It may not exist yet. Make it for its user alone, since what it holds shows what they read."""
    from platformdirs import user_cache_path

    return Path(os.environ.get("CITEPARSE_CACHE") or user_cache_path("citeparse", appauthor=False))


def _find(path: Path, folder: str, suffix: str, kind: str) -> Path:
    if path.is_file():
        return path
    bundled = {file.stem: file for file in sorted((ROOT / folder).glob(f"*{suffix}"))}
    for name, file in bundled.items():
        if path in (Path(name), Path(folder, name), Path(folder, file.name)):
            return file
    code = "bundled-not-a-file" if path.exists() else "no-such-bundled"
    raise CiteparseError(code, kind=kind, names=list(bundled)).at(path)
