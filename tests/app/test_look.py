from hypothesis import given, settings
from hypothesis import strategies as st

from entityscope.app.payloads.look import SLOT_COLOURS, colour, file_name, scene_colours, short_name
from entityscope.engine.dialogue.cast import OWN_CAST, named_cast
from entityscope.engine.dialogue.scene import Scene, Turn

FRIENDS = named_cast("friends")
NAMES = st.sampled_from(FRIENDS.leads) | st.text("abcdef", min_size=1, max_size=5)


def spoken_by(names, cast, title=""):
    return Scene("file", "x", 0, tuple(Turn((name,), ("Hi",)) for name in names), (), cast, title)


@settings(max_examples=60, derandomize=True)
@given(st.lists(NAMES, max_size=len(SLOT_COLOURS), unique=True), st.sampled_from([FRIENDS, OWN_CAST]))
def test_no_two_in_a_scene_share_a_colour_and_a_lead_keeps_theirs(names, cast):
    colours = scene_colours(spoken_by(names[:4], cast), names[4:])
    assert len(set(colours.values())) == len(names)
    assert all(colours[name] == given for name, given in cast.colours if name in names)


def test_a_guest_has_the_same_colour_alone_and_never_a_leads():
    assert scene_colours(spoken_by(["Ben"], FRIENDS), ["Ross Geller"])["Ben"] == colour("Ben", FRIENDS)
    guests = set(FRIENDS.names) - set(FRIENDS.leads)
    assert not {colour(name, FRIENDS) for name in guests} & {given for _, given in FRIENDS.colours}


def test_only_the_casts_own_leads_are_shortened():
    assert [short_name("Ross Geller", cast) for cast in (FRIENDS, OWN_CAST)] == ["Ross", "Ross Geller"]


def test_a_file_is_named_after_its_scene():
    names = [file_name(spoken_by([], OWN_CAST, title)) for title in ("Café: ../Act 1", "?")]
    assert names == ["café-act-1", "file-x-00"]
