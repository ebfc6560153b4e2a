"""The image runs Python 3.14, where the names of a class hide those that its annotations use."""

import ast
from pathlib import Path

ROOT = Path(__file__).parents[1]


def hidden_names(node):
    fields = [each for each in node.body if isinstance(each, ast.AnnAssign)]
    methods = [each for each in node.body if isinstance(each, ast.FunctionDef | ast.AsyncFunctionDef)]
    used = {part.id for field in fields for part in ast.walk(field.annotation) if isinstance(part, ast.Name)}
    return used & ({field.target.id for field in fields} | {method.name for method in methods})


def test_no_field_or_method_hides_a_name_that_an_annotation_of_its_class_needs():
    hidden = {
        f"{path.relative_to(ROOT)}: {node.name}": names
        for package in ("protocol", "server", "bench")
        for path in (ROOT / package).rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.ClassDef) and (names := hidden_names(node))
    }
    assert hidden == {}
