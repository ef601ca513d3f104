"""Reader's settings, as a checkpoint's card holds them."""

from dataclasses import dataclass


@dataclass(frozen=True)
class ReaderConfig:
    mention_dim: int = 160
    width: int = 96
    dropout: float = 0.15
    memory: bool = True
    """Without it, this is the twin, which only points at speakers, characters and earlier mentions."""
    slots: int = 128
    """How many people it keeps at once, beside those who speak in the scene or belong to its cast."""
    reach: int = 128
    """How many mentions back a link can point."""
    guided: bool = True
    """Whether it follows a text from scene to scene, guided by the text's names and quotation marks."""
    newcomer_bias: float = 0.0
    """Added to a new slot's score where there is no cast, since one wrong merge spreads; fitted on held-out scenes."""
    temperature: float = 1.0
    """Divides the scores for the probabilities that are shown; fitted on held-out scenes."""
