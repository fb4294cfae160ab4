"""Telling an exercise that is not done yet from one that is done wrong."""

import ast
import inspect
from textwrap import dedent
from typing import Any

from yaniv.learn.exercise import tidy


def is_unfinished(answer: Any, starter: str = "") -> bool:
    """Is this the `starter`, or does a `...` still stand in for code?"""
    if answer is ...:
        return True
    try:
        tree = ast.parse(dedent(inspect.getsource(answer))).body[0]
    except (OSError, TypeError, SyntaxError, IndexError):
        return False
    if ast.dump(tree) in map(ast.dump, ast.parse(tidy(starter)).body):
        return True
    return _has_gap(tree)


def _has_gap(node: ast.AST) -> bool:
    """A `...` that was left above the reader's own lines is no gap. Nor is one in a type hint."""
    if isinstance(node, ast.Constant):
        return node.value is ...
    if isinstance(node, ast.Subscript):
        return False
    children = list(ast.iter_child_nodes(node))
    if isinstance(node, ast.FunctionDef):
        body = [line for line in node.body if not _is_filler(line)]
        if not body:
            return True
        # Beside other lines, a lone `...` is a gap only if nothing is returned or printed yet.
        if any(map(_gives_something, ast.walk(node))):
            children = list(body)
    return any(map(_has_gap, children))


def _is_filler(line: ast.stmt) -> bool:
    """Is it `pass`, a docstring or a lone `...`?"""
    lone_constant = isinstance(line, ast.Expr) and isinstance(line.value, ast.Constant)
    return lone_constant or isinstance(line, ast.Pass)


def _gives_something(node: ast.AST) -> bool:
    return isinstance(node, ast.Return) or (isinstance(node, ast.Name) and node.id == "print")
