"""A scene of a whole text on the Scenes and Memory pages. The picker imports this, so it loads the rest at need."""

from collections.abc import Sequence
from textwrap import shorten

from entityscope.app.pages.blocks import Block, Button, Go, PageLink, Words
from entityscope.app.pages.table import IN_A_SCENE
from entityscope.app.pages.visit import Visit
from entityscope.app.payloads.look import plain
from entityscope.app.state.shared import library, texts
from entityscope.engine.dialogue.corpora import book, show
from entityscope.engine.dialogue.corpora.splits import data_folder
from entityscope.engine.dialogue.scene import Scene

SPLITS = (show.SPLIT, book.SPLIT, texts.OWN)
ALL_SEASONS = PageLink("Browse and search all ten seasons", "whole", {"text": show.SPLIT, "view": "read"})
AS_IT_STOOD = "Reader comes to it with its memory of the scenes before. The other models read it alone."
UNCORRECTED = "This page shows what the models said, without your corrections ({}). Those hold in Whole texts."


def text_asked_for(visit: Visit) -> Sequence[Scene]:
    """No scenes, unless the address names one of a whole text."""
    split, _, rest = (visit.get("scene") or visit.get("mention")).partition("-")
    if split not in SPLITS:
        return ()
    if not visit.get("scene"):
        visit.record(scene=visit.get("mention").rpartition("-")[0])
    if text := _text(visit, split, rest.partition("-")[0]):
        texts.keep(text)
    return text


def _text(visit: Visit, split: str, name: str) -> Sequence[Scene]:
    from entityscope.app.pages.parts.whole import the_show
    from entityscope.app.state.visitor import whole_texts
    from entityscope.engine.analysis.people.shipped import episode_scenes

    if split == book.SPLIT:
        return book.book_scenes()
    if split == show.SPLIT and (data := the_show.folder()):
        return episode_scenes(data, name)
    if split == texts.OWN and name in whole_texts.titles():
        visit.record(own=1)
        return whole_texts.reading_of(name).scenes
    visit.record(scene=None, mention=None, token=None)
    lacking = "the show, which is not downloaded" if split == show.SPLIT else "a text that this browser does not have"
    visit.unmet.append(f"The link is to a scene of {lacking}, so this is another.")
    return ()


def entries(text: Sequence[Scene]) -> dict[str, str]:
    from entityscope.engine.analysis.people.shipped import episode_title
    from entityscope.engine.analysis.people.whole import place_name

    if text[0].split == show.SPLIT:
        episode = episode_title(text[0].episode, data_folder())
        settings = {scene.id: shorten(scene.title, 50, placeholder="…") for scene in text}
        return {each.id: f"{episode}, scene {each.number} · {settings[each.id]}".removesuffix(" · ") for each in text}
    title = book.TITLE if text[0].split == book.SPLIT else "Your text"
    return {scene.id: f"{title}: {place_name(scene, scene.number)}" for scene in text}


def with_mentions(text: Sequence[Scene], scene_id: str) -> Scene:
    """Reader's, so that every model answers for those that the views of the whole text count."""
    return library.with_found_mentions(next(scene for scene in text if scene.id == scene_id))


def about(scene: Scene) -> str:
    from entityscope.app.pages.parts.whole import the_show

    source = {book.SPLIT: book.SOURCE, texts.OWN: "From your own text, which only you can see."}
    return f"{source.get(scene.split) or the_show.standing(scene)} {AS_IT_STOOD}"


def uncorrected(visit: Visit, scene: Scene) -> Words | None:
    """These pages show a model at work, and so the people as it has them."""
    from entityscope.app.state.visitor import whole_texts
    from entityscope.engine.analysis.people.corrections import in_brief

    if not (corrections := whole_texts.corrections_of(_text_name(scene))):
        return None
    visit.record(own=1)
    return Words(plain(UNCORRECTED.format(in_brief(corrections))), "info")


def ways_out(scene: Scene) -> list[Block]:
    from entityscope.app.pages.parts.whole import the_show

    text = {"text": _text_name(scene)} | ({"own": 1} if scene.split == texts.OWN else {})
    episode = {"episode": scene.episode} if scene.split == show.SPLIT else {}
    labelled = the_show.labels_of(scene) if scene.split == show.SPLIT else None
    return [
        *([Button("With the right answers", _to(labelled.original.id), is_primary=True)] if labelled else []),
        Button("The whole text", Go({**text, **episode, "view": "read", "scene": scene.id}, page="whole")),
        Button("Other scenes", _to(None)),
    ]


def _text_name(scene: Scene) -> str:
    """As Whole texts knows it."""
    return scene.episode if scene.split == texts.OWN else scene.split


def _to(scene_id: str | None) -> Go:
    return Go({"scene": scene_id} | dict.fromkeys(IN_A_SCENE))
