"""How far does a model get with no notion of an entity? The paper's baseline (Eq. 5)."""

from collections.abc import Sequence

from torch import Tensor, nn

from entityscope.engine.dialogue.cast import Cast
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.models.aina.encoder import PaperConfig
from entityscope.engine.models.aina.paper import Answers, PaperNetwork, at_mentions
from entityscope.engine.models.anatomy import ANSWER, PAPER_ENCODER, Part
from entityscope.engine.models.intervention import Intervention
from entityscope.engine.models.storage.vectors import WordVectors


class BiLSTM(PaperNetwork):
    label = "BiLSTM"
    summary = "The paper's baseline: an LSTM reads words and speakers, and one linear layer picks a character."
    score_name = "logit"
    diagram = (
        *PAPER_ENCODER,
        (Part("gate", "linear", "One row of weights for each character."),),
        (ANSWER,),
    )

    def __init__(
        self, config: PaperConfig, vocabulary: Sequence[str], frozen: WordVectors, own_cast: Cast | None = None
    ) -> None:
        super().__init__(config, vocabulary, frozen, own_cast)
        self.output = nn.Linear(config.hidden_dim, len(self.entities))

    def answer(self, hidden: Tensor, scenes: Sequence[Scene], intervention: Intervention) -> Answers:
        return Answers(scores=self.output(at_mentions(hidden, scenes)))  # Eq. 5  (mention, entity)
