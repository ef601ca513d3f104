"""The prompted language model, with tiny random ones in its place."""

from dataclasses import replace

import pytest
import torch

from entityscope.engine.errors import InputError
from entityscope.engine.studies import prompting
from support import scene_of

SCENE = scene_of("Ross: My mom*=Judy met Tomasz*=Tomasz .", "Joey: Did she*=Judy like him*=Tomasz , or her*=Janice ?")
TRAINING = [replace(scene_of("Ross: mom*=Judy"), number=1)]


@pytest.fixture(scope="module", params=["causal", "chat", "seq2seq"])
def tiny_model(request, tmp_path_factory):
    from tokenizers import Tokenizer, models, pre_tokenizers
    from transformers import GPT2Config, GPT2LMHeadModel, PreTrainedTokenizerFast, T5Config, T5ForConditionalGeneration

    words = "[END] [UNK] Ross Joey mom Tomasz Geller".split()
    pieces = Tokenizer(models.WordLevel({word: index for index, word in enumerate(words)}, "[UNK]"))
    pieces.pre_tokenizer = pre_tokenizers.Whitespace()
    template = "{{ messages[0].content }} [END]" if request.param == "chat" else None
    torch.manual_seed(0)
    ids = {"vocab_size": len(words), "eos_token_id": 0, "pad_token_id": 0}
    if request.param == "seq2seq":
        config = T5Config(d_model=8, d_kv=4, d_ff=8, num_layers=1, num_heads=1, decoder_start_token_id=0, **ids)
        network = T5ForConditionalGeneration(config)
    else:
        network = GPT2LMHeadModel(GPT2Config(n_embd=8, n_layer=1, n_head=1, n_positions=256, bos_token_id=0, **ids))
    folder = tmp_path_factory.mktemp(request.param)
    network.save_pretrained(folder)
    PreTrainedTokenizerFast(tokenizer_object=pieces, eos_token="[END]", chat_template=template).save_pretrained(folder)
    return str(folder)


def test_the_choices_are_the_scenes_people_less_the_speaker():
    asked = list(prompting.questions([SCENE], TRAINING))
    assert [question.choices for question in asked] == [
        {"Ross": "Ross Geller", "mom": "Judy Geller", "Tomasz": "Tomasz"}
    ] * 3
    assert [question.chance for question in asked] == [1 / 3, 1 / 3, 0]
    assert "like *him*, or her" in asked[1].text("options")


@pytest.mark.parametrize("counted", [False, True])
def test_no_answer_leaks_into_a_question(counted):
    def texts(scene):
        asked = prompting.questions([scene], [*TRAINING, scene] if counted else TRAINING)
        return [(question.text("options"), question.choices) for question in asked]

    relabelled = tuple(replace(mention, gold=("Ben",)) for mention in SCENE.mentions)
    assert texts(replace(SCENE, mentions=relabelled)) == texts(SCENE)


def test_the_answer_is_the_choice_whose_first_word_is_likeliest(tiny_model):
    model, choices = prompting.LanguageModel(tiny_model, torch.device("cpu")), ["Ross Geller", "mom", "Tomasz"]
    ids = torch.tensor([model._encode("Joey mom")])
    logits = model.network(ids) if model.causal else model.network(ids, decoder_input_ids=torch.tensor([[0]]))
    while choices:
        best = max(choices, key=lambda choice: logits.logits[0, -1, model.tokenizer.encode(choice)[0]])
        assert model.choose("Joey mom", choices) == best
        choices.remove(best)


def test_a_run_is_scored_on_the_third_person(tiny_model, monkeypatch, tmp_path):
    monkeypatch.setattr(prompting, "load_split", lambda split, data: TRAINING if split == "train" else [SCENE])
    run = prompting.prompt_model(tiny_model, tmp_path, device="cpu")
    gold = {SCENE.mention_id(mention): mention.answer for mention in SCENE.mentions[2:]}
    assert run["predictions"].keys() == gold.keys()
    assert run["accuracy"] == round(100 * len(gold.items() & run["predictions"].items()) / 3, 2)
    assert run["answerable"] == list(gold)[:2]


def test_a_question_longer_than_the_model_reads_is_refused(tiny_model):
    model = prompting.LanguageModel(tiny_model, torch.device("cpu"))
    model.network.config.max_position_embeddings = 20
    with pytest.raises(InputError, match="reads at most 20 tokens"):
        model.choose("Ross " * 30, ["mom"])


def test_a_folder_that_holds_no_model_is_named(tmp_path):
    with pytest.raises(InputError, match="does not load as a language model"):
        prompting.LanguageModel(str(tmp_path), torch.device("cpu"))
