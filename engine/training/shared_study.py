"""An Optuna study in a folder, which any number of processes may work on, and which outlives any of them.

A process holds a file lock for as long as it runs a trial. The system frees the lock of a process that is killed, so a
running trial whose lock is free has lost its process, and the next one to ask takes it over.
"""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

import optuna
from filelock import BaseFileLock, FileLock, Timeout
from optuna.distributions import BaseDistribution
from optuna.pruners import BasePruner
from optuna.samplers import TPESampler
from optuna.storages import JournalStorage
from optuna.storages.journal import JournalFileBackend, JournalFileOpenLock
from optuna.trial import Trial, TrialState

from entityscope.engine.models.network import Json

NAME, JOURNAL = "search", "study.log"
Space = Mapping[str, BaseDistribution]


class SharedStudy:
    def __init__(self, folder: Path, space: Space, first: Json, pruner: BasePruner, seed: int) -> None:
        """`first` has the settings of the first trial."""
        optuna.logging.set_verbosity(optuna.logging.WARNING)
        self.folder, self.space, self.seed = folder, dict(space), seed
        self.turn = FileLock(folder / "study.lock")
        journal = str(folder / JOURNAL)
        with self.turn:
            self.storage = JournalStorage(JournalFileBackend(journal, JournalFileOpenLock(journal)))
            self.study = optuna.create_study(
                storage=self.storage, study_name=NAME, direction="maximize", pruner=pruner, load_if_exists=True
            )
            if not self.study.trials:
                self.study.enqueue_trial(first)

    def trials(self, total: int) -> Iterator[Trial]:
        """Those that fall to this process, until the study has begun `total`. Each is held until the next is asked."""
        while claimed := self._claim(total):
            trial, lock = claimed
            try:
                yield trial
            finally:
                lock.release()

    def _claim(self, total: int) -> tuple[Trial, BaseFileLock] | None:
        with self.turn:
            for running in self.study.get_trials(states=[TrialState.RUNNING]):
                with suppress(Timeout):
                    lock = self._lock(running.number)
                    return self._reopened(running.number), lock
            begun = sum(trial.state != TrialState.WAITING for trial in self.study.trials)
            if begun >= total:
                return None
            # Seeded by the trial's number, so that no two processes draw alike and a resumed study draws no repeats.
            self.study.sampler = TPESampler(seed=(1_000 * self.seed + begun) % 2**32)
            trial = self.study.ask(self.space)
            return trial, self._lock(trial.number)

    def _lock(self, number: int) -> BaseFileLock:
        lock = FileLock(self.folder / f"trial-{number}.lock")
        lock.acquire(blocking=False)
        return lock

    def _reopened(self, number: int) -> Trial:
        study_id = self.storage.get_study_id_from_name(NAME)
        return Trial(self.study, self.storage.get_trial_id_from_study_id_trial_number(study_id, number))
