"""Labelling by keyboard. No test waits between keys, since fast typing must lose none."""

import re
from dataclasses import replace

from entityscope.engine.dialogue.cast import OWN_CAST
from entityscope.engine.dialogue.corpora.own import gather
from entityscope.engine.dialogue.formats.annotated.work import to_work
from entityscope.engine.dialogue.formats.reading import read_dialogue
from support import scene_of

SCENES = [
    scene_of("Ann: I* saw Nora* .", "Bo: You* met her* ? Is she* well ? I* like her* .", cast=OWN_CAST),
    replace(scene_of("Bo: My* sister* rang .", "Ann: I* know .", cast=OWN_CAST), number=1),
]


def labelling(visit, address):
    return visit(address, "playground?view=label&model=tracker").upload("work.json", to_work(SCENES).encode())


def type_keys(user, keys):
    """Such as "1 c =Nora Enter", where an equals sign marks a text."""
    for key in keys.split():
        if key.startswith("="):
            user.page.keyboard.type(key[1:].replace("_", " "))
        else:
            user.page.keyboard.press(key)
    return user.settle()


def answers(saved):
    return [
        mention.gold and " + ".join(mention.gold)
        for s in read_dialogue(saved.decode()).scenes
        for mention in s.mentions
    ]


def test_the_least_certain_come_first_and_only_the_checked_are_exported(visit, without_corpus):
    user = labelling(visit, without_corpus)
    certainties, scenes = [], set()
    for _ in range(10):
        certainties.append(int(re.search(r"at (\d+)%", user.text(".detail"))[1]))
        scenes.add(user.text(".labeller .grows"))
        user.page.keyboard.press("ArrowDown")
        user.page.evaluate("new Promise(requestAnimationFrame)")
    assert certainties == sorted(certainties) != certainties[::-1]
    assert scenes == {"Scene 1 of 2", "Scene 2 of 2"}
    assert answers(user.download("Save your work")) == [None] * 10

    for _ in range(3):
        user.page.keyboard.down("Enter")  # Held down, it accepts once.
    user.page.keyboard.up("Enter")
    user.page.keyboard.type("11")
    work = user.download("Save your work")
    assert (user.text(".tally"), answers(work).count(None)) == ("3 of 10 checked", 7)
    exported = user.click("Export your answers").download("CoNLL-2012")
    scored = [m for scene in gather("", [("", exported)]).scenes for m in scene.mentions if m.gold]
    assert len(scored) == 3


def test_correcting_naming_splitting_merging_and_undoing(visit, without_corpus):
    user = labelling(visit, without_corpus)
    user.page.get_by_label("Order").select_option("In reading order")
    type_keys(user, ", ArrowLeft ArrowLeft ArrowLeft ArrowLeft ArrowLeft ArrowLeft")
    type_keys(user, "c =ann Enter c =<b>x Enter c =ann+bo Enter c =<b>x Enter c =<b>x Enter x c =<b>x Enter 0")
    assert answers(user.download("Save your work")) == [
        "Ann",
        "<b>x",
        "Ann + Bo",
        "<b>x",
        "<b>x",
        "<b>x",
        "My",
        None,
        None,
    ]

    type_keys(user, ", ArrowRight n =Nora_Lund Enter ArrowRight ArrowRight ArrowRight s =Mia Enter")
    split = ["Ann", "Nora Lund", "Ann + Bo", "Nora Lund", "Mia", "Mia", "My", None, None]
    assert answers(user.download("Save your work")) == split
    type_keys(user, "m =nora Enter u")
    assert answers(user.download("Save your work"))[3:6] == ["Nora Lund", None, "Nora Lund"]
    assert "Nora Lund?" in user.text(".detail h3")

    user.click("Rules (ours)")
    assert answers(type_keys(user, "z Control+z z y").download("Save your work")) == split
    user.click("Try the models").click("Label")
    assert user.text(".tally") == "7 of 9 checked"
