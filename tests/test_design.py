"""The rules of docs/architecture.md that an import contract cannot state."""

import ast
from collections import Counter
from functools import cache
from pathlib import Path

ROOT = Path(__file__).parents[1]


@cache
def trees_in(*folders):
    paths = [path for folder in folders for path in (ROOT / folder).rglob("*.py")]
    return {path.relative_to(ROOT).as_posix(): ast.parse(path.read_text(encoding="utf-8")) for path in paths}


def files_with(is_found, *folders):
    return {name for name, tree in trees_in(*folders).items() if any(map(is_found, ast.walk(tree)))}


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


def test_no_two_public_classes_share_a_name():
    statements = [node for tree in trees_in("app", "engine").values() for node in tree.body]
    names = Counter(node.name for node in statements if isinstance(node, ast.ClassDef))
    assert names["Scene"] == 1
    assert [name for name, count in names.items() if count > 1 and not name.startswith("_")] == []
