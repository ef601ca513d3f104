"""The rules of docs/architecture.md that an import contract cannot state."""

import ast
from pathlib import Path

ROOT = Path(__file__).parents[1]


def files_with(is_found, *folders):
    paths = [path for folder in folders for path in (ROOT / folder).rglob("*.py")]
    trees = {path.relative_to(ROOT).as_posix(): ast.parse(path.read_text(encoding="utf-8")) for path in paths}
    return {name for name, tree in trees.items() if any(map(is_found, ast.walk(tree)))}


def test_at_most_six_files_call_friends():
    def calls_it(node):
        return isinstance(node, ast.Call) and ast.unparse(node.func).rpartition(".")[2] == "friends"

    callers = files_with(calls_it, "app", "engine")
    assert "engine/models/aina/paper.py" in callers
    assert len(callers) <= 6, sorted(callers)


def test_no_page_reaches_into_a_network():
    def reaches(node):
        return isinstance(node, ast.Attribute) and node.attr == "network"

    assert "engine/models/model.py" in files_with(reaches, "engine/models")
    assert files_with(reaches, "app") == set()
