"""Does a language model, with no slots at all, keep track of entities, and does it use what it keeps?"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import product
from typing import Any

from entityscope.app.lesson.names import one_of, scene_named
from entityscope.app.pages.blocks import (
    Block,
    Blocks,
    Button,
    Component,
    Cursor,
    Go,
    NeedsEngine,
    PageLink,
    Title,
    Words,
    caption,
    column,
    row,
)
from entityscope.app.pages.parts.picker import title, to_scene
from entityscope.app.pages.parts.settings import cursor_set, place_set
from entityscope.app.pages.table import IN_A_SCENE, View
from entityscope.app.pages.visit import Visit
from entityscope.app.payloads.language import (
    effects_data,
    grid,
    named_groups,
    pointing_data,
    sentence_data,
)
from entityscope.app.payloads.look import plain
from entityscope.app.state.shared import language, library
from entityscope.app.state.shared.cache import shared
from entityscope.app.state.shared.corpus import visible
from entityscope.app.state.visitor import workbench
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.errors import InputError
from entityscope.engine.models.language.heads import Head, group_name, head_mask, head_name, parse_heads
from entityscope.engine.models.language.sentences import CHANGES, EXAMPLE, MOST_CHARACTERS, PATCHED, ProbeSentence
from entityscope.engine.models.language.shipped import FOLDER, GPT2, download_size
from entityscope.engine.models.storage.checkpoint import read_card
from entityscope.engine.studies.language import record

Json = dict[str, Any]
TABS = {"pointing": "Which heads know?", "used": "Is it used?", "guesses": "Where is the entity?"}
FIRST_SCENE = "ours-he-and-she-12"
FETCHING = "is fetching GPT-2"
MOST_TOKENS = 5_000
TOO_LONG = (
    f"This scene has {{tokens:,}} tokens, and this page takes {MOST_TOKENS:,}. Divide it, or run "
    "`entityscope predict FILE --model gpt2`."
)
NOTHING_TO_POINT_AT = "No “he” or “she” here comes after a name or a description, so there is nothing to point at."
IN_WINDOWS = "This text is longer than GPT-2's {window:,} word pieces, so it was read in overlapping windows."
ABOUT_POINTING = (
    "GPT-2 was trained only to guess the next word. Each of its attention heads lets a word look back at earlier ones, "
    "and a head's answer is the name or description that it looks at most. The best head was chosen on training "
    "documents, and the map is of others. The scenes' right answers are ours, and model-labelled."
)
ABOUT_EFFECTS = (
    "A head may look at the right person and make no difference. So change it, from the bold word on, and watch the "
    "next word. The pointers are the best heads for “he” and “she”. The name movers are those that write the name."
)
ABOUT_GUESSES = (
    "Read down, and see where a name first comes to the top. This is the logit lens: each layer's state at the last "
    "word is read as if that layer were the last. A guess may be only a piece of a word. The model was never trained "
    "to be read there, so a name may be in the state before it shows here."
)


def draw(visit: Visit) -> Blocks:
    tab = visit.buttons("view", "View", TABS)
    yield row(Title("Language model", "With no slots at all, does GPT-2 keep track of people?"), tab)
    yield from _scenes(visit) if tab.value == "pointing" else _sentences(visit, tab.value)


def _with_gpt2(visit: Visit, what: str, then: Callable[[], Blocks]) -> Blocks:
    """`then` once GPT-2 is on the server, and until then the offer to fetch it."""
    if visit.session.pop(FETCHING, False):
        try:
            language.fetch()
        except InputError as error:
            yield Words(f"{plain(str(error))} Our own scenes and sentences work without it.", "error")
    if language.is_fetched():
        yield from then()
        return
    size = download_size(read_card(FOLDER / GPT2))
    yield Words(f"{what} needs GPT-2 itself, which is {size}. It is downloaded once, from Hugging Face.", "info")
    yield Button(f"Download GPT-2 ({size})", lambda: visit.session.update({FETCHING: True}), is_primary=True)


def _scenes(visit: Visit) -> Blocks:
    scenes = _offered_scenes(visit)
    titles = {scene_id: title(scene) for scene_id, scene in scenes.items()}
    chosen = visit.choice("scene", "Scene", titles, FIRST_SCENE, clears=IN_A_SCENE, is_recorded=True, shows_label=False)
    yield row(row(chosen, name="wide-scenes"), _to_own_text(chosen.value) if visit.is_live else None)
    scene = scenes[chosen.value]
    if found := language.shipped_pointing(scene):
        yield from _pointing(visit, scene, found, Cursor(scene.id))
    elif len(scene.tokens) > MOST_TOKENS:
        yield Words(TOO_LONG.format(tokens=len(scene.tokens)), "info")
    else:
        yield from _with_gpt2(visit, "This text", partial(_pointing_live, visit, scene))
    yield caption(ABOUT_POINTING)
    yield PageLink("The claim, tested", "findings", {"finding": "lm-pointing"})
    if not visit.is_live:
        yield NeedsEngine("Running GPT-2 on your own text")


def _to_own_text(shown: str) -> Block:
    own = workbench.own_scene()
    if own is None or own.id == shown:
        return PageLink("Edit it" if own else "Write your own", "playground")
    return Button("Your own text", to_scene(own.id))


def _offered_scenes(visit: Visit) -> dict[str, Scene]:
    """The visitor's own first, then those that need no download, and then the rest."""
    if visit.publication is not None:
        return {scene.id: scene for scene in visit.publication.scenes if language.shipped_pointing(scene)}
    own, corpus = workbench.own_scene(), visible().scenes
    ready = {scene_id: corpus[scene_id] for scene_id in record.stored(record.SCENES_FILE)}
    return ({own.id: own} if own else {}) | ready | corpus


def _pointing_live(visit: Visit, scene: Scene) -> Blocks:
    marked = library.with_found_mentions(scene)
    yield from _pointing(visit, marked, language.pointing(marked), Cursor(scene.id))


def _pointing(visit: Visit, scene: Scene, found: Json, cursor: Cursor, **more: Any) -> Blocks:
    if not found["pronouns"]:
        yield Words(NOTHING_TO_POINT_AT, "info")
        return
    scene = visit.admit(scene)
    trace = library.trace("reader", scene)
    payload = shared(("heads", scene.key), 2_000 * len(scene.tokens), lambda: pointing_data(found["pronouns"], trace))
    yield Component("pointing", payload | more, cursor)
    if found["window"]:
        yield caption(IN_WINDOWS.format(window=found["window"]))


def _sentences(visit: Visit, tab: str) -> Blocks:
    examples = record.stored(record.EXAMPLES_FILE)
    texts = {name: f"{each['opening']}{each['givers'][0]}{each['ending']} …" for name, each in examples.items()}
    example = visit.choice("sentence", "Sentence", texts, clears=("typed",), shows_label=False)
    box = None
    if visit.is_live:
        hint = f"Or type your own: {EXAMPLE}"
        box = visit.text("typed", "Your own sentence", 2 * MOST_CHARACTERS, placeholder=hint, shows_label=False)
    typed = box.value.strip() if box else ""
    listing = replace(example, options={"": "Your own sentence"} | texts, value="") if typed else example
    yield row(row(listing, name="wide-sentences"), box and row(box, name="wide-typed"))
    if typed:
        yield column(_own_sentence(visit, typed, tab))
    elif tab == "used":
        yield column(_effects(visit, examples[example.value], ProbeSentence.parse(texts[example.value])))
    else:
        yield column([_guesses(examples[example.value])])
    if tab == "used":
        yield caption(ABOUT_EFFECTS)
        yield PageLink("The same test on many sentences", "findings", {"finding": "lm-pointers-matter"})
    else:
        yield caption(ABOUT_GUESSES)
        yield PageLink("The mentions' states, layer by layer", "projections", {"view": "gpt2"})
    if not visit.is_live:
        yield NeedsEngine("Typing your own sentence", parts=("typed",))


def _own_sentence(visit: Visit, typed: str, tab: str) -> Blocks:
    def shown() -> Iterator[Block]:
        if tab != "used":
            yield _guesses(language.guesses(sentence))
            return
        every = visit.switch("every", "Colour the map: try every head, which takes a few seconds")
        groups = [*map(parse_heads, named_groups().values()), *[(head,) for head in _every_head() if every.value]]
        found = language.overview(sentence) | {"changed": language.changed(sentence, groups), "random": {}}
        yield from _effects(visit, found, sentence)
        yield every

    try:
        sentence = ProbeSentence.parse(typed)
        yield from _with_gpt2(visit, "Your own sentence", shown)
    except InputError as error:
        yield Words(plain(f"This sentence cannot be used: {error}."), "error")


def _every_head() -> list[Head]:
    layers, in_a_layer = grid()
    return list(product(range(layers), range(in_a_layer)))


def _asked_heads(visit: Visit) -> str:
    """A group by its name, or some heads by theirs."""
    asked = visit.get("heads").replace("+", " ")
    heads = parse_heads(named_groups().get(asked, asked) or named_groups()[record.MOVERS])
    head_mask(heads, grid())  # Refuses a head that is not there.
    return group_name(heads) or named_groups()[record.MOVERS]


def _effects(visit: Visit, found: Json, sentence: ProbeSentence) -> Iterator[Block]:
    """Whatever `found` lacks for the heads that the address names is worked out now, if GPT-2 is here."""
    can_ask, usual = visit.is_live and language.is_fetched(), named_groups()[record.MOVERS]
    try:
        heads = _asked_heads(visit)
        if heads not in found["changed"] and not can_ask:
            raise InputError("this group of heads needs GPT-2 itself")
    except InputError as error:
        visit.unmet.append(f"Heads: {error}, so these are the name movers.")
        heads = usual
    if heads not in found["changed"]:
        found = found | {"changed": found["changed"] | language.changed(sentence, [parse_heads(heads)])}
    if can_ask:
        sizes = {str(len(each.split())) for each in (heads, usual)} - found["random"].keys()
        at_random = {size: language.changed_at_random(sentence, int(size)) for size in sizes}
        found = found | {"random": found["random"] | at_random}
    payload = effects_data(found) | {"heads": heads, "change": PATCHED, "canAsk": can_ask}
    yield Component("effects", payload, on={"heads": Go()})


def _guesses(found: Json, last: int | None = None, **more: Any) -> Component:
    """Those after the `last` layer are kept back."""
    shown = [guess if last is None or row <= last + 1 else None for row, guess in enumerate(found["guesses"])]
    return Component("guesses", sentence_data(found) | {"guesses": shown} | more)


def _example_set(visit: Visit) -> Json:
    examples = record.stored(record.EXAMPLES_FILE)
    found: Json = examples[one_of("sentence", visit.get("sentence") or next(iter(examples)), examples)]
    return found


def _pointing_view(visit: Visit) -> Blocks:
    scene = scene_named(one_of("scene for GPT-2", visit.get("scene") or FIRST_SCENE, record.stored(record.SCENES_FILE)))
    head = visit.get("head") and one_of("head", visit.get("head"), map(head_name, _every_head()))
    found = record.stored(record.SCENES_FILE)[scene.id]
    yield from _pointing(visit, scene, found, cursor_set(visit, scene), head=head, height=visit.height)


def _effects_view(visit: Visit) -> Blocks:
    """With no heads named, nothing is changed yet, and there is no map."""
    found, change = _example_set(visit), one_of("change", visit.get("change") or PATCHED, CHANGES)
    if visit.get("heads"):
        heads = one_of("head or group", _asked_heads(visit), found["changed"])
    else:
        heads, found = "", found | {"changed": {}}
    yield Component("effects", effects_data(found) | {"heads": heads, "change": change, "height": visit.height})


def _guesses_view(visit: Visit) -> Blocks:
    yield _guesses(_example_set(visit), place_set(visit, "layer", grid()[0] - 1), height=visit.height)


VIEWS = {
    "pointing": View(_pointing_view, ("scene", "head", "token")),
    "effects": View(_effects_view, ("sentence", "heads", "change")),
    "guesses": View(_guesses_view, ("sentence", "layer")),
}
