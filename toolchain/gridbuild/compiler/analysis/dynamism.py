"""Finds what a program does to its classes and attributes at run time, which rules out shortcuts elsewhere."""

from collections.abc import Mapping
from dataclasses import field

from mypy import nodes as n
from mypy import types as t

from gridbuild.compiler.typecheck.mypy_internals import is_from_typeshed
from gridbuild.compiler.typecheck.static_type import StaticType
from gridbuild.compiler.typecheck.walk import find_all, fullname, only, stores, walk, walk_scope
from gridbuild.support.dataclass import dataclass

ANY_NAME = "*"
DESCRIPTOR_METHODS = ("__get__", "__set__", "__set_name__")
RELATIVES = ("__bases__", "__mro__", "__subclasses__")


@dataclass
class Dynamism:
    # Class attributes that may hold a function or a descriptor, by the class's full name and theirs.
    active: set[tuple[str, str]] = field(default_factory=set)
    # Special methods that may be added to a class after its body, or ANY_NAME.
    added_specials: set[str] = field(default_factory=set)
    sets_by_name: bool = False
    # Whether any attribute of any instance may be missing.
    may_lack_attributes: bool = False
    has_descriptors: bool = False
    reads_relatives: bool = False
    tracks_exceptions: bool = False
    # Whether it may get hold of a partial's `keywords`, and change them.
    reads_keywords: bool = False
    # Whether it may `send` a value to a generator.
    sends: bool = False
    # Whether a `__hash__` builds on `hash`.
    derives_hashes: bool = False


def find_dynamism(
    trees: Mapping[str, n.MypyFile], types: Mapping[n.Expression, t.Type], everything: Mapping[str, n.MypyFile]
) -> Dynamism:
    found = Dynamism()
    decorated: list[n.Decorator] = []
    kinds = n.MemberExpr, n.StrExpr, n.CallExpr, n.Decorator, n.FuncDef, n.ClassDef, n.AssignmentStmt
    for node in find_all(trees.values(), *kinds):
        if isinstance(node, n.MemberExpr):
            found.may_lack_attributes |= node.name in ("__dict__", "__new__")
            found.reads_keywords |= node.name == "keywords"
            found.sends |= node.name == "send"
            found.reads_relatives |= node.name in RELATIVES
            found.tracks_exceptions |= node.name == "__context__"
        elif isinstance(node, n.StrExpr):
            found.reads_keywords |= node.value == "keywords"
            found.sends |= node.value == "send"
        elif isinstance(node, n.CallExpr):
            _note_call(found, node, types)
        elif isinstance(node, n.Decorator) and node.func.info and node.decorators and not node.var.is_property:
            if not node.func.is_class and not node.func.is_static and not _is_special(node.name):
                decorated.append(node)
        elif isinstance(node, n.FuncDef):
            found.has_descriptors |= node.name in DESCRIPTOR_METHODS
            found.may_lack_attributes |= node.name == "__new__"
            found.tracks_exceptions |= _raises_for_its_caller(node.body)
            if node.name == "__hash__":
                found.derives_hashes |= any(isinstance(each, n.CallExpr) for each in walk(node.body))
        elif isinstance(node, n.ClassDef) and node.info and not node.info.is_enum:
            for each in node.defs.body:
                if isinstance(each, n.AssignmentStmt) and may_be_active(each.rvalue, types, everything):
                    names = [target.name for target in each.lvalues if isinstance(target, n.NameExpr)]
                    found.active.update((node.fullname, name) for name in names)
        elif isinstance(node, n.AssignmentStmt):
            for target in (each for each in stores(node) if isinstance(each, n.MemberExpr)):
                if _is_special(target.name):
                    found.added_specials.add(target.name)
                classes = StaticType.of(types.get(target.expr)).classes
                if classes and may_be_active(node.rvalue, types, everything):
                    found.active.update((info.fullname, target.name) for info in classes)
    # A decorator that gives a descriptor may have any type.
    for node in decorated if found.has_descriptors else ():
        found.active.add((node.func.info.fullname, node.name))
    return found


def _is_special(name: str) -> bool:
    return name.startswith("__") and name.endswith("__")


def _note_call(found: Dynamism, call: n.CallExpr, types: Mapping[n.Expression, t.Type]) -> None:
    name = fullname(call.callee)
    found.may_lack_attributes |= name in ("builtins.vars", "builtins.delattr")
    if name == "builtins.setattr" and len(call.args) == 3:
        owner, key = StaticType.of(types.get(call.args[0])), call.args[1]
        if not isinstance(key, n.StrExpr):
            found.sets_by_name = True
            if owner.is_open or owner.classes or owner.includes("builtins.type"):
                found.added_specials.add(ANY_NAME)
        elif _is_special(key.value):
            found.added_specials.add(key.value)


def _raises_for_its_caller(body: n.Block) -> bool:
    nodes = list(walk_scope([body]))
    bare = {node for node in only(nodes, n.RaiseStmt) if not node.expr}
    handlers = [block for node in only(nodes, n.TryStmt) for block in node.handlers] if bare else []
    return bool(bare.difference(walk_scope(handlers)))


def may_be_active(
    value: n.Expression, types: Mapping[n.Expression, t.Type], everything: Mapping[str, n.MypyFile]
) -> bool:
    """Whether this value, kept in a class, may become a method or be a descriptor. A built-in function is neither."""
    if isinstance(value, n.CallExpr) and fullname(value.callee) == "dataclasses.field":
        defaults = [each for each, name in zip(value.args, value.arg_names, strict=True) if name in ("default", None)]
        return any(may_be_active(each, types, everything) for each in defaults)
    home = everything.get(fullname(value).rpartition(".")[0])
    is_static = isinstance(value, n.CallExpr) and fullname(value.callee) == "builtins.staticmethod"
    if isinstance(value, n.TempNode) or is_static or (home and is_from_typeshed(home)):
        return False
    typ = StaticType.of(types.get(value))
    is_function = any(isinstance(atom, t.FunctionLike) and not atom.is_type_obj() for atom in typ.atoms)
    is_descriptor = any(info.get(name) for info in typ.infos for name in DESCRIPTOR_METHODS)
    return typ.has_any or is_function or is_descriptor
