"""The figures in a lesson's text, which stand in braces and come from the engine."""

from entityscope.app.lesson.file import FACT, LessonStep, ViewLine
from entityscope.app.lesson.names import look_up, model_named, scene_of
from entityscope.app.payloads.look import short_name
from entityscope.app.state.shared import library
from entityscope.engine.analysis.geometry.layers import stored_layers
from entityscope.engine.analysis.mentions import verdicts
from entityscope.engine.errors import InputError
from entityscope.engine.models.intervention import Intervention
from entityscope.engine.studies.findings.finding import FAILS, HOLDS
from entityscope.engine.studies.findings.report import shipped_findings

VERDICTS = {HOLDS: "holds", FAILS: "does not hold"}
"""As the end of "The claim ...". Any other verdict is too close to call."""


def fill(text: str, step: LessonStep) -> str:
    """Braces that hold no fact stay as they are."""
    return FACT.sub(lambda match: tell(match[1], step) or match[0], text)


def require(fact: str, step: LessonStep) -> None:
    if tell(fact, step) is None:
        raise InputError(f"{{{fact[:60]}}} is no figure that the engine gives, and will be shown as it is typed")


def tell(fact: str, step: LessonStep) -> str | None:
    if fact.count("|") == 2:
        name, system, group = map(str.strip, fact.split("|"))
        value = look_up("figure", f"{system}: {group}", look_up("finding", name, shipped_findings())["ours"])
        return f"{value:.2f}" if 0 < abs(value) < 1 else f"{value:.1f}"
    match fact.lower().split():
        case ["mentions"]:
            return str(len(scene_of(step.subject).mentions))
        case ["says" | "right" | "changed" as what, model]:
            return _about_answers(what, model, step.subject)
        case ["verdict", name]:
            return VERDICTS.get(look_up("finding", name, shipped_findings())["verdict"], "is too close to call")
        case ["same", "word" | "person" as kind, "before" | "after" as stage, "first" | "last" as end]:
            step_shown = stored_layers()["stages"][stage][0 if end == "first" else -1]
            return f"{step_shown['shares'][kind]:.0f}"
    return None


def _about_answers(what: str, name: str, view: ViewLine) -> str:
    model, scene = model_named(name), scene_of(view)
    trace = library.trace(model.name, scene)
    if what == "right":
        return str(verdicts(trace).count(True))
    if what == "changed":
        frozen = library.trace(model.name, scene, Intervention(freeze_memory=True))
        return str(sum(one != other for one, other in zip(trace.predictions, frozen.predictions, strict=True)))
    given = view.options.get("token", "")
    token = int(given) if given.isdecimal() else len(scene.tokens) - 1 if given == "last" else None
    if token is None or token not in scene.heads:
        raise InputError(f"{{says {name}}} needs a view whose token is the last word of a mention")
    return short_name(trace.predictions[scene.heads.index(token)], scene.cast)
