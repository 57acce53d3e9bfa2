"""Before 3.11.5, and so on Debian 12, Python misreads a possessive repeat of a group. `(?>(?:…)*)` means the same."""

import ast
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
ESCAPE_OR_CLASS = re.compile(r"\\.|\[(?:\\.|[^\]\\])+\]")
POSSESSIVE_GROUP = re.compile(r"\)(?:[*+?]|\{[\d,]+\})\+")


def repeats_a_group_possessively(text):
    return bool(POSSESSIVE_GROUP.search(ESCAPE_OR_CLASS.sub("x", text)))


@pytest.mark.parametrize(
    ("pattern", "misread"),
    [(r"(?:a|bc)*+", True), (r"(a[b]){1,3}+", True), (r"(?>(?:a|bc)*)", False), (r"\)++", False), (r"[()*+]", False)],
)
def test_such_a_pattern_is_told_from_the_others(pattern, misread):
    assert repeats_a_group_possessively(pattern) == misread


def test_no_pattern_repeats_a_group_possessively():
    found = [
        f"{path.relative_to(ROOT)}:{node.lineno}"
        for package in ("bot", "rules")
        for path in (ROOT / package).rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and repeats_a_group_possessively(node.value)
    ]
    assert found == []
