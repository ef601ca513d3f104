"""All that Reader can work out for a scene at once, because no answer changes it: Eqs. R2 to R4, R7, and R5's pulls."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.mentions.pronouns import FORMS
from entityscope.engine.models.reader.clues import LINK_CLUES, POOLED_CLUES, Clues
from entityscope.engine.models.reader.config import ReaderConfig
from entityscope.engine.models.reader.equations import GROUP, Array, Equations
from entityscope.engine.models.reader.known import Known
from entityscope.engine.models.reader.pieces import States
from entityscope.engine.models.trace import Floats, Ints

PAIRS_AT_ONCE = 1024
"""A scene's pairs are scored in blocks, which keeps the memory small and within the processor's cache."""
_POOLED = [LINK_CLUES.index(name) for name in POOLED_CLUES]


@dataclass(frozen=True)
class Prepared:
    scene: Scene
    known: Known
    clues: Clues
    vectors: Array
    """(mention, dim): what each mention offers to write"""
    linked_vectors: Array
    """The same, after those of the mentions carried over from the scene before."""
    sorts: Array
    """(mention, sort), as log-probabilities"""
    role: Array
    """(mention, known slot, 2)"""
    cast: Array
    """(mention, known slot, 2)"""
    new: Array
    """(mention, 1, 2)"""
    pulls: Array
    """(mention, link, 2)"""
    earlier: Ints
    """(mention, link): as in the clues, with every link that is out of reach unused"""
    pooled: Floats
    """(mention, link, clue): those that are summed over a slot's mentions"""
    group_chances: list[float]
    """(mention,): that it means several people"""

    @property
    def carried(self) -> int:
        return len(self.linked_vectors) - len(self.vectors)


def prepare(
    scene: Scene,
    states: States,
    clues: Clues,
    known: Known,
    equations: Equations,
    config: ReaderConfig,
    carried_vectors: Array | None = None,
) -> Prepared:
    join = equations.xp.concatenate
    starts, heads = np.array([(m.start, m.head) for m in scene.mentions], dtype=np.int64).reshape(-1, 2).T
    span = join([states.tokens[places] for places in (starts, (starts + heads) // 2, heads)], axis=-1)
    forms = np.eye(len(FORMS), dtype=np.float32)[clues.forms]
    vectors, sorts = equations.mention(span, np.concatenate([forms, clues.mentions], axis=-1))

    is_speakers_slot = np.equal.outer(range(len(known.names)), known.speakers).astype(np.float32)
    blocks = list(_blocks(len(vectors), len(known.names)))
    by_speaker = join([equations.role(vectors[rows], states.speakers, clues.roles[rows]) for rows in blocks])
    role = equations.lift(is_speakers_slot) @ by_speaker
    cast = 0 * role if known.clues is None else join([equations.cast(vectors[r], known.clues[r]) for r in blocks])

    linked = vectors if carried_vectors is None else join([carried_vectors, vectors])
    blocks = list(_blocks(*clues.earlier.shape))
    pulls = join([equations.pull(vectors[rows], linked[clues.earlier[rows]], clues.links[rows]) for rows in blocks])
    own = np.arange(len(linked) - len(vectors), len(linked))[:, None]
    earlier = np.where(own - clues.earlier <= config.reach, clues.earlier, own)

    new = equations.new(vectors, _newcomer_bias(scene, clues, config))[:, None]
    pooled = clues.links[..., _POOLED]
    of_groups = np.exp(equations.numbers(sorts)[:, GROUP]).tolist()
    known = replace(known, clues=None)  # They have served, and a trace would hold on to them.
    return Prepared(scene, known, clues, vectors, linked, sorts, role, cast, new, pulls, earlier, pooled, of_groups)


def _newcomer_bias(scene: Scene, clues: Clues, config: ReaderConfig) -> Floats:
    """(mention, 1). It is not for "I" and "you", who are nearly always somebody at hand."""
    takes_part = np.isin(clues.forms, [FORMS.index("i"), FORMS.index("you")])
    bias = 0.0 if scene.cast.names else config.newcomer_bias
    return np.where(takes_part, 0, bias).astype(np.float32)[:, None]


def _blocks(mentions: int, others: int) -> Iterator[slice]:
    size = max(PAIRS_AT_ONCE // max(others, 1), 1)
    return (slice(first, first + size) for first in range(0, max(mentions, 1), size))
