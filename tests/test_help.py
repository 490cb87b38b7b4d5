"""`help()` is enough to use any public name. pytest runs the examples as doctests."""

import ast
import builtins
import doctest
import inspect
import re
from dataclasses import fields
from functools import cached_property
from types import FunctionType

import pytest

import egozones as ez
from egozones.analysis.layout import Layout
from egozones.core.partition import Partition
from egozones.explorer.page import Page
from egozones.io.options import ReadOptions
from egozones.methods.cliques import CliqueCommunities
from egozones.methods.table import METHODS

PUBLIC = {
    name: getattr(module, name)
    for module in (ez, ez.generate, ez.export, ez.plot)
    for name in module.__all__
    if callable(getattr(module, name))
} | {each.__name__: each for each in (CliqueCommunities, Partition, Page, Layout)}
MEMBERS = {
    f"{owner.__name__}.{name}": getattr(owner, name)
    for each in filter(inspect.isclass, PUBLIC.values())
    for owner in each.__mro__
    for name, member in vars(owner).items()
    if owner.__module__.startswith("egozones") and not name.startswith("_")
    if isinstance(member, FunctionType | classmethod | staticmethod | property | cached_property)
}
CALLED = {
    name: each
    for name, each in (PUBLIC | MEMBERS).items()
    if callable(each) and not (inspect.getdoc(each) or "").startswith("Internal:")
}


def sections(public):
    _, *parts = re.split(r"(?m)^([A-Z][\w ]+)\n-+\n", inspect.getdoc(public) or "")
    return dict(zip(parts[::2], parts[1::2], strict=True))


def listed(section):
    """Return the names that head a section's entries, as in `a, b : int` or `**options`."""
    return re.findall(r"\w+", " ".join(re.findall(r"(?m)^\S[^:\n]*", section)))


def unknown_names(example):
    nodes = list(ast.walk(ast.parse(example)))
    names = [node for node in nodes if isinstance(node, ast.Name)]
    known = {name.id for name in names if isinstance(name.ctx, ast.Store)} | set(dir(builtins))
    known |= {node.asname or node.name for node in nodes if isinstance(node, ast.alias)}
    return {name.id for name in names} - known


def test_every_method_and_property_says_what_it_is():
    assert [name for name, member in MEMBERS.items() if not inspect.getdoc(member)] == []


@pytest.mark.parametrize("public", CALLED.values(), ids=CALLED)
def test_help_has_the_parameters_the_result_and_an_example(public):
    found = sections(public)
    if not inspect.isclass(public) or "Parameters" in found:  # most classes are only results
        signature = inspect.signature(public)
        assert sorted(listed(found.get("Parameters", ""))) == sorted(
            signature.parameters.keys() - {"self"}
        )
        if not inspect.isclass(public) and signature.return_annotation not in (None, "None"):
            assert found.keys() & {"Returns", "Yields"}
        assert ("options" in signature.parameters) == ("Other Parameters" in found)
    lines = doctest.DocTestParser().get_examples(found["Examples"])
    assert lines and not unknown_names("".join(line.source for line in lines))


def test_each_method_names_its_source():
    assert all("References" in sections(method.find) for method in METHODS.values())


def test_options_are_listed_from_their_one_statement():
    section = sections(ez.read_network)["Other Parameters"]
    assert listed(section) == [option.name for option in fields(ReadOptions)]
    assert "decimal : {'point', 'comma'}, optional\n    The decimal mark.\n" in section
    assert "k : int, default 4\n" in sections(ez.track)["Other Parameters"]
