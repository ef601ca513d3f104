"""The manual leads nowhere that is not there, and names all that a program may rely on."""

import re
from argparse import ArgumentParser
from pathlib import Path
from statistics import fmean

import pytest

from entityscope.app.cli.parser import parse
from entityscope.engine import api
from entityscope.engine.stories.results import recorded_mistakes

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("*.md"), *sorted(ROOT.glob("docs/*.md"))]
SURFACE = (ROOT / "docs/commands.md").read_text(encoding="utf-8")


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", page.read_text(encoding="utf-8")):
        file, _, anchor = link.partition("#")
        target = page.parent / file if file else page
        assert target.is_file(), link
        assert not anchor or anchor in anchors(target), link


def test_every_page_that_the_source_names_is_there():
    sources = [path for folder in ("app", "engine") for path in (ROOT / folder).rglob("*.py")]
    named = {name for path in sources for name in re.findall(r"docs/[\w-]+\.md", path.read_text(encoding="utf-8"))}
    assert named
    assert not [name for name in named if not (ROOT / name).is_file()]


def test_every_flag_is_listed(monkeypatch):
    parsers = []
    monkeypatch.setattr(ArgumentParser, "parse_args", lambda parser, *_: parsers.append(parser))
    parse([])
    flags = set()
    for parser in parsers:  # It grows as the commands are found.
        for action in parser._actions:
            flags |= set(action.option_strings)
            if isinstance(action.choices, dict):
                parsers += action.choices.values()
    assert flags - {"-h"} == set(re.findall(r"--[a-z][a-z-]*", SURFACE))


def test_every_name_of_the_api_is_listed():
    assert not [name for name in api.__all__ if not re.search(rf"`(api\.)?{name}[`(]", SURFACE)]


def test_the_babi_figures_are_the_recorded_ones():
    runs = "shipped", "frozen"
    shipped, frozen = ([100 * recorded_mistakes(task, run).mean() for task in range(1, 21)] for run in runs)
    worst = max(shipped)
    said = (
        f"is {fmean(shipped):.1f}%, and {fmean(frozen):.1f}% with its memory frozen. "
        f"Its worst is {worst:.1f}%, on task {shipped.index(worst) + 1}."
    )
    assert said in " ".join((ROOT / "docs/results.md").read_text(encoding="utf-8").split())
