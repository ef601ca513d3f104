"""What is selected in a projection: characters with their neighbours, or mentions in their context."""

import base64
import binascii
import zlib
from collections.abc import Sequence
from functools import cache

import numpy as np
import pandas as pd

from entityscope.app.pages.blocks import Component, Go
from entityscope.app.pages.visit import Visit
from entityscope.app.payloads.script import mention_in_context
from entityscope.app.state.shared import library
from entityscope.app.state.shared.cache import shared
from entityscope.app.state.shared.corpus import visible
from entityscope.app.state.visitor import workbench
from entityscope.engine.analysis.geometry.nearness import nearest
from entityscope.engine.dialogue.scene import Scene


def select(ids: Sequence[str], chosen: set[str]) -> Go:
    """A point goes into the address by its id, and a lasso as a bit for each point that is drawn."""
    if len(chosen) < 2:
        return Go({"point": min(chosen, default=None), "lasso": None})
    bits = np.packbits([each in chosen for each in ids]).tobytes()
    return Go({"point": None, "lasso": base64.urlsafe_b64encode(zlib.compress(_stamp(ids) + bits)).decode()})


def selected_in(visit: Visit, ids: Sequence[str]) -> frozenset[str]:
    """A lasso that was drawn among other points selects none of these."""
    if not visit.get("lasso"):
        return frozenset({visit.get("point")}.intersection(ids))
    stamp = _stamp(ids)
    try:
        packed = zlib.decompressobj().decompress(base64.urlsafe_b64decode(visit.get("lasso")), len(stamp) + len(ids))
    except (binascii.Error, ValueError, zlib.error):
        return frozenset()
    bits = np.unpackbits(np.frombuffer(packed[len(stamp) :], np.uint8)) if packed.startswith(stamp) else ()
    return frozenset(each for each, is_chosen in zip(ids, bits, strict=False) if is_chosen)


def _stamp(ids: Sequence[str]) -> bytes:
    return zlib.crc32(" ".join(ids).encode()).to_bytes(4)


@cache
def _entity_vectors(name: str) -> dict[str, np.ndarray]:
    return dict(library.model(name).entity_vectors())


def _neighbours(name: str, character: str) -> list[str]:
    return [f"{other} ({cosine:.2f})" for other, cosine in nearest(_entity_vectors(name), character)]


def neighbours_table(character: str, names: Sequence[str]) -> pd.DataFrame:
    """A column for each of these models that has a vector for the character."""
    having = [name for name in names if character in _entity_vectors(name)]
    return pd.DataFrame({library.model(name).label: _neighbours(name, character) for name in having})


def about_points(visit: Visit, ids: Sequence[str], entity_models: Sequence[str]) -> Component | None:
    """The points are characters in the spaces of `entity_models` or, with none, mentions."""
    if not ids:
        return None
    if entity_models:
        payload: dict[str, object] = {"spaces": [_space(name, ids) for name in entity_models]}
    else:
        payload = {"mentions": _mentions(visit, ids), "canDownload": visit.is_live}
    selected = {"selected": ids} if visit.is_live else {}
    return Component("selection", payload | selected, on={"open": Go(page="scenes")})


def _space(name: str, ids: Sequence[str]) -> dict[str, object]:
    def make() -> dict[str, object]:
        found = {each: _neighbours(name, each) for each in ids if each in _entity_vectors(name)}
        return {"label": library.model(name).label, "nearest": found}

    return shared(("neighbours", name, tuple(ids)), 300 * len(ids), make)


def _mentions(visit: Visit, ids: Sequence[str]) -> dict[str, object]:
    """Of those whose scenes can be read here."""
    if visit.publication is None:
        own = workbench.own_scene()
        scenes = [*([own] if own else []), *visible().scenes.values()]
    else:
        scenes = list(visit.publication.scenes)
    wanted = frozenset(ids)
    scene_ids = {each.rpartition("-")[0] for each in wanted}
    found: list[Scene] = [scene for scene in scenes if scene.id in scene_ids]

    def make() -> dict[str, object]:
        pairs = ((scene, mention) for scene in found for mention in scene.mentions)
        return {
            scene.mention_id(mention): mention_in_context(scene, mention)
            for scene, mention in pairs
            if scene.mention_id(mention) in wanted
        }

    scene_keys = tuple(scene.key for scene in found)
    return shared(("selected mentions", wanted, scene_keys), 400 * len(ids), make)
