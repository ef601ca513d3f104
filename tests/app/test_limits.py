import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from entityscope.app.payloads.player import WINDOW, Showing, player_data
from entityscope.app.state.shared import cache
from entityscope.engine.dialogue.formats.reading import read_dialogue
from entityscope.engine.models.intervention import Intervention
from entityscope.engine.studies.bench import spliced


def test_the_longest_scene_sends_under_3_mb_even_beside_an_experiment(shipped, ours):
    model, scene = shipped("entnet"), spliced(ours, 982)
    showing = Showing(model, model.run(scene), model.run(scene, Intervention(hide_speakers=True)))
    assert len(json.dumps(player_data([showing]))) < 3_000_000


def test_a_very_long_scene_is_sent_in_windows(shipped, ours):
    model = shipped("tracker")
    view = player_data([Showing(model, model.run(spliced(ours, WINDOW + 7)))], window=1)
    assert (view["script"]["offset"], view["steps"][0], len(view["steps"])) == (WINDOW, [0, 1], 7)


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="it reads Linux's count of peak memory")
def test_ten_thousand_tokens_need_under_a_gigabyte():
    code = """
from entityscope.engine import api
from entityscope.engine.dialogue.editing import as_transcript
from entityscope.engine.dialogue.formats.reading import read_dialogue
text = "\\n".join(as_transcript(scene) for scene in api.load_split("ours") * 5)
scene = read_dialogue(text).scenes[0].excerpt(0, 10_000)
for name in ("entnet", "tracker"):
    assert len(api.load_model(name, device="cpu").run(scene).memory.replay(range(6)).values) == 10_000
print(open("/proc/self/status").read().split("VmHWM:")[1].split()[0])
"""
    assert int(subprocess.check_output([sys.executable, "-c", code])) < 1_000_000


def test_the_shared_cache_is_bounded_and_computes_once():
    calls = []
    with ThreadPoolExecutor(8) as pool:
        results = list(
            pool.map(lambda _: cache.shared("once", 0, lambda: calls.append(1) or sum(range(10**6))), range(8))
        )
    assert (len(calls), len(set(results))) == (1, 1)
    for number in range(10):
        cache.shared(("large", number), cache.BUDGET_BYTES // 4, list)
    assert [bool(cache.find(("large", number))) for number in range(10)].count(True) == 3


def test_scenes_that_differ_only_in_spelling_never_share_a_result():
    keys = {read_dialogue(text).scenes[0].key for text in ("Ann: I can't.", "Ann: I can\u2019t.", "ANN: I can't.")}
    assert len(keys) == 3
