"""The bundled wording files, and the checks on a user's own."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from fluent.syntax import FluentParser, ast
from fluent.syntax.visitor import Visitor

from cartlib.catalogue import CATALOGUE
from cartlib.errors import UsageError, suggestion
from cartlib.paths import is_file
from cartlib.textfile import read_settings

FOLDER = Path(__file__).parent
LANGUAGES = ("en", "es")
ALWAYS_GIVEN = {"$row", "$rows", "$gender"}
AGREEMENT = {"el", "los", "un", "o"}  # Spanish alone has these, and a translation from it may keep them
FUNCTIONS = {"CAP()", "ROWS()"}
NAMES_A_USERS_TABLE = re.compile(r"table-(column|class)-.+")

Entry = ast.Message | ast.Term


def language_of(lang: str) -> str:
    """es-MX is es."""
    return re.split("[-_]", lang)[0].lower()


def bundled_files(lang: str) -> dict[str, Path]:
    """A third language starts from English."""
    base = language_of(lang)
    return {file.stem: file for file in sorted((FOLDER / (base if base in LANGUAGES else "en")).glob("*.ftl"))}


@cache
def parse_bundled(file: Path) -> ast.Resource:
    return FluentParser(with_spans=False).parse(file.read_text(encoding="utf-8"))


def wording_text(scene_names: Iterable[str], lang: str) -> str:
    """The films' texts, and the terms and names that films share, as one file to edit."""
    files, names = bundled_files(lang), set(scene_names)
    scripts = {entry.file.stem for entry in CATALOGUE}
    wanted = {entry.file.stem for entry in CATALOGUE if entry.name in names}
    order = ["common", *sorted(wanted), *sorted(files.keys() - scripts - {"common"})]
    return "\n".join(files[stem].read_text(encoding="utf-8") for stem in order)


def entries(resource: ast.Resource) -> Iterator[tuple[str, Entry]]:
    for entry in resource.body:
        if isinstance(entry, Entry):
            yield ("-" if isinstance(entry, ast.Term) else "") + entry.id.name, entry


class References(Visitor):
    """Every $placeholder, -term, message and FUNCTION() that an entry mentions."""

    def __init__(self, node: ast.BaseNode) -> None:
        self.found: set[str] = set()
        self.visit(node)

    def generic_visit(self, node: ast.BaseNode) -> None:
        match node:
            case ast.VariableReference():
                self.found.add(f"${node.id.name}")
            case ast.TermReference():
                self.found.add(f"-{node.id.name}")
            case ast.MessageReference():
                self.found.add(node.id.name)
            case ast.FunctionReference():
                self.found.add(f"{node.id.name}()")
        super().generic_visit(node)


def _bundled_entries(lang: str) -> dict[str, Entry]:
    return {key: entry for file in bundled_files(lang).values() for key, entry in entries(parse_bundled(file))}


def _parse_users(path: Path) -> ast.Resource:
    if not is_file(path):
        raise UsageError(f"There is no wording file '{path}'. --print-wording writes one to start from.")
    source = read_settings(path)
    try:
        resource = FluentParser().parse(source)
    except RecursionError:
        raise UsageError(f"{path} has too many braces within braces. A text reads: key = words") from None
    for junk in resource.body:
        if isinstance(junk, ast.Junk) and junk.span:
            line = source.count("\n", 0, junk.span.start) + 1
            raise UsageError(f"{path}, line {line}: {junk.annotations[0].message}. A text reads: key = words")
    return resource


def read_wording(path: Path, lang: str) -> ast.Resource:
    """A user's file, checked whole, with the attributes that it leaves out filled in from ours."""
    resource, ours = _parse_users(path), _bundled_entries(lang)
    # A third language may be translated from either of ours, and each mentions only the values that it needs.
    sources = [ours] if language_of(lang) in LANGUAGES else list(map(_bundled_entries, LANGUAGES))
    theirs = dict(entries(resource))
    used = References(resource).found
    for key, entry in theirs.items():
        model = ours.get(key)
        if NAMES_A_USERS_TABLE.fullmatch(key):
            attributes = {"short", "unit"}
        elif model:
            attributes = {attribute.id.name for attribute in model.attributes}
        elif key in used | AGREEMENT:  # a helper for their language's grammar
            continue
        else:
            raise UsageError(f"{path}: unknown key '{key}'.{suggestion(key, ours)}")
        if "-column-" in key:
            attributes |= {"short", "unit"}
        kept = {attribute.id.name for attribute in entry.attributes}
        for name in sorted(kept - attributes):
            raise UsageError(f"{path}: '{key}' has no part '.{name}'.{suggestion(name, attributes)}")
        mentioned = {name for source in sources if key in source for name in References(source[key]).found}
        placeholders = ALWAYS_GIVEN | {name for name in mentioned if name[0] == "$"}
        known = placeholders | FUNCTIONS | ours.keys() | theirs.keys()
        for name in sorted(References(entry).found - known):
            offered = ", ".join(sorted(placeholders))
            raise UsageError(f"{path}: '{key}' uses an unknown placeholder '{name}'. It can use {offered}.")
        if model:
            entry.value = entry.value or model.value
            # A renamed column must not keep our short name for it.
            entry.attributes += [part for part in model.attributes if part.id.name not in kept | {"short"}]
    return resource
