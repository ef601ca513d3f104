import json
import sys
from pathlib import Path

import pytest

from entityscope.app.cli import main
from entityscope.app.hosts.offline import offline_page
from entityscope.engine import api
from support import scene_of

EXAMPLE = f"{Path(__file__).parents[3] / 'docs/own_model.py'}:lately"
SCENE = scene_of("Ross: I*=Ross saw Joey*=Joey", "Monica: You*=Ross saw him*=Joey", "Joey: Hi")
SPEAKER = "def model(scene):\n    return [scene.speakers_at(head)[0] for head in scene.heads]\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())


@pytest.mark.parametrize("name", ["by_speaker.py:model", "by_speaker:model", "offered"])
def test_a_function_is_found_by_its_file_its_module_or_an_entry_point(name, tmp_path, monkeypatch, ours, capsys):
    Path("by_speaker.py").write_text(SPEAKER)
    if name == "offered":
        Path("mine-1.dist-info").mkdir()
        Path("mine-1.dist-info/METADATA").write_text("Name: mine\nVersion: 1\n")
        Path("mine-1.dist-info/entry_points.txt").write_text("[entityscope.models]\noffered = by_speaker:model\n")
        monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "by_speaker", raising=False)
    assert api.evaluate(api.load_model(name), [SCENE]).all_accuracy == 25
    assert main(["evaluate", "--model", name, "--split", "ours", "--json"]) == 0
    expected = api.evaluate(api.load_model("by_speaker.py:model"), ours)
    assert json.loads(capsys.readouterr().out) == pytest.approx(vars(expected), abs=0.01)


def test_the_example_answers_from_a_memory_that_can_be_played(ours):
    model = api.load_model(EXAMPLE)
    assert api.evaluate(model, [SCENE]).all_accuracy == 100
    assert model.run(SCENE).memory.replay([2]).values[2:4, 0, 1] == pytest.approx([1, 0.98])
    assert model.run(SCENE, api.Intervention(turn_only=True)).predictions[2] == "Monica Geller"
    assert model.has_memory
    assert '"name": "player"' in offline_page(ours[2], [model], model)
    with pytest.raises(api.InputError, match="must take an argument `intervention`"):
        model.run(SCENE, api.Intervention(freeze_memory=True))


def test_a_function_that_takes_experiments_is_given_them():
    Path("mine.py").write_text(
        "from dataclasses import replace\n"
        "from entityscope.engine import api\n"
        f"inner = api.load_model({EXAMPLE!r})\n"
        "def model(scene, intervention):\n"
        "    return replace(inner.run(scene), score_name=str(intervention.freeze_memory))\n"
    )
    assert api.load_model("mine.py:model").run(SCENE, api.Intervention(freeze_memory=True)).score_name == "True"


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("def model(scene): return 1 / 0", r"on scene file-x-00, ZeroDivisionError: .* \(mine.py, line 2\)"),
        ("def model(scene): raise SystemExit(3)", "SystemExit: 3"),
        ("def model(scene): return ['Ross']", "returned 1 names for 4 mentions"),
        ("def model(scene): return 'Ross'", "returned str, not a list"),
        ("def model(scene): pass", "returned NoneType, not a list"),
        ("def model(scene): return [1, 2, 3, 4]", "returned 1 in place of a name"),
        ("def model(scene): return Trace(scene, ('a',), np.ones((4, 2)), '')", r"shape \(4, 2\), not \(4, 1\)"),
        ("def model(scene): return Trace(scene, ('a',), np.full((4, 1), np.nan), '')", "not numbers"),
        ("def model(scene): return np.stack([])", r"ValueError: .* \(mine.py, line 2\)"),
        ("def model(scene): return Trace(scene, ('a',), np.full((4, 1), np.inf), '')", "not numbers"),
        ("def model(scene): return Trace(scene, ('a',), np.full((4, 1), -np.inf), '')", "rule out everyone"),
        ("def model(s): return Trace(s, ('a',), np.ones((4, 1)), '', hidden=np.full((4, 2), np.nan))", "not numbers"),
        ("def model(scene:", "SyntaxError"),
        ("model = 3", "not a callable"),
        ("other = len", "has no attribute 'model'"),
    ],
)
def test_a_function_that_fails_or_returns_the_wrong_shape_gets_one_line(code, cause):
    Path("mine.py").write_text(f"import numpy as np; from entityscope.engine.api import Trace\n{code}\n")
    with pytest.raises(api.InputError, match=rf"^mine.py:model.*{cause}[^\n]*$"):
        api.load_model("mine.py:model").run(SCENE)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("sources=lambda *_: [1]", r"sources have the shape \(1,\)"),
        ("makeup=lambda *_: 1 / 0", "ZeroDivisionError"),
        ("keys=np.ones((3, 5))", r"keys have the shape \(3, 5\), not \(3, 2\)"),
        ("radius=0", "above 0"),
        ("replay=lambda slots: replace(memory.replay(slots), start=np.ones((len(slots), 1)))", "two numbers or more"),
    ],
)
def test_a_memory_that_cannot_be_drawn_gets_one_line(change, cause):
    Path("mine.py").write_text(
        "import numpy as np; from dataclasses import replace; from entityscope.engine import api\n"
        "def model(scene):\n"
        f"    trace = api.load_model({EXAMPLE!r}).run(scene); memory = trace.memory\n"
        f"    return replace(trace, memory=replace(memory, {change}))\n"
    )
    with pytest.raises(api.InputError, match=rf"^mine.py:model.*{cause}[^\n]*$"):
        api.show(api.load_model("mine.py:model").run(SCENE))


def test_vectors_must_be_as_wide_in_every_scene(ours):
    Path("mine.py").write_text(
        "import numpy as np; from entityscope.engine.api import Trace\n"
        "def model(scene):\n"
        "    rows = len(scene.mentions)\n"
        "    return Trace(scene, ('a',), np.ones((rows, 1)), '', hidden=np.ones((rows, len(scene.tokens))))\n"
    )
    with pytest.raises(api.InputError, match="numbers here, and 7 in another scene"):
        api.project(api.load_model("mine.py:model"), [SCENE, ours[0]], method="pca")


def test_a_path_is_never_taken_for_code():
    Path("mine.py").write_text("open('ran', 'w').close()\n" + SPEAKER)
    with pytest.raises(api.InputError, match="neither a checkpoint folder"):
        api.load_model(Path("mine.py:model"))
    assert not Path("ran").exists()
