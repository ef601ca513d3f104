"""A whole text's answers as three tables, from which every count is made. Places count tokens from the text's start."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

import numpy as np
import pandas as pd

from entityscope.engine.analysis.people.answers import NOBODY, Held, Meant, SceneAnswers, SpokenLine
from entityscope.engine.models.trace import Ints

NEAR = 200
"""Somebody is present for so many tokens before and after a line by them or to them, within its scene."""
NO_LINE = -1
_TEXT = dict.fromkeys(("person", "form", "name", "speaker", "addressee"), "str")


@dataclass(frozen=True, eq=False)
class Ledger:
    scenes: tuple[str, ...]
    """Their ids."""
    starts: Ints
    """The first token of each scene, and then the text's length."""
    lines: pd.DataFrame
    """scene, start, end, speaker, addressee, is_quoted. Joint speakers have a row each. A line goes by its start."""
    mentions: pd.DataFrame
    """scene, start, end, person, form, name. Only those that mean one person."""
    memory: pd.DataFrame
    """scene, person, start, end, percent: the mentions that a slot holds at the end of a scene"""
    named: frozenset[str]

    @classmethod
    def of(cls, answers: Sequence[SceneAnswers]) -> "Ledger":
        starts = np.array([0, *accumulate(scene.length for scene in answers)], dtype=np.int64)

        def table(rows: Sequence[Sequence[tuple[object, ...]]], columns: Sequence[str]) -> pd.DataFrame:
            scenes = np.repeat(np.arange(len(rows)), [len(of_scene) for of_scene in rows])
            frame = pd.DataFrame([row for of_scene in rows for row in of_scene], columns=list(columns))
            first = starts[scenes - frame.pop("back").to_numpy(np.int64)] if "back" in frame else starts[scenes]
            places = {column: frame[column].to_numpy(np.int64) + first for column in ("start", "end")}
            return frame.assign(scene=scenes, **places)

        lines = table([scene.lines for scene in answers], SpokenLine._fields).explode("speakers")
        lines = lines.rename(columns={"speakers": "speaker"}).fillna({"speaker": NOBODY}).astype({"is_quoted": bool})
        mentions = table([scene.mentions for scene in answers], Meant._fields).query("person != @NOBODY")
        memory = table([scene.memory for scene in answers], Held._fields)
        named = frozenset(person for scene in answers for person in scene.named)
        ids = tuple(scene.scene for scene in answers)
        return cls(ids, starts, _tidy(lines), _tidy(mentions), _typed(memory), named)

    def scene_at(self, token: int) -> int:
        return int(self.starts.searchsorted(token, side="right")) - 1

    @cached_property
    def spoken(self) -> pd.DataFrame:
        """The mentions, with the `line` that each is in, its `speaker`, and whether the person `is_absent`.

        Narration has no line, and a joint line no speaker.
        """
        lines = self.lines.assign(
            speaker=self.lines["speaker"].mask(self.lines.duplicated("start", keep=False), NOBODY)
        )
        lines = lines[["start", "end", "speaker"]].rename(columns={"start": "line", "end": "line_end"})
        table = pd.merge_asof(self.mentions, lines, left_on="start", right_on="line")
        is_said = table["start"] < table.pop("line_end")
        return table.assign(
            line=table["line"].where(is_said, NO_LINE).astype(np.int64),
            speaker=table["speaker"].where(is_said, NOBODY),
            is_absent=~self._is_present(table) & (table["form"] != "you"),
        )

    def _is_present(self, mentions: pd.DataFrame) -> "pd.Series[bool]":
        roles = [self.lines.assign(person=self.lines[role]) for role in ("speaker", "addressee")]
        heard = pd.concat(roles)[["scene", "person", "start", "end"]].sort_values("start", kind="stable")
        near = mentions[["scene", "person", "start"]].assign(ahead=mentions["start"] + NEAR)
        last = pd.merge_asof(near, heard, left_on="ahead", right_on="start", by=["scene", "person"])
        return last["end"] > mentions["start"] - NEAR

    @cached_property
    def talk(self) -> pd.DataFrame:
        """The mentions in which one person speaks of another."""
        spoken = self.spoken
        return spoken[(spoken["speaker"] != NOBODY) & (spoken["speaker"] != spoken["person"])]

    @cached_property
    def weights(self) -> "pd.Series[int]":
        """Each person's mentions and lines together, the most first."""
        people: pd.Series[str] = pd.concat([self.mentions["person"], self.lines["speaker"]])
        counts = people.value_counts(sort=False)
        return counts.drop(NOBODY, errors="ignore").sort_values(ascending=False, kind="stable")


def _typed(table: pd.DataFrame) -> pd.DataFrame:
    return table.astype({column: kind for column, kind in _TEXT.items() if column in table})


def _tidy(table: pd.DataFrame) -> pd.DataFrame:
    return _typed(table).sort_values("start", kind="stable", ignore_index=True)
