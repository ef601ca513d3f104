"""Where the class and the models went wrong, in words for the teacher."""

from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import mean, median

from entityscope.app.homework.answers_file import one_line
from entityscope.app.homework.marking import UNANSWERED, UNREADABLE, MarkableTask, Student
from entityscope.app.homework.questions import ChoiceQuestion, LinkQuestion, Mark, NumberQuestion, WriteQuestion
from entityscope.app.state.shared import library
from entityscope.engine.analysis.mentions import verdicts
from entityscope.engine.dialogue.scene import Mention, Scene

MOST_LISTED = 5
WORDS_AROUND = 4


def summary(students: Sequence[Student], tasks: Sequence[MarkableTask]) -> str:
    totals = [sum(student.points) for student in students]
    most = max(student.out_of for student in students)
    lines = [
        f"Students marked: {len(students)}. Out of {most}, the median is "
        f"{median(totals):.1f}, the lowest {min(totals):.1f} and the highest {max(totals):.1f}."
    ]
    if earlier := sum(len(student.marks) < len(tasks) for student in students):
        lines.append(f"Answers to an earlier edition, with fewer tasks and so fewer points: {earlier}.")
    for place, task in enumerate(tasks):
        marks = [student.marks[place] for student in students if place < len(student.marks)]
        if not marks:
            continue
        share = mean(mark.share for mark in marks)
        lines += ["", one_line(f"Task {task.number}, {task.title}: the class has {share:.0%} of the points")]
        lines += [f"  {one_line(line)}" for line in _about(task, marks)]
    return "\n".join(lines)


def _about(task: MarkableTask, marks: Sequence[Mark]) -> Iterator[str]:
    answered = [mark for mark in marks if mark not in (UNANSWERED, UNREADABLE)]
    match task.question:
        case LinkQuestion() as link:
            yield from _about_links(link, answered)
        case WriteQuestion() as write:
            yield from _about_scenes(write, answered)
        case ChoiceQuestion(key=int(key)) as choose:
            yield from _about_short_answers(choose.label(key), answered)
        case NumberQuestion() as number:
            yield from _about_short_answers(number.label, answered)
    for kind, words in ((UNANSWERED, "Not answered"), (UNREADABLE, "Could not be read")):
        if kind in marks:
            yield f"{words}: {marks.count(kind)}"


def _about_short_answers(key: str, marks: Sequence[Mark]) -> Iterator[str]:
    yield f"Right, from {sum(bool(mark.share) for mark in marks)}: {key}"
    for said, count in Counter(mark.said for mark in marks if not mark.share).most_common(MOST_LISTED):
        yield f"Wrong, from {count}: {said}"


def _about_links(link: LinkQuestion, marks: Sequence[Mark]) -> Iterator[str]:
    scene, total = link.scene, len(link.asked)
    missed = _missed_by_models(link)
    scores = ", ".join(f"{label} {total - len(mentions)}" for label, mentions in missed.items())
    average = f"the students who answered {total * mean(mark.share for mark in marks):.1f}, " if marks else ""
    yield f"Right, of {total} mentions: {average}{scores}"

    mistakes = {
        mention: Counter(mark.links[place] or "nobody" for mark in marks if mark.links[place] != mention.answer)
        for place, mention in enumerate(link.asked)
    }
    failing = {mention: [label for label in missed if mention in missed[label]] for mention in link.asked}
    hard_for_class = sorted(link.asked, key=lambda mention: -mistakes[mention].total())[:MOST_LISTED]
    hard_for_models = sorted(link.asked, key=lambda mention: -len(failing[mention]))[:2]
    for mention in dict.fromkeys([*hard_for_class, *hard_for_models]):
        wrong = mistakes[mention]
        if wrong or failing[mention]:
            mostly = f" (most often {wrong.most_common(1)[0][0]})" if wrong else ""
            by_models = ", ".join(failing[mention]) or "no model"
            by_whom = f"{wrong.total()} of {len(marks)} students{mostly}, and by {by_models}"
            yield f"“{_in_context(scene, mention)}” is {mention.answer}: missed by {by_whom}"


def _missed_by_models(link: LinkQuestion) -> dict[str, set[Mention]]:
    """Each model is run now, on the whole scene."""
    missed = {}
    for model in library.models().items.values():
        if model.accepts(link.scene):
            pairs = zip(link.scene.mentions, verdicts(library.trace(model.name, link.scene)), strict=True)
            missed[model.label] = {mention for mention, is_right in pairs if mention in link.asked and not is_right}
    return missed


def _in_context(scene: Scene, mention: Mention) -> str:
    turn = scene.turn_of[mention.head]
    start = max(mention.start - WORDS_AROUND, min(scene.turn_starts[turn], mention.start))
    end = min(mention.end + WORDS_AROUND, scene.turn_starts[turn + 1])
    before, after = scene.text(Mention(start, mention.start)), scene.text(Mention(mention.end, end))
    return f"{before} [{scene.text(mention)}] {after}".strip()


def _about_scenes(write: WriteQuestion, marks: Sequence[Mark]) -> Iterator[str]:
    yield f"Scenes that beat {write.label}: {sum(bool(mark.share) for mark in marks)} of {len(marks)}"
    missed = Counter(each.words.lower() for mark in marks for each in mark.judgements if each.model_is_right is False)
    if missed:
        words = ", ".join(f"“{words}” ({count})" for words, count in missed.most_common(MOST_LISTED))
        yield f"It went wrong on {words}"
        yield "Whom a mention means is the student's word: read the scenes in the spreadsheet."
