"""How a model describes itself to a student: a diagram, and the equations of one step."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Part:
    id: str
    """The name of the score's term or the player's series that it makes, where there is one."""
    label: str
    note: str


Diagram = tuple[tuple[Part, ...], ...]
"""Stages from input to output, each a stack of parts."""


@dataclass(frozen=True)
class Equation:
    part: str
    symbols: str
    numbers: str
    """With the names of the player's series in braces."""


WORDS = Part("words", "word", "Each word as a vector.")
LSTM = Part("hidden", "LSTM ⇄", "Reads the scene both ways. Its state at a token is the hidden layer, h.")
QUERY = Part("query", "query", "The query layer, q: what the model is looking for at this token.")
ANSWER = Part("answer", "answer", "The character with the highest score.")
PAPER_ENCODER: Diagram = (
    (WORDS, Part("speaker", "speaker", "The speaker's row of the entity matrix, Wₑ.")),
    (LSTM,),
)
KEY = Part("key", "key", "The cosine between the query and a character's fixed vector.")
