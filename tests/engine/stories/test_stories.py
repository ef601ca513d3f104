import random
from itertools import pairwise

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from entityscope.engine.errors import InputError
from entityscope.engine.files import CHECKPOINTS
from entityscope.engine.models.intervention import Intervention
from entityscope.engine.stories.batches import encode_stories, predict, redeal
from entityscope.engine.stories.generator import PEOPLE, PLACES, generate
from entityscope.engine.stories.model import load_story_model
from entityscope.engine.stories.network import KEYS, StoryConfig, StoryNet
from entityscope.engine.stories.results import compute_results, recorded, recorded_mistakes
from entityscope.engine.stories.story import parse_stories, read_stories
from entityscope.engine.stories.tasks import task, tasks
from entityscope.engine.stories.training import settings, train_task
from support import SAVED_AS

NUMBERED = (
    "1 Mary went to the garden.\n2 Where is Mary? \tgarden\t1\n3 John left.\n4 What is "
    "it?\tapple,milk\t3 1\n1 John ran.\n2 Who?\tJohn\t1\n"
)
PLAIN = "Mary went to the garden. Where is Mary? garden\nJohn left.\nWhat is it? apple, milk\n\nJohn ran.\nWho? John"


def outline(stories):
    return [
        ([s.text for s in story.sentences], [(q.text, q.after, q.answer) for q in story.questions]) for story in stories
    ]


@given(
    st.sampled_from([NUMBERED, PLAIN, f"My stories\n\n{NUMBERED}", NUMBERED.replace("\t", "  ")]),
    st.sampled_from(list(SAVED_AS)),
)
def test_numbered_and_plain_stories_read_alike(tmp_path, text, saved):
    (path := tmp_path / "story.txt").write_bytes(SAVED_AS[saved](text))
    assert outline(read_stories(path)) == [
        (
            ["Mary went to the garden.", "John left."],
            [("Where is Mary?", 1, "garden"), ("What is it?", 2, "apple,milk")],
        ),
        (["John ran."], [("Who?", 1, "John")]),
    ]


@given(st.text("12 a.?\t\n,", max_size=30))
def test_any_text_reads_or_is_refused_plainly(text):
    try:
        assert all(story.sentences for story in parse_stories(text))
    except InputError as error:
        assert str(error).startswith(("line ", "there is no story"))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1 A b.\n3 C d.", "line 2: it should begin with 2"),
        ("1 A b.\n\nC d.", "line 3: it should begin with 2"),
        ("1 A b.\n2 Where is A\tb\t1", "line 2: a tab"),
        ("Where is A?", "line 1: the question comes before"),
        ("1 A b.\n2", "line 2: a sentence has no words"),
        pytest.param("A b.\n" * 1001, "limit of 1,000", id="long"),
    ],
)
def test_a_malformed_line_is_reported_by_its_number(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_stories(text)


def test_an_unknown_word_is_named():
    with pytest.raises(InputError, match=r"line 2: .*lacks 'flew', 'moon'"):
        load_story_model(1).answer(parse_stories("Mary went to the garden.\nJohn flew to the moon.\nWhere is John?"))


@pytest.mark.parametrize("keys", KEYS)
@torch.inference_mode()
def test_the_network_equals_henaffs_equations(keys):
    torch.manual_seed(0)
    story = parse_stories(PLAIN)[0]
    words = sorted({word for part in (*story.sentences, *story.questions) for word in part.words})
    net = StoryNet(StoryConfig(keys, 8, 3, mask_noise=1, slope=0.3), words, ["garden", "x"], ["mary", "john"])

    def encode(sentence, mask):
        return sum(f * net.embedding.weight[net.index[word]] for f, word in zip(mask, sentence.words, strict=False))

    def phi(x, slope):
        return torch.where(x > 0, x, slope * x)

    w = (
        torch.stack([net.embedding.weight[net.index[name]] for name in ("mary", "john")])
        if keys == "tied"
        else net.free_keys
    )
    h, expected = list(w), []
    for sentence, question in zip(story.sentences, story.questions, strict=True):
        s, q = encode(sentence, net.story_mask), encode(question, net.question_mask)
        for j in range(len(h)):
            new = h[j] + torch.sigmoid(s @ h[j] + s @ w[j] + net.gate_bias[j]) * phi(
                net.U(h[j]) + net.V(w[j]) + net.W(s), net.write_slope
            )
            h[j] = new / new.norm()
        expected.append(net.R(phi(q + net.H((torch.stack(h) @ q).softmax(0) @ torch.stack(h)), net.read_slope)))
    torch.testing.assert_close(predict(net, encode_stories(net, [story]))[0], torch.stack(expected))
    assert keys == "tied" or net.free_keys.requires_grad == (keys == "learned")


@pytest.mark.parametrize("number", [1, 6])
def test_slots_are_read_in_words_and_a_wipe_or_a_freeze_empties_them(number):
    model, story = load_story_model(number), parse_stories(task(1).sample)[0]
    question = parse_stories(model.task.sample)[0].questions[0]
    held = dict(zip(model.network.slots, model.trace(story, question).readings[-1], strict=True))
    assert held == {"Mary": "bedroom", "John": "bathroom", "Sandra": "garden", "Daniel": "hallway"}
    assert model.trace(story, question, Intervention(wipe=("Mary", 6))).readings[-1][:2] == ["", "bathroom"]
    assert not any(model.trace(story, question, Intervention(freeze_memory=True)).readings[-1])


@pytest.mark.parametrize("number", tasks())
def test_each_task_runs_on_our_own_story(number):
    model = load_story_model(number)
    (story,) = parse_stories(model.task.sample)
    assert model.card["weights_sha256"] == recorded()[str(number)]["shipped"]["weights"]
    last = story.questions[-1]
    assert model.trace(story, last).replies[last.after - 1][0] == model.answer([story])[-1]
    if recorded_mistakes(number, "shipped").mean() <= 0.05:
        assert not any(model.mistakes([story]))


def test_shuffled_words_keep_their_answers():
    model = load_story_model(1)
    encoded = encode_stories(model.network, parse_stories(task(1).sample) * 20)
    scores, rows = predict(
        model.network, redeal(model.network, encoded, [" ".join(PEOPLE).lower(), " ".join(PLACES)], 0)
    )
    assert scores.argmax(dim=1).tolist() == rows.tolist()
    assert len(set(rows[::3].tolist())) > 3


def test_generated_answers_follow_from_their_stories():
    for story in (generate(random.Random(seed), 30) for seed in range(30)):
        for question in story.questions:
            thing, where, holder, trail = question.words[3], {}, None, []
            for person, verb, *rest in (sentence.words for sentence in story.sentences[: question.after]):
                if "to" in rest:
                    where[person] = rest[-1]
                elif thing in rest:
                    holder = person if verb in ("got", "took", "grabbed", "picked") else None
                if holder in where and trail[-1:] != [where[holder]]:
                    trail.append(where[holder])
            assert question.answer == [a for a, b in pairwise(trail) if b == question.words[-1]][-1]


def test_training_learns_from_the_training_file_alone(tmp_path):
    chance, lines = random.Random(0), []
    for _ in range(300):
        moves = list(zip(chance.sample(PEOPLE, 2), chance.sample(PLACES, 2), strict=True))
        lines += [f"{n} {who} went to the {place}." for n, (who, place) in enumerate(moves, start=1)]
        lines += [f"{n} Where is {who}?\t{place}\t1" for n, (who, place) in enumerate(moves, start=3)]
    (tmp_path / "qa1_made-up_train.txt").write_text("\n".join(lines))
    train_task(task(1), tmp_path, tmp_path / "model", *settings(task(1), runs=1, epochs=40), device="cpu")
    assert np.mean(load_story_model(1, tmp_path / "model").mistakes(parse_stories("\n".join(lines)))) < 0.05
    with pytest.raises(InputError, match="unpack the public tasks_1-20_v1-2 archive"):
        task(1).load("test", tmp_path)


def test_the_recorded_errors_meet_their_targets():
    errors = {number: 100 * recorded_mistakes(number, "shipped").mean() for number in tasks()}
    assert max(errors[number] for number in (1, 4, 5, 6, 7)) <= 1
    assert errors[2] <= 2
    assert sum(error <= 5 for error in errors.values()) >= 17
    assert sum(path.stat().st_size for path in (CHECKPOINTS / "stories").rglob("*")) <= 8_000_000


@pytest.mark.slow
def test_the_recorded_results_equal_a_fresh_run(data):
    if not (data / "babi").exists():
        pytest.skip("the data folder lacks the bAbI files")
    for number, runs in compute_results(data, "cpu").items():
        for name, run in runs.items():
            kept = recorded()[number][name]
            assert run["weights"] == kept["weights"]
            assert (int(run["wrong"], 16) ^ int(kept["wrong"], 16)).bit_count() <= 2


@pytest.mark.gpu
def test_the_gpu_gives_the_cpus_answers():
    stories = parse_stories(task(2).sample)
    assert load_story_model(2, device="cuda").answer(stories) == load_story_model(2, device="cpu").answer(stories)
