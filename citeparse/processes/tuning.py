"""Settings for a process that does nothing but tag. They are global, so the library never applies them to its host."""

import atexit
import gc
import os

_THREAD_VARIABLES = ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")
_OBJECTS_BETWEEN_COLLECTIONS = 200_000


def tune_process() -> None:
    """Call this before NumPy is imported: from then on, idle BLAS threads spin and cost CPU time."""
    os.environ.update(dict.fromkeys(_THREAD_VARIABLES, "1"))
    # A batch keeps thousands of containers alive, and none is in a cycle: collecting often would find nothing.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)  # or Python searches every object for cycles, several times, on its way out
