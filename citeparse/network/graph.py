"""A computation graph that ONNX Runtime runs on one thread.

The graph is written in the few protobuf fields that it needs (their numbers are those of onnx.proto), because importing
the onnx package takes longer than tagging two thousand references.
"""

import os
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

# Its official builds report usage to their maker unless this is set before they load. citeparse sends nothing anywhere.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")

import onnxruntime

onnxruntime.disable_telemetry_events()  # on Windows the variable has no effect

_TYPES = {"float32": 1, "int8": 3, "int32": 6, "int64": 7}
_OPERATOR_SETS = {"": 14, "com.microsoft": 1}
_IR_VERSION = 8
_INT, _STRING, _INTS = 2, 3, 7


class Graph:
    def __init__(self, inputs: Mapping[str, str]) -> None:
        """`inputs` gives the NumPy type of each by its name."""
        self._parts = [(11, _value(name, dtype)) for name, dtype in inputs.items()]

    def add(self, operator: str, *inputs: str | NDArray[Any], **attributes: int | str | list[int]) -> str:
        """Apply an operator to named values and constants, "" being an input left out. Gives the result's name."""
        names = [value if isinstance(value, str) else self._constant(value) for value in inputs]
        domain, _, kind = operator.rpartition(".")
        result = f"v{len(self._parts)}"
        details = [(5, _attribute(name, value)) for name, value in attributes.items()]
        self._parts.append((1, _message(*((1, name) for name in names), (2, result), (4, kind), (7, domain), *details)))
        return result

    def session(self, output: str) -> onnxruntime.InferenceSession:
        graph = _message(*self._parts, (2, "infnet"), (12, _value(output, "float32")))
        operator_sets = [(8, _message((1, domain), (2, version))) for domain, version in _OPERATOR_SETS.items()]
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL  # it gains nothing
        options.enable_mem_pattern = False  # it would remember a plan for every shape of batch
        model = _message((1, _IR_VERSION), (7, graph), *operator_sets)
        return onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])

    def _constant(self, array: NDArray[Any]) -> str:
        name, data = f"v{len(self._parts)}", array.astype(array.dtype.newbyteorder("<")).tobytes()
        sizes = [(1, size) for size in np.shape(array)]
        self._parts.append((5, _message(*sizes, (2, _TYPES[array.dtype.name]), (8, name), (9, data))))
        return name


def _value(name: str, dtype: str) -> bytes:
    return _message((1, name), (2, _message((1, _message((1, _TYPES[dtype]))))))


def _attribute(name: str, value: int | str | list[int]) -> bytes:
    if isinstance(value, list):
        return _message((1, name), (20, _INTS), *((8, number) for number in value))
    kind, field = (_INT, 3) if isinstance(value, int) else (_STRING, 4)
    return _message((1, name), (20, kind), (field, value))


def _message(*fields: tuple[int, int | str | bytes]) -> bytes:
    encoded = []
    for number, value in fields:
        if isinstance(value, int):
            encoded += [_varint(number << 3), _varint(value)]
        else:
            data = value.encode() if isinstance(value, str) else value
            encoded += [_varint(number << 3 | 2), _varint(len(data)), data]
    return b"".join(encoded)


def _varint(number: int) -> bytes:
    return bytes([number]) if number < 128 else bytes([number & 127 | 128]) + _varint(number >> 7)
