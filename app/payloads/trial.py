"""What a model made of a student's scene, for the student who tries it."""

from collections.abc import Iterable
from typing import Any

from entityscope.app.homework.judging import Judgement


def trial_data(judgements: Iterable[Judgement]) -> dict[str, Any]:
    return {"judgements": list(map(_judgement_data, judgements))}


def _judgement_data(judgement: Judgement) -> dict[str, Any]:
    shown = {"words": judgement.words, "meant": judgement.meant, "predicted": judgement.predicted}
    return shown | {"isRight": judgement.model_is_right, "doubt": judgement.doubt}
