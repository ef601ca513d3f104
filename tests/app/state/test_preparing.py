"""What is worked out before the first visitor comes, and how the process is set up for them."""

import os
import subprocess
import sys

import pytest
from cachetools import LRUCache

from drawing import drawn
from entityscope.app.cli import server
from entityscope.app.cli.parser import parse
from entityscope.app.hosts.streamlit import preparing
from entityscope.app.lesson.file import read_lesson
from entityscope.app.pages.parts.scene import BYTES_AN_ANSWER
from entityscope.app.state.jobs import waiting
from entityscope.app.state.shared import cache, library
from entityscope.app.state.shared.settings import SETTINGS
from entityscope.engine.dialogue.scene import MAX_TOKENS
from entityscope.engine.models.registry import ARCHITECTURES


@pytest.mark.slow
def test_after_preparing_no_shipped_scene_or_lesson_step_waits_for_a_job(monkeypatch, tmp_path, ours):
    monkeypatch.setenv("ENTITYSCOPE_DATA", str(tmp_path))
    monkeypatch.setattr(cache, "_results", LRUCache(cache.BUDGET_BYTES, cache._results.getsizeof))
    monkeypatch.setattr(cache, "_for_good", {})
    preparing.prepare()
    kept_traces = [scene for scene in ours if not library.seconds_to_trace(["entnet"], scene)]
    assert len(kept_traces) < len(ours) / 2  # Only those that a lesson's step reads at each drawing.
    for number in range(10):
        cache.keep(("a long text", number), cache.BUDGET_BYTES // 4, None)
    monkeypatch.setattr(waiting.QUEUE, "ask", lambda visitor, key, *_, **__: pytest.fail(f"{key} was not prepared"))
    for step in range(len(read_lesson().steps)):
        assert drawn("lesson", step=step + 1, reveal=1).component("step")
    for scene in ours:
        for model in ("entnet", "tracker", "reader"):
            assert drawn("scenes", scene=scene.id, model=model).component("inspector")
            assert drawn("memory", scene=scene.id, model=model).component("player")


def test_every_models_run_on_the_longest_scene_fits_in_the_cache_with_its_page():
    a_token = sum(library.TRACE_BYTES_A_TOKEN.get(name, library.LARGEST) for name in ARCHITECTURES)
    mentions = MAX_TOKENS // 6  # Denser than the show's dialogue.
    assert a_token * MAX_TOKENS + BYTES_AN_ANSWER * len(ARCHITECTURES) * mentions < cache.BUDGET_BYTES


@pytest.mark.slow
def test_the_process_that_fits_projections_imports_no_torch():
    code = "import sys, entityscope.app.state.jobs.fitting; sys.exit('torch' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


@pytest.mark.parametrize(
    ("flags", "order"),
    [
        ([], ["serve"]),
        (["--host", "0.0.0.0"], ["prepare", "serve"]),
        (["--host", "0.0.0.0", "--prepare", "never"], ["serve"]),
        (["--prepare", "first"], ["prepare", "serve"]),
    ],
)
def test_a_server_for_other_machines_prepares_before_it_opens(monkeypatch, flags, order):
    done = []
    monkeypatch.setattr(SETTINGS, "__dict__", vars(SETTINGS).copy())
    monkeypatch.setattr(server, "_check_address", lambda host, port: None)
    monkeypatch.setattr(server, "_prepare", lambda: done.append("prepare"))
    monkeypatch.setattr("streamlit.web.cli.main", lambda arguments: done.append("serve"))
    server.serve(parse(flags))
    assert done == order


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="it reads the report of GNU's OpenMP")
def test_torchs_threads_do_not_spin_while_they_wait():
    settings = {name: value for name, value in os.environ.items() if not name.startswith("OMP_")}
    command = [sys.executable, "-c", "import entityscope.app.cli.parser, torch"]
    report = subprocess.run(command, env=settings | {"OMP_DISPLAY_ENV": "verbose"}, capture_output=True, text=True)
    assert "GOMP_SPINCOUNT = '0'" in report.stderr
