"""The script and the player, on saved pages: they are the app's own views, and need no server."""

import io
from dataclasses import replace
from itertools import pairwise
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

from browser.harness import Visitor
from entityscope.app.hosts.offline import offline_page
from entityscope.engine.analysis.memory.explain import words_behind
from entityscope.engine.dialogue.corpora.samples import scenes_about_anyone
from entityscope.engine.dialogue.formats.reading import read_dialogue
from entityscope.engine.dialogue.scene import Mention
from entityscope.engine.models.intervention import Intervention

SUSAN = "Susan Bunch"
BOXES = "nodes => nodes.map(node => node.getBoundingClientRect().toJSON())"


@pytest.fixture
def scene(ours):
    return ours[11]


@pytest.fixture
def saved(browser, shipped, tmp_path):
    visitors = []

    def open_page(scene, name, *experiment, beside=(), width=1280, **more):
        models = [shipped(each) for each in (name, *beside)]
        path = tmp_path / f"{len(visitors)}.html"
        path.write_text(offline_page(scene, models, models[0], *experiment, beside=models[1:], **more), "utf-8")
        visitors.append(user := Visitor(browser, path.as_uri(), width))
        user.page.goto(user.address)
        user.page.locator(".sentence").first.wait_for()
        return user

    yield open_page
    for user in visitors:
        user.page.close()
        assert not user.problems


def go_to(user, token):
    user.page.get_by_label("Position").fill(str(token))
    user.page.locator(".workings").last.scroll_into_view_if_needed()


def contents(user, selector):
    return user.page.locator(selector).all_text_contents()


@pytest.mark.parametrize("width", [1280, 390])
def test_the_script_is_set_as_written_and_its_names_never_overlap(saved, width):
    line = "Chandler: [I]'ll say [I] told [you] [I]'d ask [her], and [she]'s sure [you]'re [his] cousin, isn't [she]?"
    (scene,) = read_dialogue(f"{line}\nMonica: [I]'m not.").scenes
    user = saved(scene, "tracker", width=width)
    words = user.page.locator(".inspector .token").evaluate_all(BOXES)
    written = [piece for turn in scene.turns for piece in (" ", *turn.shown[1:])]
    joins = [words[place]["left"] - words[place - 1]["right"] for place, piece in enumerate(written) if piece[0] != " "]
    assert max(map(abs, joins)) < 0.5
    tags = sorted(user.page.locator(".inspector .tag").evaluate_all(BOXES), key=lambda box: (box["top"], box["left"]))
    assert all(a["right"] < b["left"] or a["bottom"] < b["top"] for a, b in pairwise(tags))
    assert user.page.evaluate("document.documentElement.scrollWidth") <= width


def test_arcs_go_to_the_words_that_the_model_used_and_are_as_wide_as_their_effect(saved, scene, shipped):
    user = saved(scene, "tracker", beside=["entlib"])
    user.page.locator(".inspector .mention").nth(9).click()
    sources = words_behind(shipped("tracker").run(scene), 9)
    arcs = user.page.locator(".inspector .arc")
    ends = arcs.evaluate_all("arcs => arcs.map(arc => arc.getPointAtLength(1e9).matrixTransform(arc.getScreenCTM()).x)")
    words = user.page.locator(".inspector .token").evaluate_all(BOXES)
    assert ends == pytest.approx([words[token]["x"] + words[token]["width"] / 2 for token, _ in sources], abs=1)
    widths = [float(arc.get_attribute("stroke-width")) for arc in arcs.all()]
    assert np.corrcoef(widths, [abs(effect) for _, effect in sources])[0, 1] > 0.999
    user.page.get_by_label("Model", exact=True).select_option(label="EntLib")
    user.page.locator(".inspector .mention").nth(9).click()
    assert arcs.count() == 0


def test_pointing_at_a_person_lights_their_whole_chain(saved, scene, shipped):
    user = saved(scene, "tracker")
    user.page.locator(f'.slot[data-slot="{SUSAN}"]').hover()
    lit = user.page.locator(".player .mention").evaluate_all("all => all.map(each => each.matches('.in-chain'))")
    assert lit == [name == SUSAN for name in shipped("tracker").run(scene).predictions]
    assert contents(user, ".life.in-chain > text") == [SUSAN]


def test_nested_and_crossing_mentions_draw_and_the_inner_one_can_be_chosen(saved, scene):
    mentions = (Mention(3, 4), Mention(3, 7), Mention(5, 7), Mention(6, 9))
    user = saved(replace(scene, mentions=mentions), "tracker")
    assert user.count(".inspector .mention") == 4
    user.page.locator(".inspector .mention .mention").first.locator(".token").first.click()
    assert "“Susan”" in user.text(".answer-given")
    assert contents(user, ".inspector .token") == [piece.strip() for turn in scene.turns for piece in turn.shown]


def test_a_slot_shows_its_mentions_fading_and_its_numbers_on_demand(saved, scene, shipped):
    user, memory = saved(scene, "tracker"), shipped("tracker").run(scene).memory
    row, shown = f'.slot[data-slot="{SUSAN}"]', []
    for token in (scene.heads[1], scene.heads[1] + 3):
        go_to(user, token)
        shown.append(int(user.text(f"{row} .piece:has-text('Susan') .number").rstrip("%")))
        assert shown[-1] == round(100 * memory.makeup(token, memory.slots.index(SUSAN))[1])
    assert shown[1] < shown[0]
    assert user.count(".life .mentioned") == len(scene.mentions)
    assert not user.page.locator(f"{row} .strip").is_visible()
    user.page.get_by_role("button", name="Numbers").click()
    user.page.get_by_label("Show the raw vectors").check()
    assert user.page.locator(f"{row} .strip").is_visible()


def test_widest_gate_is_said_only_of_the_widest_gate(saved, scene, shipped):
    user, memory = saved(scene, "entnet"), shipped("entnet").run(scene).memory
    on_view = user.page.locator(".slot[data-slot]").evaluate_all("rows => rows.map(row => row.dataset.slot)")
    is_on_view = [memory.slots[slot] in on_view for slot in memory.gates.argmax(axis=1)]
    for truth in (True, False):
        go_to(user, is_on_view.index(truth))
        assert ("(widest gate)" in contents(user, ".subject")[0]) == truth
    assert "hardly moves" in user.text(".overall")


def test_selecting_a_part_shows_its_equation_with_this_steps_numbers(saved, scene, shipped):
    user, memory = saved(scene, "entnet"), shipped("entnet").run(scene).memory
    go_to(user, scene.heads[1])
    assert {"gate", "answer"} <= set(contents(user, ".workings .part.lit"))
    user.page.locator(".workings .part[data-part=gate]").click()
    (equation,) = contents(user, ".equation:visible .number")
    assert equation.endswith(f"= {memory.gates[scene.heads[1]].max():.2f}")


@pytest.mark.parametrize(
    ("name", "intervention", "selector", "words"),
    [
        ("entnet", Intervention(freeze_memory=True), ".equation[data-part=step]", "frozen"),
        ("tracker", Intervention(freeze_slot=SUSAN), ".equation[data-part=gate]", "holds this gate at 0"),
        ("tracker", Intervention(wipe=(SUSAN, 3)), ".edited", "is wiped"),
        ("entnet", Intervention(speaker=(0, "Joey")), ".subject", "said by Joey in place of Ross"),
    ],
)
def test_the_equations_show_what_really_ran(saved, scene, name, intervention, selector, words):
    user = saved(scene, name, intervention, "changed")
    user.page.locator(f'.slot[data-slot="{SUSAN}"] button').first.click()
    go_to(user, 3)
    assert [words in text for text in contents(user, selector)] == [False, True]


def test_a_saved_page_keeps_pins_side_by_side_and_the_warning(saved, scene):
    user = saved(replace(scene, split="train"), "entnet", beside=["tracker"], pinned=["Fake Monica"])
    assert contents(user, ".panel h3") == ["EntNet", "Tracker (ours)"]
    assert ["no slot" in text for text in contents(user, '.slot[data-slot="Fake Monica"]')] == [False, True]
    assert user.text(".page-heading p").startswith("Seen in training")


@pytest.mark.parametrize(
    ("what", "words"),
    [("script", "Arcs go to the earlier words"), ("storyline", "the person speaks"), ("memory", "still makes up")],
)
def test_a_saved_picture_is_whole_outside_the_app(saved, browser, scene, tmp_path, what, words):
    user = saved(scene, "tracker")
    go_to(user, scene.heads[9])
    user.page.get_by_role("button", name="Save a picture").last.click()
    (path := tmp_path / "slide.svg").write_bytes(user.download(f"Save the {what} as SVG"))
    written = " ".join(ElementTree.parse(path).getroot().itertext())
    assert all(piece in written for piece in (words, "Tracker (ours)", SUSAN, scene.title))
    saved_png = Image.open(io.BytesIO(user.download(f"Save the {what} as PNG"))).convert("L")

    user.page.goto(path.as_uri())
    user.problems.clear()  # It is not the visitor's page.
    picture = user.page.locator("svg").bounding_box()
    for box in user.page.locator("text").evaluate_all(BOXES):
        assert min(box["left"], box["top"], picture["width"] - box["right"], picture["height"] - box["bottom"]) > 0
    user.page.set_viewport_size({"width": 1280, "height": int(picture["height"])})
    rendered = np.array(Image.open(io.BytesIO(user.page.screenshot())).convert("L").reduce(8), float)
    assert np.corrcoef(rendered.ravel(), np.array(saved_png.reduce(16), float).ravel())[0, 1] > 0.95


def test_a_slot_opens_when_somebody_new_comes_up(saved, shipped):
    scene = scenes_about_anyone()[0]
    user, memory = saved(scene, "reader"), shipped("reader").run(scene).memory
    on_view = user.page.locator(".slot[data-slot]").evaluate_all("rows => rows.map(row => row.dataset.slot)")
    opened = {name: memory.opened[memory.slots.index(name)] for name in on_view}
    newcomer = max(opened, key=opened.get)
    row = user.page.locator(".slot[data-slot]").nth(on_view.index(newcomer))
    go_to(user, opened[newcomer] - 1)
    assert row.inner_text().strip() == "not open yet"
    go_to(user, opened[newcomer])
    assert all(words in row.inner_text() for words in (newcomer, "100%"))
    assert f"opens a new slot, for {newcomer}" in contents(user, ".sentence")[0]


def test_a_plural_shows_everyone_that_it_means(saved, shipped):
    scene = scenes_about_anyone()[1]
    user, referents = saved(scene, "reader"), shipped("reader").run(scene).referents
    assert max(map(len, referents)) > 1
    assert [tag.rstrip("✓✗") for tag in contents(user, ".inspector .tag")] == [" + ".join(each) for each in referents]
