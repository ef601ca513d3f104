"""Correcting who is who, and taking the results away."""

import re
from dataclasses import replace
from functools import partial

from entityscope.app.export.network import WRITERS
from entityscope.app.export.tables import to_csv
from entityscope.app.pages.blocks import Block, Button, Choice, Download, Go, Group, TextBox, caption, popover, row
from entityscope.app.pages.parts.whole.opening import SELECTION, SHIPPED, Opened
from entityscope.app.pages.visit import Visit
from entityscope.app.payloads.look import plain
from entityscope.app.state.visitor.whole_texts import keep_corrections, titles
from entityscope.engine.analysis.people.corrections import (
    Correction,
    Merge,
    Rename,
    SavedCorrections,
    Split,
    in_brief,
    to_saved_work,
)
from entityscope.engine.analysis.people.counts import people_table, timeline_table
from entityscope.engine.analysis.people.whole import is_wordless

MOST_OFFERED, LONGEST_NAME = 300, 60
HOW = (
    "Every view and export on this page follows. When a name is split off, the pronouns and quotations after it go "
    "with it. Scenes and Memory still show what the models said."
)


def correct(visit: Visit, opened: Opened) -> Group:
    ledger = opened.whole.ledger
    others = (name for name in ledger.weights.index if name in ledger.named and not is_wordless(name))
    people = {name: name for name in list(dict.fromkeys([*opened.whole.people, *others]))[:MOST_OFFERED]}
    chosen = visit.choice("fix", "Person", people, visit.get("person"))
    person, mentions = chosen.value, ledger.mentions
    names = mentions.loc[(mentions["person"] == person) & (mentions["form"] == "name"), "name"].value_counts()
    splits = {str(name): f"{name} ({count:,})" for name, count in names.items() if name != person}
    merges = {name: name for name in people if name != person}

    def make(correction: Correction, now: str) -> Go:
        keep_corrections(opened.name, [*opened.whole.corrections, correction])
        following = {"person": now} if visit.get("person") == person else {}
        return Go({"own": 1, "fix": now, "wipe": None, **following, **dict.fromkeys(SELECTION)})

    def merge(into: str) -> Go | None:
        return make(Merge(person, into), into) if into else None

    def split(name: str) -> Go | None:
        return make(Split(person, name), person) if name else None

    def rename(typed: str) -> Go | None:
        """To a name that somebody has, it is a merge."""
        name = " ".join(typed.split())
        kind = Merge if name in ledger.weights.index else Rename
        return make(kind(person, name), name) if name not in ("", person) else None

    return popover(
        "Correct",
        chosen,
        Choice("merge", "Is the same person as", merge, merges, "", placeholder="Choose, to merge them"),
        Choice("split", "Is not called", split, splits, "", placeholder="Choose a name, to split it off"),
        TextBox("rename", "Should be called", rename, "", LONGEST_NAME, placeholder="Type a name, and press Enter"),
        caption(HOW),
    )


def corrections_made(opened: Opened) -> Group | None:
    corrections = opened.whole.corrections
    if not corrections:
        return None

    def undo() -> Go:
        keep_corrections(opened.name, corrections[:-1])
        return Go(dict.fromkeys((*SELECTION, "fix", "person")))

    told = f"Your corrections: {in_brief(corrections)}."
    return row(Button("Undo", undo, help=f"Undo “{corrections[-1]}”"), caption(plain(told)))


def take_away(visit: Visit, opened: Opened, names_only: bool) -> Group:
    whole = opened.whole
    stem = "-".join(re.findall(r"\w+", whole.title.lower()))[:60] or "text"

    file_name = titles().get(opened.name, opened.name) if visit.is_live else ""  # A download has no session to ask.

    def written(suffix: str) -> str:
        return opened.cached((suffix, names_only), partial(WRITERS[suffix], whole, names_only)).decode()

    def timeline() -> str:
        table = timeline_table(whole, whole.people, names_only)
        return to_csv(table.assign(part=[whole.columns.labels[part] for part in table["part"]]))

    def work() -> str:
        is_shipped = opened.name in SHIPPED
        scenes = [] if is_shipped else [replace(scene, episode="text") for scene in opened.text]
        return to_saved_work(scenes, SavedCorrections(file_name, whole.corrections, is_shipped))

    png = Download("Poster (PNG)", f"{stem}.png", partial(WRITERS[".png"], whole, names_only))
    downloads: list[Block | None] = [
        Download("Poster (SVG)", f"{stem}.svg", partial(written, ".svg")),
        png if visit.is_live else None,
        Download("Network (GEXF)", f"{stem}.gexf", partial(written, ".gexf")),
        Download("Network (CSV)", f"{stem}-network.csv", partial(written, ".csv")),
        Download(
            "People (CSV)", f"{stem}-people.csv", partial(opened.cached, "people", lambda: to_csv(people_table(whole)))
        ),
        Download(
            "Timeline (CSV)", f"{stem}-timeline.csv", partial(opened.cached, ("timeline.csv", names_only), timeline)
        ),
        Download("Save your work", f"{stem}-work.json", work) if visit.is_live else None,
    ]
    return popover("Take it away", *downloads)
