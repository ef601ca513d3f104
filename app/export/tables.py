"""Results as text, for the terminal and for download."""

import io
import re
from collections.abc import Sequence
from functools import partial
from textwrap import shorten
from typing import Any

import numpy as np
import pandas as pd

from entityscope.engine.analysis.scores.scoring import semeval_id
from entityscope.engine.models.trace import Trace

_BEFORE_A_FORMULA = re.compile(r'^(?=[\t\n])|(?:^|(?<=[;\t\n]))(?=[ "]*[=+@-])')
"""Where the decimal mark is a comma, a spreadsheet also begins a cell at each semicolon, and a row at each line end."""


def format_table(table: pd.DataFrame, style: str, shown: pd.DataFrame | None = None) -> str:
    """As `jsonl`, `csv` or a `table` for the terminal, which has `shown` in its place if that is given.

    A cell may hold a list of names. It stays one in JSON, and is joined by " + " in the others.
    """
    if style == "jsonl":
        return table.to_json(orient="records", lines=True, force_ascii=False) if len(table) else ""
    if style == "csv":
        return to_csv(table)
    return _in_columns(table if shown is None else shown)


def format_predictions(table: pd.DataFrame, style: str) -> str:
    if style == "ids":
        return "".join(f"{semeval_id(name)}\n" for name in table["predicted"])
    shown = table[["scene", "turn", "speaker", "mention", "predicted", "referents", "gold"]]
    shown = shown.assign(speaker=table["said_by"])
    marks = ["" if pd.isna(correct) else "right" if correct else "WRONG" for correct in table["correct"]]
    return format_table(table, style, shown.assign(**{"": marks}))


def format_quotations(table: pd.DataFrame, style: str) -> str:
    return format_table(table, style, table.assign(text=table["text"].map(partial(shorten, width=60, placeholder="…"))))


def format_mistakes(table: pd.DataFrame, style: str) -> str:
    names = table[["speaker", "gold", "predicted"]].map(lambda name: name if len(name) <= 30 else f"{name[:29]}…")
    return format_table(table, style, pd.concat([table["id"], names, table["context"]], axis="columns"))


def format_paired(table: pd.DataFrame) -> str:
    styles = {"first": "{:.2f}", "second": "{:.2f}", "difference": "{:+.2f}", "margin": "± {:.2f}", "p": "{:.4f}"}
    figures = {column: table[column].map(style.format, na_action="ignore") for column, style in styles.items()}
    return _in_columns(table.assign(**figures).dropna(axis="columns"))


def to_csv(table: pd.DataFrame) -> str:
    """Every CSV file is written here. Text that a spreadsheet would run as a formula gets a leading apostrophe."""

    def safe(cell: Any) -> Any:
        if not isinstance(cell, str):
            return cell
        return _BEFORE_A_FORMULA.sub("'", re.sub(r"\r\n?", "\n", cell))  # A lone CR would not be quoted.

    return _flat(table).map(safe).rename(columns=safe).to_csv(index=False, lineterminator="\n")


def _flat(table: pd.DataFrame) -> pd.DataFrame:
    """With text for each list and each missing value."""

    def flat(cell: Any) -> Any:
        if isinstance(cell, list | tuple):
            return " + ".join(map(str, cell))
        return "" if pd.isna(cell) else cell

    rows = [list(map(flat, row)) for row in table.astype(object).itertuples(index=False, name=None)]
    return pd.DataFrame(rows, columns=table.columns, dtype=object)


def format_bench(report: dict[str, Any]) -> str:
    parts = [f"On {report['device']} ({report['threads']} threads), with the split '{report['split']}'."]
    if "runs" in report:
        parts += [
            _figures(pd.DataFrame(report["runs"]).drop(columns="open_gates")),
            "EntNet's default path, {default_path}, is {scan_speedup:.1f} times as fast as the reference, and reaches "
            "{share_of_matrix_peak:.0%} of the matrix peak of {matrix_peak_gflops:,.0f} GFLOP/s.".format(**report),
        ]
    if "reader" in report:
        parts.append(
            "Reader takes {seconds:.2f} s, {times_its_encoder:.2f} times its bare encoder's {encoder_seconds:.2f} s. "
            "A usual scene of {usual_tokens} tokens takes {usual_ms:.0f} ms, or {usual_ms_from_plain_text:.0f} ms if "
            "it must find the mentions too.".format(**report["reader"])
        )
    if "growth" in report:
        parts += [
            _figures(pd.DataFrame(report["growth"])),
            "A run with no time was refused. peak_mb is that of the model's whole process, up to that row.",
        ]
    if "book" in report:
        parts += ["Reader on a whole book, from plain text:", _figures(pd.DataFrame(report["book"]))]
    return "\n\n".join(parts)


def _figures(table: pd.DataFrame) -> str:
    styles = {"seconds": "{:.3f}", "tokens_per_second": "{:,.0f}", "max_error": "{:.0e}"}
    styles |= {"times_its_encoder": "{:.2f}"}
    formatters = {column: style.format for column, style in styles.items()}
    return table.to_string(index=False, formatters=formatters, float_format="{:.1f}".format, na_rep="-")


def _in_columns(table: pd.DataFrame) -> str:
    rows = [list(table.columns), *_flat(table).map(_printable).to_numpy().tolist()]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "".join("  ".join(map(str.ljust, row, widths)).rstrip() + "\n" for row in rows)


def _printable(cell: object) -> str:
    """So that a file cannot send control codes to the terminal."""
    return "".join(char if char.isprintable() else "\ufffd" for char in str(cell))


def to_json(table: pd.DataFrame) -> str:
    return table.to_json(orient="records", force_ascii=False, indent=1)


def to_npz(trace: Trace) -> bytes:
    """Rows go with `mention_ids`, and columns with `entities`. It loads without pickle."""
    ids = [trace.scene.mention_id(mention) for mention in trace.scene.mentions]
    arrays: dict[str, Any] = {
        "mention_ids": np.array(ids, dtype=str),
        "entities": np.array(trace.entities, dtype=str),
        **{name: getattr(trace, name) for name in ("scores", "probabilities", "hidden", "queries")},
        **{f"term_{name}": term for name, term in trace.terms.items()},
        "gates": trace.memory and trace.memory.gates,
    }
    np.savez_compressed(file := io.BytesIO(), **{name: array for name, array in arrays.items() if array is not None})
    return file.getvalue()


def format_findings(findings: Sequence[dict[str, Any]]) -> str:
    width = max(len(finding["id"]) for finding in findings)
    lines = []
    for finding in findings:
        note = " (from a recorded run)" if finding.get("recorded") else ""
        lines.append(f"{finding['id']:{width}}  {finding['verdict']:13}  {finding['claim']}{note}")
    return "\n".join(lines)
