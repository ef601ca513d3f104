"""A scene to take away: every model's answers above the memory player. The offline page and the notebook show it."""

from collections.abc import Sequence

from entityscope.app.pages.blocks import Blocks, Component, Cursor, Go, Title, Words, caption, row
from entityscope.app.pages.table import Draw
from entityscope.app.pages.visit import Visit
from entityscope.app.payloads.inspector import inspector_data
from entityscope.app.payloads.look import ABOUT, plain
from entityscope.app.payloads.player import WINDOW, Showing, player_data
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.models.model import Model
from entityscope.engine.models.trace import Origin, Trace


def saved_title(scene: Scene) -> str:
    """For a person to read, where the scene has only an id."""
    if scene.title:
        return scene.title
    return f"{scene.episode.upper() if scene.cast.names else scene.episode}, scene {scene.number}".removeprefix(", ")


def saved_scene(
    runs: Sequence[tuple[Model | Origin, Trace]], chosen: str, showings: Sequence[Showing], pinned: Sequence[str] = ()
) -> Draw:
    """From finished runs on the same mentions. `chosen` names the model whose answers go under them at first."""
    scene = runs[0][1].scene
    answers = inspector_data(runs, chosen)
    starts = range(0, len(scene.tokens) if showings else 0, WINDOW)
    players = [player_data(showings, pinned, window) for window in range(len(starts))]
    watch = {"label": showings[0].model.label, "window": WINDOW} if showings else None
    experiment = next((showing.experiment for showing in showings if showing.after), "")

    def draw(visit: Visit) -> Blocks:
        yield Title(saved_title(scene), ABOUT.get(scene.split, ""))
        model = visit.choice("model", "Model", {each.name: each.label for each, _ in runs}, chosen, shows_label=False)
        yield row(model, caption("Who does each model think every mention refers to? Made with Entityscope."))
        payload = answers | {"model": model.value, "watch": watch}
        yield Component("inspector", payload, Cursor(scene.id, part="answer"), {"memory": Go({"show": "player"})})
        if not players:
            return
        parts = {str(window): f"From token {start}" for window, start in enumerate(starts)}
        window = visit.choice("window", "Part of the scene", parts, clears=("token",), shows_label=False)
        heading = f"The memory, token by token{f': {plain(experiment)}' if experiment else ''}"
        yield row(Words(heading, "heading"), window if len(parts) > 1 else None)
        yield Component("player", players[int(window.value)], Cursor(scene.id))

    return draw
