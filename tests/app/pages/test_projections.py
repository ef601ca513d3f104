from drawing import drawn
from entityscope.app.pages.blocks import Scatters


def lit_in(panel):
    traces = panel.figure.to_dict()["data"]
    return {trace["customdata"][place] for trace in traces for place in trace.get("selectedpoints") or ()}


def test_a_lasso_is_in_the_address_and_lights_the_same_mentions_in_every_panel(ours):
    chosen = {ours[0].mention_id(mention) for mention in ours[0].mentions[:5]}
    page = drawn("projections", ours=1)
    page = page.handle(page.all(Scatters)[0].on_select, chosen)
    (scatters,) = page.all(Scatters)
    assert list(map(lit_in, scatters.panels)) == [chosen] * 3
    assert scatters.about.payload["mentions"].keys() == chosen
    assert page.set("type", ["third person"]).all(Scatters)[0].about is None, "it was drawn among other points"


def test_a_lasso_that_is_no_lasso_selects_nothing():
    assert drawn("projections", models="entlib", lasso="%%é").all(Scatters)[0].about is None


def test_a_picture_has_a_title_names_its_clusters_and_counts_what_is_shown():
    page = drawn("projections", models="entlib")
    (panel,) = page.all(Scatters)[0].panels
    layout = panel.figure.to_dict()["layout"]
    assert "EntLib, query layer" in layout["title"]["text"]
    assert {"Ross", "Joey"} <= {label["text"] for label in layout["annotations"]}
    (fewer,) = page.set("character", ["Mr. Heckles"]).all(Scatters)[0].panels
    assert f" of {panel.caption.split()[0]} points" in fewer.caption


def test_a_character_is_shown_with_its_neighbours_in_each_space():
    about = drawn("projections", models="entlib|entnet", layer="entities", point="Ben").all(Scatters)[0].about
    assert [(space["label"], list(space["nearest"])) for space in about.payload["spaces"]] == [
        ("EntLib", ["Ben"]),
        ("EntNet", ["Ben"]),
    ]
