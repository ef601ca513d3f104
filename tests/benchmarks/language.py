"""How long GPT-2 takes to answer for a changed head, on one thread: `python -m benchmarks.language`, from `tests/`."""

import statistics
import time

import torch

from entityscope.engine import api
from entityscope.engine.analysis.language import SentenceStudy
from entityscope.engine.models.language.sentences import ProbeSentence
from entityscope.engine.studies.language.shown import EXAMPLES


def seconds(work, *arguments):
    """Of the processor, so that other programs do not count."""
    start = time.process_time()
    work(*arguments)
    return time.process_time() - start


if __name__ == "__main__":
    torch.set_num_threads(1)
    model, sentence = api.load_model("gpt2", device="cpu"), ProbeSentence.parse(EXAMPLES["station"])
    study = SentenceStudy(model, sentence)
    plain = statistics.median(seconds(SentenceStudy, model, sentence) for _ in range(3))
    timed = {
        "the first head, off and patched": seconds(study.changed, [[(9, 9)]]),
        "a later head": statistics.median(seconds(study.changed, [[(8, head)]]) for head in range(5)),
        "the heads at random": seconds(study.changed_at_random, 1),
    }
    print(f"reading the sentence: {plain:.2f} s")
    for what, taken in timed.items():
        print(f"{what}: {taken:.2f} s, or {taken / plain:.1f} readings")
