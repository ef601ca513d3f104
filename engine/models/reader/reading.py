"""Reader from a text's first scene to its last. Nothing here needs torch: the encoder's states are handed in."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from entityscope.engine.dialogue.cast import SOMEONE_ELSE
from entityscope.engine.dialogue.scene import Mention, Scene
from entityscope.engine.mentions.finding import settled
from entityscope.engine.mentions.labels import UniqueLabels
from entityscope.engine.mentions.mending import mended
from entityscope.engine.mentions.name_parts import NameParts
from entityscope.engine.mentions.name_uses import Census, census_by_capitals
from entityscope.engine.mentions.roster import Roster
from entityscope.engine.mentions.tags import capitals, mentions_of
from entityscope.engine.models.characters.candidates import cast_index
from entityscope.engine.models.characters.lexicon import Lexicon
from entityscope.engine.models.intervention import UNTOUCHED, Intervention
from entityscope.engine.models.reader.bookmark import Bookmark
from entityscope.engine.models.reader.clues import read_clues
from entityscope.engine.models.reader.config import ReaderConfig
from entityscope.engine.models.reader.equations import Equations
from entityscope.engine.models.reader.known import known_people
from entityscope.engine.models.reader.pieces import States
from entityscope.engine.models.reader.preparing import Prepared, prepare
from entityscope.engine.models.reader.scene_pass import ScenePass
from entityscope.engine.models.reader.tracing import trace_of
from entityscope.engine.models.trace import Trace

Encode = Callable[[Scene], States]


@dataclass(frozen=True)
class ReaderCore:
    """All of Reader that comes after its encoder."""

    config: ReaderConfig
    equations: Equations
    lexicon: Lexicon

    def traces(
        self,
        text: Sequence[Scene],
        encode: Encode,
        intervention: Intervention = UNTOUCHED,
        bookmark: Bookmark | None = None,
    ) -> Iterator[Trace]:
        """A trace a scene, each as soon as it is read. With a `bookmark`, the text is the rest of a longer one."""
        untouched = touched = bookmark
        for scene in text:
            states = encode(scene)
            scene = settled(scene, partial(self.find_mentions, states=states))
            untouched = untouched or self.opening(text if len(text) > 1 else [scene])
            touched = touched or untouched
            prepared = self.prepared(scene, states, untouched)
            shown = plain = self.read(prepared, untouched)
            if touched is not untouched or intervention.in_scene(scene).touches_memory:
                shown = self.read(prepared, touched, intervention.in_scene(scene), plain.labels_by_origin)
            yield trace_of(shown, states, touched)
            untouched = plain.bookmark()
            touched = untouched if shown is plain else shown.bookmark()

    def find_mentions(self, scene: Scene, states: States) -> tuple[Mention, ...]:
        tagged = mentions_of(scene, self.equations.tags(states.tokens, capitals(scene)))
        return mended(scene, tagged) if self.config.guided else tagged

    def opening(self, text: Sequence[Scene]) -> Bookmark:
        """A lone scene's names are its mentions'. A longer text is skimmed for them, as they are not yet found."""
        census = census_by_capitals(text) if len(text) > 1 else Census()
        if len(text) == 1 and self.config.guided:
            census.count(text[0], text[0].mentions)
        speakers = list(dict.fromkeys(name for scene in text for name in scene.speakers))
        roster = Roster(speakers, census, lambda name: self._is_of_the_cast(name, text[0]))
        return Bookmark(roster, UniqueLabels([*speakers, *roster.labels, SOMEONE_ELSE]))

    def prepared(self, scene: Scene, states: States, bookmark: Bookmark) -> Prepared:
        clues, known = read_clues(scene, bookmark.facts), known_people(scene, self.lexicon)
        return prepare(scene, states, clues, known, self.equations, self.config, bookmark.vectors)

    def read(
        self,
        prepared: Prepared,
        bookmark: Bookmark,
        intervention: Intervention = UNTOUCHED,
        kept_labels: Mapping[int, str] | None = None,
    ) -> ScenePass:
        return ScenePass(prepared, bookmark, self.equations, self.config).read(intervention, kept_labels or {})

    def _is_of_the_cast(self, name: NameParts, scene: Scene) -> bool:
        index = cast_index(scene.cast)
        return bool(index) and any(part in index or self.lexicon[f"word {part}"] for part in name.parts)
