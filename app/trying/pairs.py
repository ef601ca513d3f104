"""Texts to start from. A pair's halves differ in a word or two, and whether Reader gets them is worked out."""

from dataclasses import dataclass

from entityscope.engine.models.trace import Trace

OPENING = "Anna gave Tom her umbrella, because he had lost his coat."


@dataclass(frozen=True)
class Pair:
    title: str
    text: str
    """With a blank, `{}`."""
    fillers: tuple[str, str]
    asked: tuple[str, str]
    """In each half, the mention in question: the last with these words."""
    meant: tuple[str, str]
    """As a person reads it."""

    @property
    def halves(self) -> tuple[str, str]:
        return self.text.format(self.fillers[0]), self.text.format(self.fillers[1])

    def verdict(self, traces: tuple[Trace, Trace]) -> tuple[bool, str]:
        """Whether Reader gets both halves right, and a sentence that says so."""
        first, second = (_answer(trace, words) for trace, words in zip(traces, self.asked, strict=True))
        wanted = f"{self.meant[0]}, and then {self.meant[1]}"
        if (first, second) == self.meant:
            return True, f"Reader gets both halves right: {wanted}."
        if first == second:
            return False, f"Reader fails this pair. It answers {first} in both halves, where a person reads {wanted}."
        return False, f"Reader fails this pair. It answers {first}, and then {second}, where a person reads {wanted}."


def _answer(trace: Trace, words: str) -> str:
    answers = zip(trace.scene.mentions, trace.predictions, strict=True)
    return {trace.scene.text(mention): name for mention, name in answers}.get(words, "nobody")


PAIRS = {
    "gender": Pair(
        "He or she",
        "Emma met David at the station, and {} paid for the taxi.",
        ("he", "she"),
        ("he", "she"),
        ("David", "Emma"),
    ),
    "winograd": Pair(
        "A Winograd pair",
        "Paul could not lift Mark, because he was too {}.",
        ("weak", "heavy"),
        ("he", "he"),
        ("Paul", "Mark"),
    ),
    "called": Pair(
        "Who is “you”?",
        "Ana: The oven is on.\nBen: I can smell smoke.\nCarl: {}, you should open a window.",
        ("Ana", "Ben"),
        ("you", "you"),
        ("Ana", "Ben"),
    ),
    "quoted": Pair(
        "Who is “I”?",
        "Alice and Tom stood at the gate. “I have lost the key,” said {}.",
        ("Alice", "Tom"),
        ("I", "I"),
        ("Alice", "Tom"),
    ),
    "because": Pair(
        "Who was cold?",
        "Mia gave Zoe a coat, because she {}.",
        ("was cold", "had two"),
        ("she", "she"),
        ("Zoe", "Mia"),
    ),
}
