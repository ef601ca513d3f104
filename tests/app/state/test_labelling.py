"""What is labelled comes back from every download, and what is only proposed never does."""

import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from entityscope.app.pages.parts.playground.downloads import SEMEVAL, exported, formats_for, predictions_csv
from entityscope.app.payloads.labelling import scene_to_label
from entityscope.app.state.jobs.proposing import BATCH_TOKENS, batches_of, propose
from entityscope.app.state.visitor.inbox import Inbox
from entityscope.app.state.visitor.work import Request, wording_key
from entityscope.app.state.visitor.workbench import Workbench
from entityscope.engine.analysis.mentions import verdicts
from entityscope.engine.analysis.proposals import proposals_of
from entityscope.engine.analysis.scores.coreference import chains_of, score_chains
from entityscope.engine.dialogue.cast import SOMEONE_ELSE
from entityscope.engine.dialogue.corpora.own import gather, read_corpus
from entityscope.engine.dialogue.formats.annotated.work import to_work
from entityscope.engine.dialogue.formats.annotated.writing import answered_with
from entityscope.engine.errors import InputError
from entityscope.engine.models.trace import Trace

OWN = "Ann: I saw Nora Lund and her son.\nBo: You met her?\n---\nBo: My sister rang. She wants you.\nAnn: I know."
SHOW = "Ross: I saw Monica and her date.\nJoey: You met her?\n---\nJoey: Rachel rang. She wants you.\nRoss: I know."


def opened(text):
    bench = Workbench()
    bench.read(Request(text, "talk.txt"))
    return bench


def rows_of(bench):
    """As the browser is given them."""
    return [
        scene_to_label(scene, proposals, bench.work.proposed.get(wording_key(scene), ()))["rows"]
        for scene, proposals in propose("tracker", bench.scenes)
    ]


def labels(bench, index, rows, number=1):
    return {
        "kind": "labels",
        "number": number,
        "index": index,
        "wording": wording_key(bench.scenes[index]),
        "rows": rows,
    }


def send(bench, *changes, box=None):
    box = box or Inbox("this session", lambda: bench)
    box.take({"session": box.session, "changes": json.loads(json.dumps(changes))})
    return box


def downloads(bench):
    return {"work": to_work(bench.scenes)} | {name: exported(bench.scenes, name) for name in formats_for(bench.scene)}


@pytest.mark.parametrize("text", [OWN, SHOW])
@given(data=st.data())
def test_every_export_reads_back_with_the_checked_answers_and_no_others(text, data):
    bench = opened(text)
    states = st.sampled_from(["checked", "proposed", "moved", "removed"])
    pages = [[row | {"state": data.draw(states)} for row in rows] for rows in rows_of(bench)]
    for rows in pages:
        rows[0]["state"] = "checked"
    send(bench, *(labels(bench, index, rows, index + 1) for index, rows in enumerate(pages)))
    for name, content in downloads(bench).items():
        for rows, scene, mine in zip(pages, gather(name, [(name, content.encode())]).scenes, bench.scenes, strict=True):
            kept = [row for row in rows if row["state"] != "removed"]
            assert [(m.start, m.end) for m in scene.mentions] == [(row["start"], row["end"]) for row in kept], name
            known = [name != SEMEVAL or row["names"][0] in mine.cast.ids for row in kept]
            answered = [row["state"] == "checked" and is_known for row, is_known in zip(kept, known, strict=True)]
            assert [mention.gold is not None for mention in scene.mentions] == answered, name
            assert not all(known) or set(chains_of(scene)) == set(chains_of(mine)), name


def test_with_nothing_checked_no_download_holds_an_answer(shipped, tmp_path):
    bench = opened(SHOW)
    send(bench, labels(bench, 0, [row | {"state": "moved"} for row in rows_of(bench)[0]]))
    for name, content in (
        downloads(bench) | {"predictions.csv": predictions_csv(bench.scenes, shipped("rules"))}
    ).items():
        (path := tmp_path / name).write_text(content, encoding="utf-8")
        with pytest.raises(InputError, match=r"no gold answers|which column"):
            read_corpus(path)
    assert "Entity=(" not in downloads(bench)["corefud"]


def test_only_checked_mentions_are_scored_whatever_the_labeller_calls_people(shipped):
    bench = opened(OWN)
    rows = rows_of(bench)[0]
    rows[1] |= {"state": "checked", "names": ["the neighbour"]}
    send(bench, labels(bench, 0, rows))
    trace = shipped("tracker").run(bench.scene)
    assert verdicts(trace) == [None, True] + [None] * (len(rows) - 2)
    assert score_chains([bench.scene], [answered_with(bench.scene, trace.predictions)])["b3_precision"] == 100


def test_a_moved_proposal_is_offered_again_and_is_in_no_scene():
    bench = opened(OWN)
    rows = rows_of(bench)[1]
    rows[1] |= {"state": "moved", "names": ["Dagny"]}
    send(bench, labels(bench, 1, rows))
    assert rows_of(bench)[1][1] == rows[1] | {"names": ("Dagny",)}
    assert "Dagny" not in "".join(downloads(bench).values())


def test_a_change_counts_once_and_only_for_its_own_session_and_words():
    bench = opened(OWN)
    change = labels(bench, 0, [row | {"state": "checked"} for row in rows_of(bench)[0]])
    unlabelled = bench.work
    Inbox("this session", lambda: bench).take({"session": "an earlier one", "changes": [change]})
    send(bench, change | {"wording": "of other words"}, change | {"number": 2, "index": 7})
    assert bench.work is unlabelled
    box = send(bench, change)
    assert all(mention.gold for mention in bench.scene.mentions)
    bench.undo()
    send(bench, change, box=box)
    assert bench.work is unlabelled
    send(bench, change | {"number": 2, "rows": [{"state": "checked"}]}, box=box)
    assert (bench.work is unlabelled, box.heard, box.refusal) == (True, 2, {"number": 2, "why": "it is damaged"})


def test_certainty_is_the_probability_or_else_the_lead(shipped, ours):
    calibrated, plain = (shipped(name).run(ours[0]) for name in ("tracker", "entlib"))
    assert [each.certainty for each in proposals_of(calibrated)] == pytest.approx(calibrated.probabilities.max(axis=1))
    leads = [best - second for *_, second, best in map(sorted, plain.scores)]
    assert [each.certainty for each in proposals_of(plain)] == pytest.approx(leads)


def test_those_called_someone_else_are_not_proposed_as_one_person(shipped, ours):
    scores = shipped("tracker").run(ours[0]).scores[:, :1]
    names = [each.names for each in proposals_of(Trace(ours[0], (SOMEONE_ELSE,), scores, "logit"))]
    assert len(set(names) - {(SOMEONE_ELSE,)}) == len(ours[0].mentions)


def test_batches_hold_every_scene_once(ours):
    scenes = [replace(ours[0], number=number) for number in range(3 * BATCH_TOKENS // len(ours[0].tokens))]
    batches = batches_of(scenes)
    assert [index for batch in batches for index in batch] == list(range(len(scenes)))
    assert all(0 < len(batch) * len(ours[0].tokens) <= BATCH_TOKENS for batch in batches)
