"""What does a prompted language model make of "he" and "she"? It is asked about each third-person mention in turn.

Its answer is held to a list of people. The list comes from the scene's words and from counts over the training scenes,
which Tracker and Reader have too, and never from the scene's own answers.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from tqdm import tqdm

from entityscope.engine.analysis.scores.scoring import class_of
from entityscope.engine.analysis.scores.statistics import mean
from entityscope.engine.dialogue.cast import SOMEONE_ELSE, Cast
from entityscope.engine.dialogue.corpora.splits import fingerprint, load_split
from entityscope.engine.dialogue.scene import Mention, Scene
from entityscope.engine.dialogue.spacing import as_text
from entityscope.engine.errors import InputError
from entityscope.engine.mentions.names import spoken_name
from entityscope.engine.mentions.words import COMMON, PROPER, THIRD, mention_type
from entityscope.engine.models.characters.lexicon import Lexicon, count_cues, mention_cues
from entityscope.engine.models.devices import pick_device, using
from entityscope.engine.models.network import Json

WORDS_BEFORE, WORDS_AFTER = 200, 40
PROMPTS = {
    "options": '{dialogue}\n\nIn "{line}", who does "{word}" refer to?\nOPTIONS:\n{options}',
    "question": 'Read the dialogue and answer the question.\n\n{dialogue}\n\n{speaker} says "{line}". Who is "{word}"?',
}
DEFAULT_PROMPT = "options"
_LINE_WORDS = 12
"""On either side of the mention, where the question quotes it."""


@dataclass(frozen=True)
class PromptedQuestion:
    scene: Scene
    mention: Mention
    choices: dict[str, str]
    """The words that the scene has for a person, and who that is."""

    def is_right(self, name: str) -> bool:
        """As the cast's scorer has it, and so as for every other system."""
        return class_of(name, self.scene) == class_of(self.mention.answer or "", self.scene)

    @property
    def chance(self) -> float:
        """That a choice at random is right. It is 0 where the right answer is not on the list."""
        return sum(map(self.is_right, self.choices.values())) / len(self.choices)

    def text(self, prompt: str) -> str:
        scene, head = self.scene, self.mention.head
        passage = scene.excerpt(max(head - WORDS_BEFORE, 0), head + 1 + WORDS_AFTER)
        turns = [
            f"{_label(run.speakers, scene)}: {as_text(passage.tokens[run.start : run.end])}" for run in passage.runs
        ]
        run = scene.runs[scene.run_of[head]]
        before = scene.tokens[max(head - _LINE_WORDS, run.start) : head]
        after = scene.tokens[head + 1 : min(head + 1 + _LINE_WORDS, run.end)]
        marked = f"*{scene.tokens[head]}*"
        return PROMPTS[prompt].format(
            dialogue="\n".join(turns),
            speaker=_label(run.speakers, scene),
            line=as_text([*before, marked, *after]),
            word=marked,
            options="\n".join(f"- {words}" for words in self.choices),
        )


def _short(name: str, cast: Cast) -> str:
    first = name.split()[0]
    return first if cast.match(first) == name else name


def _label(speakers: Sequence[str], scene: Scene) -> str:
    return " and ".join(_short(name, scene.cast) for name in speakers)


def people_in(scene: Scene, lexicon: Lexicon) -> dict[str, str]:
    """Whoever speaks or is named, and whoever a common noun such as "mom" mostly meant in training."""
    people = {_short(name, scene.cast): name for name in scene.speakers}
    for mention in scene.mentions:
        words = scene.words(mention)
        if mention_type(words) in (PROPER, COMMON):
            word_cue, said_cue, _ = mention_cues(scene, mention)
            meant = Counter(lexicon[said_cue] or lexicon[word_cue])
            usual = [name for name, count in meant.items() if 2 * count > meant.total()]
            name = spoken_name(words)
            is_full_name = len(words) > 1 and name in scene.cast.ids
            if usual and not is_full_name:
                people.setdefault(as_text(words), usual[0])
            elif name:
                people.setdefault(name, scene.cast.match(name))
    return people


def questions(scenes: Sequence[Scene], training: Sequence[Scene]) -> Iterator[PromptedQuestion]:
    """The speaker is never a choice. A training scene's own answers are left out of the counts."""
    lexicon, training_ids = Lexicon(count_cues(training)), {scene.id for scene in training}
    for scene in scenes:
        people = people_in(scene, lexicon.without(scene) if scene.id in training_ids else lexicon)
        for mention in scene.mentions:
            if mention.answer and mention_type(scene.words(mention)) == THIRD:
                speakers = scene.speakers_at(mention.head)
                choices = {words: name for words, name in people.items() if name not in speakers}
                yield PromptedQuestion(scene, mention, choices or {"someone else": SOMEONE_ELSE})


class LanguageModel:
    """Any causal or sequence-to-sequence model that `transformers` loads, by its name or folder."""

    def __init__(self, name: str, device: torch.device) -> None:
        from transformers import AutoConfig, AutoModelForCausalLM, AutoModelForSeq2SeqLM, AutoTokenizer

        try:
            self.causal = not AutoConfig.from_pretrained(name).is_encoder_decoder
            kind = AutoModelForCausalLM if self.causal else AutoModelForSeq2SeqLM
            self.tokenizer = AutoTokenizer.from_pretrained(name)
            self.network = kind.from_pretrained(name, dtype=torch.float32).to(device).eval()
        except (OSError, ValueError) as error:
            cause = str(error).strip().splitlines()[0]
            raise InputError(f"{name}: this does not load as a language model ({cause})") from error
        if self.tokenizer.eos_token_id is None:
            raise InputError(f"{name}: this model has no end-of-text token, so it cannot end an answer")

    @torch.inference_mode()
    def choose(self, question: str, choices: Sequence[str]) -> str:
        """Greedy decoding, in which only a token that carries on one of the choices is allowed."""
        asked, end = self._encode(question), self.tokenizer.eos_token_id
        spelt = [self.tokenizer.encode(" " * self.causal + choice, add_special_tokens=False) for choice in choices]
        spelt = [[*tokens, end] for tokens in spelt]
        most = getattr(self.network.config, "max_position_embeddings", None)
        if most and len(asked) + max(map(len, spelt)) > most:
            raise InputError(f"{self.network.name_or_path} reads at most {most} tokens; a question has {len(asked)}")
        start = len(asked) if self.causal else 1  # A decoder of its own begins with one start token.

        def allowed(_: int, tokens: torch.Tensor) -> list[int]:
            so_far = tokens[start:].tolist()
            return [choice[len(so_far)] for choice in spelt if choice[: len(so_far)] == so_far]

        ids = torch.tensor([asked], device=self.network.device)
        (tokens,) = self.network.generate(
            ids,
            attention_mask=torch.ones_like(ids),
            do_sample=False,
            num_beams=1,
            max_new_tokens=max(map(len, spelt)),
            prefix_allowed_tokens_fn=allowed,
            eos_token_id=end,
            pad_token_id=end,
            forced_bos_token_id=None,
            min_length=0,
            no_repeat_ngram_size=0,
        )
        return choices[spelt.index(tokens[start:].tolist())]

    def _encode(self, question: str) -> list[int]:
        if not self.causal:
            return list(self.tokenizer.encode(question))
        if not self.tokenizer.chat_template:
            return list(self.tokenizer.encode(f"{question}\nIt is"))
        turn = [{"role": "user", "content": question}]
        chat = self.tokenizer.apply_chat_template(turn, tokenize=False, add_generation_prompt=True)
        return list(self.tokenizer.encode(f"{chat}It is", add_special_tokens=False))


def prompt_model(
    name: str,
    data: Path,
    *,
    split: str = "test",
    prompt: str = DEFAULT_PROMPT,
    limit: int | None = None,
    device: str = "auto",
) -> Json:
    """Its answers by mention id, with their accuracy. A limit takes that many mentions, evenly spread."""
    if prompt not in PROMPTS:
        raise InputError(f"there is no prompt {prompt!r}; choose from {', '.join(PROMPTS)}")
    if limit is not None and limit < 1:
        raise InputError("--limit must be at least 1")
    scenes = load_split(split, data)
    if any(scene.chained for scene in scenes):
        raise InputError(f"the {split} split labels chains and not people, so a chosen name cannot be scored on it")
    asked = list(questions(scenes, load_split("train", data)))
    if not asked:
        raise InputError(f"the {split} split has no third-person mention with an answer")
    if limit is not None and limit < len(asked):
        asked = [asked[index] for index in np.linspace(0, len(asked) - 1, limit).astype(int)]
    place = pick_device(device)
    with using(place):
        model = LanguageModel(name, place)
        said = [
            question.choices[model.choose(question.text(prompt), list(question.choices))]
            for question in tqdm(asked, unit=" mentions", leave=False, disable=None)
        ]
    ids = [question.scene.mention_id(question.mention) for question in asked]
    right = [100 * question.is_right(answer) for question, answer in zip(asked, said, strict=True)]
    accuracy = mean(right, [question.scene.id for question in asked])
    return {
        "key": {"model": name, "data": fingerprint(scenes)},
        "parameters": model.network.num_parameters(),
        "prompt": prompt,
        "mentions": len(asked),
        "accuracy": round(accuracy.value, 2),
        "margin": round(accuracy.margin, 2),
        "chance": round(100 * float(np.mean([question.chance for question in asked])), 2),
        "answerable": [mention for mention, question in zip(ids, asked, strict=True) if question.chance],
        "predictions": dict(zip(ids, said, strict=True)),
    }
