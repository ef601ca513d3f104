"""The process in which projections are fitted, since two fits at once can kill the one that they are in."""

import os
import sys
from concurrent.futures import BrokenExecutor, wait
from threading import Lock

from joblib.externals.loky import get_reusable_executor

from entityscope.app.state.jobs.job_queue import Stopped, pause_or_stop
from entityscope.engine.analysis.geometry.projections import FitSettings, Projection, Space, project
from entityscope.engine.errors import InputError

IDLE_SECONDS = 180
"""After which the process ends, and gives its memory back."""
LAST_SECONDS = 3
"""An unwanted fit may still end by itself in this time. A new process would spend longer compiling UMAP again."""
_ONE_CORE = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "NUMBA_NUM_THREADS"), "1")
_turn = Lock()


def fit_in_another_process(space: Space, settings: FitSettings) -> Projection:
    """For a job in the queue to call. If the job is stopped, so is the fit."""
    with _turn:
        process = get_reusable_executor(1, timeout=IDLE_SECONDS, initializer=_lower_priority, env=_ONE_CORE)
        fitted = process.submit(project, space, settings)
        try:
            while not wait([fitted], timeout=0.2).done:
                pause_or_stop()
            projection: Projection = fitted.result()
        except Stopped:
            if not wait([fitted], timeout=LAST_SECONDS).done:
                process.shutdown(kill_workers=True)
            raise
        except BrokenExecutor as error:
            raise InputError("the fitting process ended unexpectedly; reload the page to try again") from error
    return projection


def _lower_priority() -> None:
    """Pages come first."""
    if sys.platform != "win32":
        os.nice(10)
