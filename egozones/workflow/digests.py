"""What a step's code means: a digest that ignores comments and docstrings, and its libraries."""

import ast
import hashlib
import sys
from collections.abc import Iterator
from functools import cache
from importlib.metadata import PackageNotFoundError, packages_distributions, version
from pathlib import Path
from typing import Any

import egozones
from egozones.io.writing import sha256

Homes = tuple[Path, ...]  # the folders in which modules count as code, not as libraries
OURS: Homes = (Path(egozones.__file__).parent,)
DISTRIBUTIONS = {"bs4": "beautifulsoup4", "community": "python-louvain"}
DISTRIBUTIONS |= {"PIL": "pillow", "yaml": "PyYAML"}
IMPORTERS = ("Deferred", "import_module", "resolve_name")
TEMPLATES = (".html", ".css", ".js")


@cache
def meaning(*modules: str, homes: Homes = OURS) -> dict[str, Any]:
    """Return a digest of the `code` that some modules reach, and their `libraries`' versions."""
    sources, libraries, waiting = {}, set(), list(modules)
    while waiting:
        name = waiting.pop()
        top = name.partition(".")[0]
        if not any(home.name == top for home in homes):
            libraries.add(top)
        elif name not in sources and name != "egozones" and (path := _source(name, homes)):
            sources[name], imports = _parsed(name, path)
            waiting += imports
    code = hashlib.sha256(str(sorted(sources.items())).encode()).hexdigest()[:16]
    versions = (found for name in libraries - sys.stdlib_module_names for found in _versions(name))
    return {"code": code, "libraries": dict(sorted(versions))}


@cache
def _source(module: str, homes: Homes) -> Path | None:
    stems = (home.parent.joinpath(*module.split(".")) for home in homes)
    files = (file for stem in stems for file in (stem / "__init__.py", stem.with_suffix(".py")))
    return next(filter(Path.is_file, files), None)


@cache
def _parsed(module: str, path: Path) -> tuple[str, list[str]]:
    """Return a digest of a module's syntax tree and templates, and the names that it imports."""
    imports = [module.rpartition(".")[0] or module]
    try:
        tree = ast.parse(path.read_bytes())
    except SyntaxError:  # in a user's method, which will fail and say so
        return sha256(path), imports
    package = module if path.stem == "__init__" else module.rpartition(".")[0]
    for node in ast.walk(tree):
        if isinstance(node, (ast.Module, ast.ClassDef, ast.FunctionDef)):
            node.body = node.body[ast.get_docstring(node, clean=False) is not None :]
        elif isinstance(node, (ast.Import, ast.ImportFrom, ast.Call)):
            imports += _imports(node, package, path.parent)
    digest = hashlib.sha256(ast.dump(tree).encode())
    for template in _templates(path.parent) if path.stem == "__init__" else ():
        digest.update(template.read_bytes())
    return digest.hexdigest(), imports


def _templates(folder: Path) -> list[Path]:
    """List a package's templates, with those in folders that are no packages themselves."""
    inner = (each for each in folder.iterdir() if not (each / "__init__.py").exists())
    files = (file for each in inner for file in (each, *each.glob("*")))
    return sorted(file for file in files if file.suffix in TEMPLATES)


def _imports(
    node: ast.Import | ast.ImportFrom | ast.Call, package: str, folder: Path
) -> Iterator[str]:
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        start = [package.rsplit(".", node.level - 1)[0]] if node.level else []
        parent = ".".join([*start, *filter(None, [node.module])])
        yield from (parent, *(f"{parent}.{alias.name}" for alias in node.names))
    elif getattr(node.func, "id", None) in IMPORTERS and node.args:
        if isinstance(node.args[0], ast.Constant):
            yield str(node.args[0].value).partition(":")[0]
        elif isinstance(node.args[0], ast.JoinedStr):  # it could be any module of the package
            yield from (f"{package}.{each.stem}" for each in folder.iterdir())


@cache
def _versions(module: str) -> list[tuple[str, str]]:
    name = DISTRIBUTIONS.get(module, module)
    try:
        return [(name, version(name))]
    except (PackageNotFoundError, ValueError):
        return [(name, version(name)) for name in _distributions().get(module, ())]


_distributions = cache(packages_distributions)  # slow, so the common names do without it
