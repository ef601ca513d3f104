"""Results as text, for the terminal and for download."""

import io
from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd

from entityscope.engine.analysis.scoring import semeval_id
from entityscope.engine.models.trace import Trace

_FORMULA = ("=", "+", "-", "@", "\t", "\r")


def format_predictions(table: pd.DataFrame, style: str) -> str:
    if style == "ids":
        return "".join(f"{semeval_id(name)}\n" for name in table["predicted"])
    if style == "jsonl":
        return table.to_json(orient="records", lines=True, force_ascii=False) if len(table) else ""
    joined = {column: [" + ".join(names or ()) for names in table[column]] for column in ("gold", "referents")}
    flat = table.assign(**joined)
    return to_csv(flat) if style == "csv" else _aligned(flat)


def to_csv(table: pd.DataFrame) -> str:
    """A cell that a spreadsheet would run as a formula gets a leading apostrophe."""

    def safe(cell: Any) -> Any:
        return f"'{cell}" if isinstance(cell, str) and cell.startswith(_FORMULA) else cell

    return table.astype(object).map(safe).rename(columns=safe).to_csv(index=False, lineterminator="\n")


def format_bench(report: dict[str, Any]) -> str:
    table = pd.DataFrame(report["runs"]).drop(columns="open_gates")
    styles = {"seconds": "{:.3f}", "tokens_per_second": "{:,.0f}", "speedup": "{:.1f}", "max_error": "{:.0e}"}
    formats = {column: style.format for column, style in (styles | {"peak_mb": "{:.1f}"}).items()}
    return (
        f"{table.to_string(index=False, formatters=formats, na_rep='-')}\n\n"
        f"On {report['device']} ({report['threads']} threads) the default path, {report['default_path']}, is "
        f"{report['scan_speedup']:.1f} times as fast as the reference, and reaches "
        f"{report['share_of_matrix_peak']:.0%} of the matrix peak of {report['matrix_peak_gflops']:,.0f} GFLOP/s."
    )


def _aligned(table: pd.DataFrame) -> str:
    columns = ["scene", "turn", "speaker", "mention", "predicted", "referents", "gold"]
    marks = ["" if pd.isna(correct) else "right" if correct else "WRONG" for correct in table["correct"]]
    cells = table[columns].map(_printable).to_numpy()
    rows = [[*columns, ""], *([*row, mark] for row, mark in zip(cells, marks, strict=True))]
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
    return "\n".join(f"{f['id']:{width}}  {f['verdict']:13}  {f['claim']}" for f in findings)
