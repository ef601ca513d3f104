"""The whole site, made in memory and only then written."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from tqdm import tqdm

from entityscope.app.homework.questions import linked_scenes
from entityscope.app.hosts.site.draft import Data, SiteFiles
from entityscope.app.hosts.site.findings import findings_data
from entityscope.app.hosts.site.folder import write_site
from entityscope.app.hosts.site.lessons import lesson_data
from entityscope.app.hosts.site.page import page
from entityscope.app.hosts.site.projections import projections_data
from entityscope.app.hosts.site.scenes import home_data, scene_data
from entityscope.app.hosts.site.stories import stories_data
from entityscope.app.hosts.streamlit.panels.lesson import check
from entityscope.app.lesson.file import Lesson, without_key
from entityscope.app.pages import first_screen, wording
from entityscope.app.payloads.look import SPLIT_NAMES
from entityscope.app.payloads.player import WINDOW
from entityscope.app.state.shared import library
from entityscope.engine.dialogue.corpora.own import SPLIT as ADDED
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.errors import InputError

MOST_BYTES = 60_000_000
ROOMY_TOKENS = 3_000
"""The scenes of a larger split are lean: see `scene_data`."""
KEY_IS_PUBLIC = (
    "This site holds the key to {name}. A static site cannot keep a key secret: any student can reveal it or read "
    "it in the files. Use --no-key to leave it out."
)


@dataclass(frozen=True)
class Choices:
    lessons: Sequence[Lesson]
    with_key: bool = True
    with_show: bool = False


def build(out: Path, choices: Choices, tell: Callable[[str], None]) -> int:
    """Returns its size in bytes. A teacher's scenes are those of `SETTINGS.corpus`."""
    if problems := library.models().problems:
        raise InputError(problems[0])
    for lesson in choices.lessons:
        for problem in check(lesson):
            tell(problem)
    lessons = choices.lessons if choices.with_key else list(map(without_key, choices.lessons))
    withheld = frozenset[str]() if choices.with_key else frozenset[str]().union(*map(linked_scenes, lessons))
    draft = SiteFiles(choices.with_show, withheld)
    html = page(draft, _contents(draft, lessons, _scenes(draft), tell))
    write_site(out, html, draft.files)

    for lesson in lessons:
        if any(task.has_key or (task.kind == "link" and choices.with_key) for _, _, task in lesson.tasks):
            tell(KEY_IS_PUBLIC.format(name=lesson.name))
    if withheld:
        tell(f"Left out of Scenes, Memory and Projections, since their answers are key: {', '.join(sorted(withheld))}")
    size = len(html.encode()) + sum(map(len, draft.files.values()))
    if size > MOST_BYTES:
        tell(f"The site is over {MOST_BYTES / 1e6:g} MB, which some hosts refuse.")
    return size


def _scenes(draft: SiteFiles) -> list[Scene]:
    splits = [ADDED, "ours", "anyone", *["test"] * draft.with_show]
    scenes = [scene for split in splits for scene in library.corpus().items.get(split, ())]
    return [scene for scene in scenes if scene.tokens and scene.id not in draft.withheld]


def _lean_splits(scenes: Sequence[Scene]) -> list[str]:
    tokens = Counter(scene.split for scene in scenes for _ in scene.tokens)
    return [split for split, count in tokens.items() if count > ROOMY_TOKENS]


def _page_of(lesson: Lesson, lessons: Sequence[Lesson]) -> str:
    """Homework has a page of its own, unless that would leave the Lesson page empty."""
    return "homework" if lesson.tasks and not all(each.tasks for each in lessons) else "lesson"


def _contents(
    draft: SiteFiles, lessons: Sequence[Lesson], scenes: Sequence[Scene], tell: Callable[[str], None]
) -> Data:
    """What the page itself holds: a few words, and the names of the files that have the rest."""
    lean = _lean_splits(scenes)
    for split in lean:
        tell(f"{SPLIT_NAMES[split]}: over {ROOMY_TOKENS:,} tokens, so with no EntNet memory and no side by side.")
    parts = {"home": home_data, "stories": stories_data, "projections": projections_data, "findings": findings_data}
    with tqdm(total=len(lessons) + len(scenes) + len(parts), desc="building", leave=False, disable=None) as bar:

        def done(data: Data) -> Data:
            bar.update()
            return data

        # Lessons come first, so that a mistake in one is told without a wait.
        taught: dict[str, list[Data]] = {}
        for lesson in lessons:
            file = draft.add(done(lesson_data(draft, lesson)))
            taught.setdefault(_page_of(lesson, lessons), []).append({"title": lesson.title, "file": file})
        listed = [done(scene_data(draft, scene, scene.split in lean)) for scene in scenes]
        pages = {name: draft.add(done(make(draft))) for name, make in parts.items()}
    models = library.models().items
    return pages | {
        "lessons": taught,
        "scenes": listed,
        "openingScene": scenes[0].id if scenes[0].split == ADDED else first_screen.SCENE,
        "models": {
            name: {"label": model.label, "summary": model.summary, "hasMemory": model.has_memory}
            for name, model in models.items()
        },
        "firstModel": library.FIRST_MODEL,
        "window": WINDOW,
        "questions": wording.QUESTIONS,
        "show": wording.SHOW,
        "playerKeys": wording.PLAYER_KEYS,
    }
