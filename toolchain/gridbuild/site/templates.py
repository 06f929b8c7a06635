"""Renders Jinja2 templates from the project's site_template/ or else ours. Every fault becomes a diagnostic."""

import os
import posixpath
import traceback
from collections.abc import Callable
from dataclasses import fields
from functools import cache, partial
from pathlib import Path
from typing import Any

import jinja2
from jinja2 import nodes
from jinja2.bccache import Bucket
from jinja2.sandbox import SandboxedEnvironment
from jinja2.utils import missing

from gridbuild.project import TEMPLATE_FOLDER
from gridbuild.site.files import UnusableFileError, check_inside
from gridbuild.site.view import GameView
from gridbuild.support.diagnostics import BuildError, Diagnostic
from gridbuild.support.package import PACKAGE
from gridbuild.support.storage import Memo
from gridbuild.support.suggestions import did_you_mean
from gridbuild.support.textfiles import TextFile, read_text

# A wheel carries the folder inside the package. A checkout has it at its top.
_OURS = (PACKAGE if (PACKAGE / TEMPLATE_FOLDER).is_dir() else PACKAGE.parents[1]) / TEMPLATE_FOLDER
# Under this prefix a project's template can extend the one that it overrides.
_OUR_PREFIX = "gridbuild/"
_GAME_PREFIX = "games/"
_ANY_BLOCK = "*"
_AT_RUN_TIME = 'What changes during play needs an element with data-hud="name", and Hud.set_text'


class Templates:
    def __init__(self, root: Path) -> None:
        self._root = root
        self._loaded: dict[str, TextFile] = {}
        # The sandbox keeps the promise that building runs no code of the project's.
        self._environment = _Environment(
            loader=jinja2.FunctionLoader(self._load),
            bytecode_cache=_CompiledTemplates(),
            autoescape=True,
            undefined=_Undefined,
            trim_blocks=True,
            lstrip_blocks=True,
            keep_trailing_newline=True,
        )
        # These would give other bytes on each build.
        del self._environment.globals["lipsum"], self._environment.filters["random"]
        self._parse = cache(self._environment.parse)

    @property
    def sources(self) -> set[Path]:
        return {file.path for file in self._loaded.values()}

    def path(self, name: str) -> Path:
        """The project's own file of this name if it has one, else ours."""
        if name.startswith(_GAME_PREFIX):
            return self._root / name
        if name.startswith(_OUR_PREFIX):
            return _OURS / name.removeprefix(_OUR_PREFIX)
        own = self._root / TEMPLATE_FOLDER / name
        return own if os.path.lexists(own) else _OURS / name

    def render(self, name: str, **values: object) -> str:
        try:
            text = self._environment.get_template(name).render(values)
            if any(path.parent == self._root / TEMPLATE_FOLDER != _OURS for path in self.sources):
                self._check_blocks(name)
            return text
        except BuildError:
            raise
        except Exception as error:  # An expression in a template can raise anything.
            raise BuildError([self._diagnostic(error, name, [key for key in values if key[0] != "_"])]) from error

    def _check_blocks(self, name: str) -> set[str]:
        """Jinja2 silently drops a block that no parent has. Returns the blocks of this template and its parents."""
        file = self._loaded[str(self.path(name))]
        tree = self._parse(file.text)
        blocks = {block.name for block in tree.find_all(nodes.Block)}
        match [node.template for node in tree.body if isinstance(node, nodes.Extends)]:
            case [nodes.Const(value=str(parent))]:
                inherited = self._check_blocks(self._environment.join_path(parent, name))
            case _:
                # A parent that is chosen while rendering may have any block.
                return blocks | ({_ANY_BLOCK} if tree.find(nodes.Extends) else set())
        if _ANY_BLOCK not in inherited and not file.path.is_relative_to(_OURS):
            for node in tree.body:
                if isinstance(node, nodes.Block) and node.name not in inherited:
                    public = sorted(block for block in inherited if block[0] != "_")
                    hint = f"{did_you_mean(node.name, public)}Its blocks are: {', '.join(public)}"
                    raise BuildError([file.fault(f'{parent} has no block "{node.name}"', hint, line=node.lineno)])
        return blocks | inherited

    def _load(self, name: str) -> tuple[str, str, Callable[[], bool]] | None:
        path = self.path(name)
        if name.startswith(("/", "..")) or "\\" in name or ":" in name or not path.is_file():
            return None
        if not path.is_relative_to(_OURS):
            check_inside(path, self._root)
        self._loaded[str(path)] = file = read_text(path)
        return file.text, str(path), lambda: True

    def _diagnostic(self, error: Exception, name: str, names: list[str]) -> Diagnostic:
        places = [(frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(error.__traceback__)]
        known = [(self._loaded[path], line) for path, line in places if path in self._loaded]
        file, line = known[-1] if known else (TextFile(self.path(name), ""), 1)
        message, hint = _explained(error, names)
        source = file.fault("", "", line=line).source
        column = min((source.find(mark) for mark in ("{{", "{%", "{#") if mark in source), default=0) + 1
        return file.fault(message, hint, line=line, column=column, width=2)


class _CompiledTemplates(jinja2.BytecodeCache):
    """Compiling the templates takes longer than all the rest of rendering a site."""

    def load_bytecode(self, bucket: Bucket) -> None:
        if known := self._memo(bucket).recall():
            bucket.bytecode_from_string(known)

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._memo(bucket).keep(bucket.bytecode_to_string())

    def _memo(self, bucket: Bucket) -> Memo:
        # Jinja2 checks the template's text itself, but not its own version or the settings in this file.
        return Memo(bucket.key, f"{jinja2.__version__} {Path(__file__).read_bytes()!r}")


class _UnknownNameError(jinja2.UndefinedError):
    def __init__(self, message: str, *, owner: object, name: str) -> None:
        super().__init__(message)
        # What the name was looked up on; `missing` for a variable.
        self.owner, self.name = owner, name


class _Undefined(jinja2.StrictUndefined):
    """Its error tells which name was not found, which Jinja2's own says only in words."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        if self._undefined_exception is jinja2.UndefinedError and isinstance(name := self._undefined_name, str):
            self._undefined_exception = partial(_UnknownNameError, owner=self._undefined_obj, name=name)  # type: ignore[assignment]


class _Environment(SandboxedEnvironment):
    def join_path(self, template: str, parent: str) -> str:
        """A HUD includes files by their path from its own folder."""
        folder = posixpath.dirname(parent) if parent.startswith(_GAME_PREFIX) else ""
        return posixpath.normpath(posixpath.join(folder, template))


def _explained(error: Exception, names: list[str]) -> tuple[str, str]:
    literally = "To show such braces as text, put them between {% raw %} and {% endraw %}"
    match error:
        case UnusableFileError():
            return error.message, error.hint
        case jinja2.TemplateNotFound():
            return f'there is no template "{error.name}"', "correct the name, or add the file"
        case jinja2.TemplateSyntaxError():
            return f"broken template: {error.message}", f"mend the Jinja2 tag on this line. {literally}"
        case _UnknownNameError(owner=GameView()):
            known = [each.name for each in fields(GameView)]
            return f'a game has no "{error.name}"', f"{did_you_mean(error.name, known)}It has: {', '.join(known)}"
        case jinja2.UndefinedError():
            name = error.name if isinstance(error, _UnknownNameError) and error.owner is missing else ""
            near = did_you_mean(name, names)
            return (
                f"broken template: {error}",
                f"{near}This template can use: {', '.join(sorted(names))}. {_AT_RUN_TIME}. {literally}",
            )
        case RecursionError():
            hint = f'to extend the built-in template of the same name, write {{% extends "{_OUR_PREFIX}NAME" %}}'
            return "broken template: it extends or includes itself, or is nested too deeply", hint
        case _:
            return f"broken template: {type(error).__name__}: {error}", "mend the Jinja2 expression on this line"
