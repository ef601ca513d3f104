"""A visitor's own dialogue. It lives in their session, and nowhere else."""

from dataclasses import dataclass, field, replace

import streamlit as st

from entityscope.engine.dialogue.cast import Cast
from entityscope.engine.dialogue.editing import align, as_transcript, carry_over
from entityscope.engine.dialogue.formats.casting import OnScene, recast
from entityscope.engine.dialogue.formats.reading import GUESSED, Reading, read_dialogue
from entityscope.engine.dialogue.formats.tables import Columns
from entityscope.engine.dialogue.scene import Scene

EXAMPLE = """\
Rachel: Have you seen Ross? He borrowed my umbrella on Monday.
Joey: I saw him with Phoebe. She was teaching him to juggle.
Rachel: Joey, tell me he was not juggling my umbrella.
Joey: You should ask her. I left when Gunther got out his broom.
"""


@dataclass
class Workbench:
    reading: Reading
    text: str
    """What is in the box."""
    index: int = 0
    before: Scene | None = None
    """The open scene as it was before the last edit."""
    chosen_cast: str = "auto"
    matches: dict[str, str] = field(default_factory=dict)

    @property
    def scenes(self) -> list[Scene]:
        return self.reading.scenes

    @property
    def scene(self) -> Scene:
        return self.scenes[self.index]

    def turn_to(self, index: int) -> None:
        self.index, self.before = index, None
        self.text = as_transcript(self.scene)

    def open(self, reading: Reading) -> None:
        scenes = [replace(scene, split="file") for scene in reading.scenes]
        self.reading, self.matches, self.chosen_cast = replace(reading, scenes=scenes), {}, "auto"
        self.turn_to(next((index for index, scene in enumerate(scenes) if scene.tokens), 0))

    def open_file(self, text: str, name: str, columns: Columns = GUESSED, progress: OnScene | None = None) -> None:
        self.open(read_dialogue(text, name, columns=columns, progress=progress))

    def edit(self, text: str, progress: OnScene | None = None) -> None:
        """Text much like the open scene is an edit of it. Anything else is a new dialogue in that scene's place."""
        self.text, old = text, self.scene
        cast = self.chosen_cast if len(self.scenes) == 1 else "friends" if old.cast.names else "own"
        reading = read_dialogue(text, cast=cast, matches=self.matches, progress=progress)
        new = [replace(scene, split="file") for scene in reading.scenes]
        same = sum(old.tokens[was] == new[0].tokens[now] for was, now in align(old, new[0]).items())
        self.before = old if len(new) == 1 and 2 * same > min(len(old.tokens), len(new[0].tokens)) else None
        if self.before:
            edited = carry_over(old, recast(new, old.cast, self.matches)[0])
            new = [replace(edited, episode=old.episode, number=old.number, title=edited.title or old.title)]
        elif len(self.scenes) > 1:
            last = max(scene.number for scene in self.scenes)
            new = [replace(scene, number=last + place) for place, scene in enumerate(new, start=1)]
        self.reading = replace(reading, scenes=[*self.scenes[: self.index], *new, *self.scenes[self.index + 1 :]])
        if len(new) > 1 or reading.format != "transcript":
            self.text = as_transcript(self.scene)

    def change(self, scene: Scene) -> None:
        self.scenes[self.index] = scene

    def match(self, cast: Cast) -> None:
        old = self.scene
        self.reading, self.before = replace(self.reading, scenes=recast(self.scenes, cast, self.matches)), old


def workbench() -> Workbench:
    if "workbench" not in st.session_state:
        st.session_state["workbench"] = Workbench(read_dialogue(EXAMPLE), EXAMPLE)
    bench: Workbench = st.session_state["workbench"]
    return bench


def own_scene() -> Scene | None:
    return workbench().scene if "workbench" in st.session_state else None
