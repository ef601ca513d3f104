"""A function named on the command line is a model on every page, and one that fails takes no other with it."""

from pathlib import Path

from browser.harness import serve

EXAMPLE = Path(__file__).parents[2] / "docs/own_model.py"
SCENE = "scene=ours-he-chain-03"


def test_a_function_is_shown_beside_the_shipped_models(visit, tmp_path):
    (tmp_path / "mine.py").write_text(EXAMPLE.read_text() + "\ndef broken(scene):\n    return 1 / 0\n")
    (tmp_path / "unasked.py").write_text("open('ran', 'w').close()\n")
    with serve(tmp_path, "--compare", "mine.py:lately", "--compare", "mine.py:broken", cwd=tmp_path) as (address, _):
        user = visit(address, f"scenes?{SCENE}&model=unasked.py:model")
        user.page.get_by_text("ZeroDivisionError").wait_for()
        assert all(label in user.settle().text() for label in ("lately", "Tracker (ours)"))
        assert "lately" in user.open(f"memory?{SCENE}&model=mine.py:lately&token=6").text(".entityscope")
        user.open("projections?models=mine.py:lately&method=pca&layer=hidden")
        user.page.get_by_text("lately, hidden layer").first.wait_for()
        user.open("errors?split=ours&system=mine.py:lately")
        user.page.get_by_text("lately confuses").first.wait_for()
        user.page.close()
    assert not (tmp_path / "ran").exists()
