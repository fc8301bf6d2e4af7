"""Arrays and a JSON description in one safetensors file, with a format version and a checksum.

The file's metadata has the one key "citeparse", whose value is `{"kind", "version", "crc32"}` as JSON. The description
is the UTF-8 bytes of the tensor "description". Nothing in such a file is ever run.
"""

import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import orjson
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save

from citeparse.atomic import atomic_write
from citeparse.errors import CiteparseError


def write_archive(path: Path, kind: str, version: int, description: Any, arrays: Mapping[str, NDArray[Any]]) -> None:
    tensors = {name: np.asarray(array, order="C") for name, array in arrays.items()}
    tensors["description"] = np.frombuffer(orjson.dumps(description), dtype=np.uint8)
    # One key, because the library writes several in an order that changes from run to run.
    header = orjson.dumps({"kind": kind, "version": version, "crc32": _checksum(tensors)}).decode()
    with atomic_write(path) as file:
        file.write(save(tensors, {"citeparse": header}))


def read_archive(path: Path, kind: str, version: int) -> tuple[Any, dict[str, NDArray[Any]]]:
    """The description and arrays of a file of this kind, and of this version or an earlier one."""
    damaged = CiteparseError("archive-damaged", kind=kind).at(path)
    try:
        with safe_open(path, "numpy") as file:
            header = orjson.loads((file.metadata() or {})["citeparse"])
            if header["kind"] != kind:
                raise CiteparseError("archive-of-other-kind", found=header["kind"], kind=kind).at(path)
            if header["version"] > version:
                raise CiteparseError("archive-too-new", kind=kind, version=header["version"]).at(path)
            tensors = {name: file.get_tensor(name) for name in file.offset_keys()}
        if _checksum(tensors) != header["crc32"]:
            raise damaged
        return orjson.loads(tensors.pop("description").tobytes()), tensors
    except OSError as error:
        raise CiteparseError("archive-unreadable", cause=error.strerror or str(error)).at(path) from None
    except (SafetensorError, KeyError, TypeError, ValueError):
        raise damaged from None


def _checksum(tensors: Mapping[str, NDArray[Any]]) -> int:
    checksum = 0
    for name, tensor in sorted(tensors.items()):
        checksum = zlib.crc32(f"{name} {tensor.dtype} {tensor.shape}".encode(), checksum)
        checksum = zlib.crc32(tensor.data, checksum)
    return checksum
