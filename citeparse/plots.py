"""The pictures that `train --plot` and `compare --plot` draw. matplotlib is imported only to draw one."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import cycle
from math import ceil, floor, log10
from pathlib import Path
from typing import TYPE_CHECKING

from citeparse.atomic import atomic_write, check_writable
from citeparse.errors import CiteparseError

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_SUFFIXES = (".png", ".svg", ".pdf")
_MARKERS = "osD^vPX"  # seven against ten colours, so that no two methods look alike
_SHORTEST_SECONDS = 1e-4  # a logarithmic axis has no zero


def check_plot_path(path: Path) -> None:
    """Raise now, before the long work, if a plot could not be written here."""
    if path.suffix.lower() not in _SUFFIXES:
        raise CiteparseError("plot-format-unknown", suffixes=list(_SUFFIXES)).at(path)
    check_writable(path)


def plot_training(values: Sequence[float], path: Path) -> None:
    """Mean V after each pass over the text: the 2018 paper's Figure 3."""
    with _plot(path, "pass over the training text", "mean score V") as axes:
        axes.plot(range(1, len(values) + 1), values, marker=".")
        axes.locator_params("x", integer=True, min_n_ticks=1)


def plot_comparison(points: Sequence[tuple[str, float, float]], path: Path) -> None:
    """Accuracy against time, from the name, seconds and accuracy of each method."""
    with _plot(path, "inference time (seconds)", "token accuracy (%)") as axes:
        for (name, seconds, accuracy), marker in zip(points, cycle(_MARKERS)):
            label = f"{name}: {accuracy:.1f}"
            axes.plot(max(seconds, _SHORTEST_SECONDS), accuracy, marker, markersize=8, label=label, clip_on=False)
        axes.set_xscale("log")
        fastest, slowest = map(log10, axes.get_xlim())
        axes.set_xlim(10 ** floor(fastest), 10 ** ceil(slowest))
        axes.xaxis.set_major_formatter("{x:g}")
        axes.xaxis.set_minor_formatter("")
        axes.set_ylim(top=100)
        axes.legend(loc="upper left", bbox_to_anchor=(1.02, 1), frameon=False)


@contextmanager
def _plot(path: Path, across: str, up: str) -> Iterator["Axes"]:
    check_plot_path(path)
    from matplotlib.figure import Figure

    figure = Figure(figsize=(8, 4.5), layout="constrained")
    axes = figure.add_subplot(xlabel=across, ylabel=up)
    axes.grid(alpha=0.3)
    axes.spines[["top", "right"]].set_visible(False)
    yield axes
    with atomic_write(path) as stream:
        figure.savefig(stream, format=path.suffix[1:].lower(), dpi=150)
