"""The tap against a literal reference: the same weights with plain attention, and a hook on each output projection."""

import json
import shutil
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import torch

import tiny_language
from entityscope.engine.errors import InputError
from entityscope.engine.models.language.heads import head_mask, parse_heads, random_masks
from entityscope.engine.models.language.sentences import MEN, OFF, PATCHED, WOMEN, ProbeSentence, SentenceSet
from entityscope.engine.models.language.transformer import Tap, Transformer

SENTENCES = ["Anna and Tom went out. Tom gave the key to", "John and Mary went out. John gave the key to"]
every_kind = pytest.mark.parametrize("kind", tiny_language.KINDS)


class Reference:
    def __init__(self, kind):
        from transformers import AutoModelForCausalLM

        self.model = tiny_language.transformer(kind)
        self.network = AutoModelForCausalLM.from_pretrained(tiny_language.folder(kind), attn_implementation="eager")
        modules = self.network.named_modules()
        self.projections = [module for name, module in modules if name.endswith(("attn.c_proj", "attn.o_proj"))]

    def ids(self, sentence):
        return torch.tensor([[0, *self.model.pieces(" " + sentence.text)[0]]])

    @torch.no_grad()
    def run(self, sentence, edit=lambda layer, heads: None):
        """The two names' logits, and what the heads gave, (layer, piece, head, dim)."""
        given = []

        def hook(module, inputs):
            heads = inputs[0].clone().view(-1, 4, 8)
            edit(len(given), heads)
            given.append(heads)
            return heads.view(inputs[0].shape)

        handles = [projection.register_forward_pre_hook(hook) for projection in self.projections]
        logits = self.network(self.ids(sentence)).logits[0, -1]
        for handle in handles:
            handle.remove()
        return logits[[self.model.pieces(f" {name}")[0][0] for name in sentence.names]].numpy(), torch.stack(given)

    def means(self, sentence):
        return torch.stack([self.run(like)[1] for like in sentence.like(WOMEN + MEN)]).mean(dim=0)


@every_kind
def test_it_gives_the_models_own_attention_and_logits(kind):
    reference = Reference(kind)
    ids = reference.ids(ProbeSentence.parse(SENTENCES[0]))
    plain, tap = reference.network(ids, output_attentions=True), Tap(rows=[3, -1])
    torch.testing.assert_close(reference.model.next_logits(ids, tap), plain.logits[:, -1])
    torch.testing.assert_close(torch.cat(tap.attention), torch.cat(plain.attentions)[:, :, [3, -1]])
    torch.testing.assert_close(reference.model.logits_by_layer(ids[0].tolist())[-1], plain.logits[0, -1])


@every_kind
def test_the_lens_reads_a_layer_as_a_model_cut_off_there_would(kind):
    reference = Reference(kind)
    ids, base = reference.ids(ProbeSentence.parse(SENTENCES[0])), reference.network.base_model
    del (base.h if kind == "gpt2" else base.layers)[1:]
    cut_off = reference.network(ids, use_cache=False).logits[0, -1]
    torch.testing.assert_close(reference.model.logits_by_layer(ids[0].tolist())[1], cut_off)


@every_kind
@pytest.mark.parametrize("change", [OFF, PATCHED])
def test_changing_heads_equals_a_whole_pass_with_hooks(kind, change):
    reference, sentences = Reference(kind), [ProbeSentence.parse(text) for text in SENTENCES]
    experiment = SentenceSet(reference.model, sentences)
    masks = random_masks((3, 2), 4, (3, 4), np.random.default_rng(0))
    found, giver = experiment.changed(change, masks).logits, experiment.giver
    assert reference.model.spelling(int(experiment.ids[0, giver])) == " Tom"
    for trial, place in np.ndindex(3, 2):
        sentence, mask = sentences[place], masks[trial, place]
        source = reference.means(sentence) if change == OFF else reference.run(sentence.swapped)[1]

        def edit(layer, heads, source=source, mask=mask):
            heads[giver:, mask[layer]] = source[layer, giver:, mask[layer]]

        assert found[trial, place] == pytest.approx(reference.run(sentence, edit)[0], abs=1e-4)
    assert not np.allclose(found[0], experiment.untouched.logits, atol=1e-2)


@every_kind
def test_a_direct_effect_holds_every_other_head_as_it_was(kind):
    reference, sentences = Reference(kind), [ProbeSentence.parse(text) for text in SENTENCES]
    found = SentenceSet(reference.model, sentences).off_directly().logits
    for changed_layer, head, place in [(0, 1, 0), (1, 3, 1), (2, 0, 1)]:
        held = reference.run(sentences[place])[1]
        held[changed_layer, -1, head] = reference.means(sentences[place])[changed_layer, -1, head]
        expected, _ = reference.run(sentences[place], lambda layer, heads, held=held: heads.copy_(held[layer]))
        assert found[changed_layer, head, place] == pytest.approx(expected, abs=1e-4)


def test_visitors_who_share_a_model_do_not_get_each_others_changes():
    experiment = SentenceSet(tiny_language.transformer(), [ProbeSentence.parse(SENTENCES[0])])

    def with_head(head):
        return experiment.changed(OFF, head_mask([head], (3, 4))[None, None]).logits

    heads = list(np.ndindex(3, 4)) * 3
    with ThreadPoolExecutor(6) as pool:
        np.testing.assert_allclose(list(pool.map(with_head, heads)), list(map(with_head, heads)), atol=1e-5)


def test_pickled_weights_and_a_models_own_code_are_never_loaded(tmp_path):
    pickled = shutil.copytree(tiny_language.folder("gpt2"), tmp_path / "pickled")
    (pickled / "model.safetensors").unlink()
    torch.save(tiny_language.transformer().network.state_dict(), pickled / "pytorch_model.bin")
    coded = shutil.copytree(tiny_language.folder("gpt2"), tmp_path / "coded")
    (coded / "own.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    classes = {"AutoConfig": "own.Config", "AutoModelForCausalLM": "own.Model"}
    (coded / "config.json").write_text(json.dumps({"model_type": "own", "auto_map": classes}))
    for folder, cause in ((pickled, "safetensors"), (coded, "custom code")):
        with pytest.raises(InputError, match=cause):
            Transformer.load(folder, folder.name)
    assert not (tmp_path / "ran").exists()


def test_a_model_that_sees_ahead_is_refused():
    with pytest.raises(InputError, match="causal"):
        Transformer.load(tiny_language.folder("bert"), "bert")


def test_text_that_spells_the_start_piece_stays_text():
    assert 0 not in tiny_language.transformer().pieces("Ana said <end> twice")[0]


def test_heads_are_read_as_people_write_them():
    assert parse_heads(" 9.9, 9.6 and 10.0;9.9") == ((9, 9), (9, 6), (10, 0))
    with pytest.raises(InputError, match="'9' is not a head"):
        parse_heads("9")
    with pytest.raises(InputError, match=r"no head 3\.0; the last is 2\.3"):
        head_mask([(3, 0)], (3, 4))


@pytest.mark.parametrize(
    ("typed", "giver", "swapped"),
    [
        ("Ana and Bo went out.  Bo gave the key to ...", "Bo", "Ana and Bo went out. Ana gave the key to"),
        ("When Ana and Bo met, she waved to ___", "she", "When Ana and Bo met, he waved to"),
        ("Cold and wet, Bo and Bob left. Bo spoke to", "Bo", "Cold and wet, Bo and Bob left. Bob spoke to"),
    ],
)
def test_a_typed_sentence_has_its_giver_swapped(typed, giver, swapped):
    sentence = ProbeSentence.parse(typed)
    assert (sentence.giver, sentence.swapped.text) == (giver, swapped)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("ana and bo went out", "name two people"),
        ("Anna and Tom went to", "mention one of the two again"),
        ("Anna and Tom left. Tom gave the key to Anna.", "stop just before"),
        ("Anna and Tom left. " * 20, "the limit is 300"),
        ("Ngozi and Tom left. Tom gave it to", "reads “Ngozi” as . pieces"),
        ("Anna and Tom left. Tom " + "gave and " * 12, "the limit is 16"),
    ],
)
def test_a_sentence_that_cannot_be_used_is_told_why(typed, cause):
    with pytest.raises(InputError, match=cause):
        SentenceSet(tiny_language.transformer(), [ProbeSentence.parse(typed)])
