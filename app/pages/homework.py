"""A lesson that sets tasks."""

from entityscope.app.pages.blocks import Blocks, PageLink, Title, Words
from entityscope.app.pages.parts.lessons import offered_lessons
from entityscope.app.pages.parts.teaching import teach
from entityscope.app.pages.visit import Visit


def draw(visit: Visit) -> Blocks:
    if with_tasks := [lesson for lesson in offered_lessons(visit) if lesson.tasks]:
        yield from teach(visit, "homework", with_tasks)
    else:
        yield Title("Homework")
        yield Words("No homework has been set here.", "info")
        yield PageLink("Go to the lesson", "lesson")
