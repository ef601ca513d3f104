"""Who talks about whom, as a file of the kind that its suffix names."""

import io
from collections.abc import Callable
from pathlib import Path

from entityscope.app.export.poster import poster, without_control_codes
from entityscope.app.export.tables import format_table
from entityscope.engine.analysis.people.counts import network_graph, network_table
from entityscope.engine.analysis.people.whole import Whole
from entityscope.engine.errors import InputError

PNG_SCALE = 2
Writer = Callable[[Whole, bool], bytes]
"""It is given a text, and whether to count names only."""


def _gexf(whole: Whole, names_only: bool) -> bytes:
    import networkx as nx

    nx.write_gexf(network_graph(whole, names_only), file := io.BytesIO())
    return without_control_codes(file.getvalue().decode()).encode()


def _png(whole: Whole, names_only: bool) -> bytes:
    import vl_convert

    return vl_convert.svg_to_png(poster(whole, names_only), scale=PNG_SCALE)


WRITERS: dict[str, Writer] = {
    ".gexf": _gexf,
    ".svg": lambda whole, names_only: poster(whole, names_only).encode(),
    ".png": _png,
    ".csv": lambda whole, names_only: format_table(network_table(whole, names_only=names_only), "csv").encode(),
    ".jsonl": lambda whole, names_only: format_table(network_table(whole, names_only=names_only), "jsonl").encode(),
}


def writer_for(out: Path) -> Writer:
    if out.suffix.lower() not in WRITERS:
        raise InputError(f"{out}: the suffix says what to write; choose from {', '.join(WRITERS)}")
    return WRITERS[out.suffix.lower()]
