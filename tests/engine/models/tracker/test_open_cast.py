import pytest

from entityscope.engine.dialogue.cast import OWN_CAST, SOMEONE_ELSE
from entityscope.engine.dialogue.renaming import rename
from entityscope.engine.errors import InputError
from entityscope.engine.models.rules import rules
from support import scene_of

OPEN = pytest.mark.parametrize("name", ["tracker", "rules"])


@OPEN
def test_newcomers_join_the_friends_cast(shipped, name):
    scene = scene_of("Ross: Have you* met Tomasz* ?", "Priya: Yes , I* like him* .")
    assert shipped(name).run(scene).predictions == ("Priya", "Tomasz", "Priya", "Tomasz")


@OPEN
def test_with_its_own_cast_no_friends_character_is_an_answer(shipped, name):
    trace = shipped(name).run(
        scene_of("Paul: I* rang Ross* and my* sister* .", "Ann: Did he* answer you* ?", cast=OWN_CAST)
    )
    assert set(trace.entities) == {"Paul", "Ann", "Ross", SOMEONE_ELSE}
    assert trace.predictions[-2:] == ("Ross", "Paul")


def test_the_papers_models_refuse_another_cast(shipped):
    with pytest.raises(InputError, match="only the 401"):
        shipped("entlib").run(scene_of("Ann: I*", cast=OWN_CAST))


def test_each_answer_names_its_rule(shipped):
    trace = shipped("rules").run(scene_of("Ross: you* and I* and Carol* and Joey*", "Joey: you* love her*"))
    assert list(zip(trace.predictions, trace.reasons, strict=True)) == [
        ("Joey Tribbiani", rules.NEXT_SPEAKER),
        ("Ross Geller", rules.SPEAKER),
        ("Carol Willick", rules.USUAL),
        ("Joey Tribbiani", rules.USUAL),
        ("Ross Geller", rules.LAST_SPEAKER),
        ("Carol Willick", rules.LAST_NAMED),
    ]


def test_renaming_reaches_speakers_text_and_answers_alike():
    renamed = rename(scene_of("Ross: Rach*=Rachel , I*=Ross saw Monica*=Monica", "Rachel: Ross*=Ross !"), OWN_CAST, 0)
    assert not {"Ross", "Rach", "Rachel", "Monica", "Geller"} & {
        *renamed.tokens,
        *" ".join(renamed.people).split(),
    }
    assert [m.answer.startswith(renamed.tokens[m.head]) for m in renamed.mentions] == [
        True,
        False,
        True,
        True,
    ]
    assert (renamed.mentions[1].answer, renamed.mentions[0].answer) == renamed.speakers
