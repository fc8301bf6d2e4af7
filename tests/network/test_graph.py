import os
import subprocess
import sys

import numpy as np

from citeparse.network.graph import Graph


def test_a_graph_computes_what_numpy_does():
    rng = np.random.default_rng(0)
    values, matrix = rng.normal(size=(3, 200)).astype(np.float32), rng.normal(size=(200, 130)).astype(np.float32)
    graph = Graph({"x": "float32"})
    session = graph.session(graph.add("Transpose", graph.add("MatMul", "x", matrix), perm=[1, 0]))
    np.testing.assert_allclose(session.run(None, {"x": values})[0], (values @ matrix).T, atol=1e-4)


def test_the_runtime_is_loaded_with_its_usage_reports_off():
    # The child stops at the moment of the import, and says what the runtime would have found.
    code = """
import os, sys
class Spy:
    def find_spec(self, name, *_):
        if name == "onnxruntime":
            sys.exit(os.environ.get("ORT_DISABLE_TELEMETRY", "unset"))
sys.meta_path.insert(0, Spy())
import citeparse.network.tagger
"""
    environment = {key: value for key, value in os.environ.items() if key != "ORT_DISABLE_TELEMETRY"}
    assert subprocess.run([sys.executable, "-c", code], env=environment, capture_output=True).stderr == b"1\n"
