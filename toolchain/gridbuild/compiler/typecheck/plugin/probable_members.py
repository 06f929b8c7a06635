"""Types for the members that an object of JavaScript's probably has, such as `color` on a `Material`.

Its libraries hand objects back under wide types. So a member that the declared class lacks is accepted if a subclass,
or another class of the union, has it. Lowering finds no such member in the class, and looks it up at run time.
"""

import json
import os
import re
from collections.abc import Iterable

from mypy import nodes as n
from mypy import types as t
from mypy.checker import TypeChecker
from mypy.plugin import AttributeContext, ClassDefContext
from mypy.plugins.common import add_method_to_class
from mypy.typeops import make_simplified_union

from gridbuild.compiler.source.imports import is_generated_binding, is_library
from gridbuild.compiler.typecheck.mypy_internals import is_from_typeshed, member_type, report_missing
from gridbuild.compiler.typecheck.static_type import StaticType
from gridbuild.compiler.typecheck.walk import stores, walk

_ANY = t.AnyType(t.TypeOfAny.special_form)


def add_fallback(context: ClassDefContext) -> None:
    """mypy asks a plugin about a missing member only if there is a `__getattr__`. Few classes have one."""
    info = context.cls.info
    # `info.is_protocol` is not set yet.
    is_protocol = any(
        isinstance(base, n.NameExpr) and base.name == "Protocol" for base in context.cls.removed_base_type_exprs
    )
    has_own = any(isinstance(each, n.FuncDef) and each.name == "__getattr__" for each in context.cls.defs.body)
    if len(info.mro) == 2 and not is_protocol and not has_own:
        name = n.Argument(n.Var("name"), _ANY, None, n.ARG_POS)
        add_method_to_class(context.api, context.cls, "__getattr__", [name], _ANY, self_type=_ANY)


def is_missing(context: AttributeContext, fullname: str) -> bool:
    """Whether mypy has fallen back on that `__getattr__`."""
    if not is_generated_binding(fullname) or not isinstance(context.api, TypeChecker):
        return False
    holder, _, name = fullname.rpartition(".")
    module, _, short = holder.rpartition(".")
    symbol = context.api.modules[module].names.get(short) if module in context.api.modules else None
    if symbol is None or not isinstance(symbol.node, n.TypeInfo) or name in symbol.node.names:
        return False
    return "__getattr__" in symbol.node.names and symbol.node.names["__getattr__"].plugin_generated


class ProbableMembers:
    """For one run of mypy."""

    def __init__(self) -> None:
        self._stored: set[str] | None = None
        # The file, line, column and name of each that has been accepted.
        self._accepted: set[tuple[str, int, int, str]] = set()

    def excuses(self, message: str) -> bool:
        """Whether this error of mypy's is for a store to such a member, about which it asks no plugin."""
        error = json.loads(message) if self._accepted and message.startswith("{") else None
        if not error or error["code"] not in ("attr-defined", "union-attr"):
            return False
        found = re.search(r'^(?!Item "None").* has no attribute "(\w+)"', error["message"])
        return found is not None and (error["file"], error["line"], error["column"], found[1]) in self._accepted

    def admits(self, code: n.Node) -> bool:
        """Notes what new code stores to, and tells whether the types given so far still hold."""
        if self._stored is None:
            return True
        names = _stored_in(code) - self._stored
        self._stored |= names
        return all(name not in names for *_, name in self._accepted)

    def type_of(self, context: AttributeContext, name: str) -> t.Type:
        checker, node, receiver = context.api, context.context, StaticType.of(context.type)
        assert isinstance(checker, TypeChecker)
        for atom in receiver.atoms:
            # What a test with `hasattr` has shown.
            if isinstance(atom, t.Instance) and atom.extra_attrs and name in atom.extra_attrs.attrs:
                return atom.extra_attrs.attrs[name]
        # For a method of a union, mypy names the whole call.
        node = node.callee if isinstance(node, n.CallExpr) else node
        if not isinstance(node, n.MemberExpr) or node.name != name:
            # mypy is matching a protocol, or trying a `hasattr`. Neither may succeed.
            report_missing(checker, context.type, name, node)
            return checker.named_type("builtins.object")
        holders = [info for info in _heirs(checker.modules.values(), receiver.infos) if info.get(name)]
        if not holders:
            report_missing(checker, context.type, name, node)
            return t.AnyType(t.TypeOfAny.from_error)
        self._accepted.add((os.path.abspath(checker.path), node.line, node.column, name))
        if self._stored is None:
            self._stored = _stored_names(checker.modules.values())
        if name in self._stored or not all(is_generated_binding(info.fullname) for info in holders):
            return _ANY
        found = make_simplified_union([member_type(checker, _bare(info), name, node) for info in holders])
        return _ANY if isinstance(found, t.UnionType) else found


def _heirs(modules: Iterable[n.MypyFile], bases: list[n.TypeInfo]) -> list[n.TypeInfo]:
    """Less three.js's debugging aids, which would give every mesh a `color`."""
    symbols = [each for tree in modules if not is_from_typeshed(tree) for each in tree.names.values()]
    classes = dict.fromkeys(each.node for each in symbols if isinstance(each.node, n.TypeInfo))
    heirs = [info for info in classes if any(base in info.mro for base in bases)]
    return [
        info for info in heirs if not (info.fullname.startswith("gridbuild.three.") and info.name.endswith("Helper"))
    ]


def _stored_names(modules: Iterable[n.MypyFile]) -> set[str]:
    """The attributes that the program assigns, to which it may give types of its own."""
    trees = [tree for tree in modules if not tree.is_stub and not is_library(tree.fullname)]
    return {name for tree in trees for name in _stored_in(tree)}


def _stored_in(code: n.Node) -> set[str]:
    return {target.name for node in walk(code) for target in stores(node) if isinstance(target, n.MemberExpr)}


def _bare(info: n.TypeInfo) -> t.Instance:
    return t.Instance(info, [each.default if each.has_default() else _ANY for each in info.defn.type_vars])
