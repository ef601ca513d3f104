"""The indented commands of docs/corpus.md, in order, on a small corpus with a cast of its own."""

import re
import shlex
from pathlib import Path

import pytest

from entityscope.app.cli import main
from entityscope.app.state.shared.settings import SETTINGS
from entityscope.engine.dialogue.cast import OWN_CAST
from entityscope.engine.dialogue.formats.annotated.work import to_work
from entityscope.engine.dialogue.formats.casting import recast

PAGE = Path(__file__).parents[2] / "docs" / "corpus.md"


@pytest.mark.slow
def test_the_commands_of_the_loop_run(ours, tmp_path, monkeypatch, capsys):
    scenes = recast([scene.excerpt(0, 60) for scene in ours], OWN_CAST)
    (tmp_path / "train.json").write_text(to_work(scenes[:6]))
    (tmp_path / "dev.json").write_text(to_work(scenes[6:11]))
    monkeypatch.chdir(tmp_path)
    served = []
    for name, value in vars(SETTINGS).copy().items():
        monkeypatch.setattr(SETTINGS, name, value)  # So that what `serve` sets is undone.
    monkeypatch.setattr("entityscope.app.state.shared.library.load_for_the_first_screen", lambda: None)
    monkeypatch.setattr("streamlit.web.cli.main", lambda _: served.append(len(SETTINGS.corpus.scenes)))

    def run(command):
        assert main(shlex.split(command)[1:]) == 0, capsys.readouterr().err
        return capsys.readouterr().out

    commands = re.findall(r"^    (entityscope .*)", PAGE.read_text(), re.MULTILINE)
    printed = {command: run(command) for command in commands}

    def output_of(start):
        return next(out for command, out in printed.items() if command.startswith(f"entityscope {start}"))

    def figures(text, row):
        return re.search(rf"^{row} +([\d.]+) +([\d.]+)", text, re.MULTILINE).groups()

    tuned = run("entityscope evaluate --model runs/my-reader --file dev.json")
    assert figures(output_of("train reader"), "before") == figures(output_of("evaluate --model reader"), "all entities")
    assert figures(output_of("train reader"), "after") == figures(tuned, "all entities")
    assert "my-reader" in output_of("compare")
    assert served == [6, 5]
    assert "after" in run(output_of("search").splitlines()[-1])
