"""The tables behind the views of a whole text."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import pandas as pd

from entityscope.engine.analysis.people.ledger import Ledger
from entityscope.engine.analysis.people.names import own_and_doubtful
from entityscope.engine.analysis.people.whole import Parts, Whole, is_wordless

if TYPE_CHECKING:
    import networkx as nx

FACE, BACK = STANCES = ("to_their_face", "behind_their_back")
DOINGS = ("speaks", "spoken_to", "spoken_of_while_absent")


def talk(ledger: Ledger, names_only: bool = False) -> pd.DataFrame:
    """The mentions of one person by another."""
    return ledger.talk[ledger.talk["form"] == "name"] if names_only else ledger.talk


def doings(ledger: Ledger, names_only: bool = False) -> dict[str, pd.DataFrame]:
    """For each of `DOINGS`, and for `mentions` of any kind: a row with a `person` and a `start` for each time."""
    lines, of_others, mentions = ledger.lines, talk(ledger, names_only), ledger.mentions
    addressed = lines.drop_duplicates("start")
    return {
        "speaks": lines.assign(person=lines["speaker"]),
        "spoken_to": addressed.assign(person=addressed["addressee"]),
        "spoken_of_while_absent": of_others[of_others["is_absent"]],
        "mentions": mentions[mentions["form"] == "name"] if names_only else mentions,
    }


def name_counts(mentions: pd.DataFrame) -> dict[str, int]:
    """The most used first."""
    return dict(Counter(mentions.loc[mentions["form"] == "name", "name"]).most_common())


def people_table(whole: Whole, everyone: bool = False) -> pd.DataFrame:
    """A row for each person who matters, or for everyone. `attrs["walk_ons"]` sums up those who are left out."""
    ledger, done = whole.ledger, doings(whole.ledger)
    people = [person for person in ledger.weights.index if not is_wordless(person)] if everyone else whole.people
    by_name = ledger.mentions[ledger.mentions["form"] == "name"]
    called = {person: name_counts(rows) for person, rows in by_name.groupby("person")}
    names = [own_and_doubtful(person, called.get(person, {}), whole.corrections) for person in people]
    scenes = pd.concat([done["mentions"], done["speaks"]]).groupby("person")["scene"]
    counts = {
        "mentions": done["mentions"]["person"].value_counts(),
        "by_name": by_name["person"].value_counts(),
        **{doing: done[doing]["person"].value_counts() for doing in DOINGS},
        "scenes": scenes.nunique(),
    }
    firsts = scenes.min().reindex(people).tolist()
    table = pd.DataFrame(
        {
            "person": pd.Series(people, dtype="str"),
            "names": pd.Series([own for own, _ in names], dtype=object),
            **{column: count.reindex(people, fill_value=0).to_numpy() for column, count in counts.items()},
            "first_scene": pd.Series([ledger.scenes[first] for first in firsts], dtype="str"),
            "first_scene_title": pd.Series([whole.places[first] for first in firsts], dtype="str"),
            "doubtful_names": pd.Series([doubtful for _, doubtful in names], dtype=object),
        }
    )
    mentions = len(ledger.mentions) - int(table["mentions"].sum())
    table.attrs["walk_ons"] = {"people": len(ledger.weights) - len(people), "mentions": mentions}
    return table


def timeline_table(whole: Whole, people: Sequence[str], names_only: bool = False) -> pd.DataFrame:
    """A row for each person and each column of the timeline that they are in. `part` counts from 0."""
    counts = {
        doing: _by_part(rows[rows["person"].isin(people)], whole.columns).value_counts(["person", "part"])
        for doing, rows in doings(whole.ledger, names_only).items()
    }
    return pd.DataFrame(counts).fillna(0).astype(int).sort_index().reset_index()


def network_table(
    whole: Whole, people: Sequence[str] | None = None, names_only: bool = False, by_part: bool = False
) -> pd.DataFrame:
    """A row for each `speaker` and each `person` whom they speak of, among those who matter. The largest come first."""
    people = whole.people if people is None else people
    rows = talk(whole.ledger, names_only)
    rows = _by_part(rows[rows["speaker"].isin(people) & rows["person"].isin(people)], whole.parts)
    ways: dict[str, Any] = {
        FACE: ~rows["is_absent"],
        BACK: rows["is_absent"],
        "mentions": True,
        "by_name": rows["form"] == "name",
    }
    table = rows.assign(**ways).groupby(["part"] * by_part + ["speaker", "person"])[list(ways)].sum().astype(int)
    return table.sort_values(["part"] * by_part + ["mentions"], ascending=[True] * by_part + [False]).reset_index()


def network_graph(whole: Whole, names_only: bool = False) -> "nx.DiGraph[str]":
    """An edge runs from the speaker to the person spoken of."""
    import networkx as nx

    graph: nx.DiGraph[str] = nx.DiGraph(name=whole.title)
    for row in people_table(whole).to_dict("records"):
        counts = {column: row[column] for column in ("mentions", "by_name", *DOINGS, "scenes")}
        graph.add_node(row["person"], label=row["person"], names="; ".join(row["names"]), **counts)
    for row in network_table(whole, names_only=names_only).to_dict("records"):
        counts = {column: row[column] for column in (*STANCES, "by_name")}
        graph.add_edge(row["speaker"], row["person"], weight=row["mentions"], **counts)
    return graph


def _by_part(rows: pd.DataFrame, parts: Parts) -> pd.DataFrame:
    return rows.assign(part=parts.of(rows["start"]))


def events(ledger: Ledger, parts: Parts) -> pd.DataFrame:
    """Everything that is counted, each with its `line` and `how` it counts: speaks, to, face or back."""
    done, talked = doings(ledger), ledger.talk
    ways = [
        done["speaks"].assign(how="speaks", line=done["speaks"]["start"], form="", name=""),
        done["spoken_to"].assign(how="to", line=done["spoken_to"]["start"], form="", name=""),
        talked.assign(how=talked["is_absent"].map({True: "back", False: "face"})),
    ]
    columns = ["line", "how", "person", "speaker", "form", "name", "start"]
    return _by_part(pd.concat([rows[columns] for rows in ways], ignore_index=True), parts)


@dataclass(frozen=True)
class Selection:
    """Of events. `selection.js` does the same where there is no engine."""

    person: str
    ways: tuple[str, ...]
    speaker: str = ""
    name: str = ""
    part: int | None = None
    names_only: bool = False

    def among(self, rows: pd.DataFrame) -> pd.DataFrame:
        rows = rows[(rows["person"] == self.person) & rows["how"].isin(self.ways)]
        wanted = {"speaker": self.speaker, "name": self.name, "part": self.part}
        for column in (column for column, value in wanted.items() if value not in ("", None)):
            rows = rows[rows[column] == wanted[column]]
        return rows[rows["form"].isin(("name", ""))] if self.names_only else rows
