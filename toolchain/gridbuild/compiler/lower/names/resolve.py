"""Where a class, function or module variable comes from, and the code that reaches it."""

from pathlib import Path
from typing import Literal

from mypy import nodes as n
from mypy import types as t

from gridbuild.compiler.js import ast as js
from gridbuild.compiler.js import names as js_names
from gridbuild.compiler.js.ast import Expr
from gridbuild.compiler.lower.context import Context, Refusal, module_file
from gridbuild.compiler.lower.scope import Scope
from gridbuild.compiler.primitives import EXCEPTIONS
from gridbuild.compiler.source.imports import STDLIB_PACKAGE, is_library
from gridbuild.compiler.typecheck.static_type import StaticType
from gridbuild.compiler.typecheck.walk import plain_name

ENUM_BASES = {
    "enum.Enum": "Enum",
    "enum.IntEnum": "IntEnum",
    "enum.StrEnum": "StrEnum",
    "enum.Flag": "Flag",
    "enum.IntFlag": "IntFlag",
}
# Those that the runtime has only as bases: a list is a `Sequence` too, without extending anything.
ABSTRACT_BASES = {
    **{f"typing.{name}": f"Abstract{name}" for name in ("Sequence", "MutableSequence", "Mapping", "MutableMapping")},
    "contextlib.AbstractContextManager": "AbstractContextManager",
}


def origin(cx: Context, module: str) -> Literal["dialect", "foreign", "standard"]:
    tree = cx.typed_program.trees.get(module)
    if not tree or (not is_library(module) and "/typeshed/" in tree.path.replace("\\", "/")):
        return "standard"
    return "foreign" if tree.path.endswith(".pyi") else "dialect"


def is_foreign(cx: Context, info: n.TypeInfo) -> bool:
    return origin(cx, info.module_name) == "foreign"


def public_name(fullname: str) -> str:
    """The name that people import: `_bisect.insort` is `bisect.insort`."""
    module, _, name = fullname.rpartition(".")
    return f"{module.lstrip('_').partition('.')[0]}.{name}"


def twin(cx: Context, fullname: str) -> n.SymbolNode | None:
    """Our own version, in the dialect, of a name of the standard library."""
    module, _, name = public_name(fullname).partition(".")
    tree = cx.typed_program.trees.get(f"{STDLIB_PACKAGE}.{module}")
    # typeshed's name for the result of `cache_info()`.
    name = "CacheInfo" if name == "_CacheInfo" else name
    symbol = tree.names.get(name) if tree and not name.startswith("_") else None
    node = symbol.node if symbol else None
    return node if node and node.fullname.startswith(STDLIB_PACKAGE) else None


def real_class(cx: Context, info: n.TypeInfo) -> n.TypeInfo:
    """The class that runs in place of `info`."""
    found = twin(cx, info.fullname) if origin(cx, info.module_name) == "standard" else None
    return found if isinstance(found, n.TypeInfo) else info


def find_scope(cx: Context, name: str, *, storing: bool = False) -> Scope | None:
    """The class, function or comprehension that `name` is a variable of; None for a module's and a built-in."""
    crossed: list[Scope] = []
    for scope in cx.scope.chain():
        if scope.role == "module" or name in scope.declared_global:
            return None
        # A class's names are seen from its own body alone, which includes a comprehension's first iterable.
        is_visible = scope.role != "class" or not any(inner.function or inner.names for inner in crossed)
        if name in scope.names and is_visible and (storing or name not in scope.pending):
            is_captured = storing or name in scope.shared
            for inner in crossed:
                is_captured = is_captured or not inner.can_lift
                inner.free[scope.names[name]] = None
                inner.can_lift = not is_captured
            return scope
        if scope.role != "class":
            crossed.append(scope)
    return None


def referent(cx: Context, node: n.Expression) -> n.SymbolNode | None:
    """The module, class or module-level thing that an expression names. None for any other expression."""
    if isinstance(node, n.IndexExpr) and isinstance(node.analyzed, n.TypeApplication | n.TypeAliasExpr):
        return referent(cx, node.base)
    if isinstance(node, n.NameExpr):
        is_local = find_scope(cx, plain_name(node)) is not None
        if not is_local and node.name in cx.type_only:
            raise Refusal(
                node, f"`{node.name}` is imported only for annotations", "import it outside `if TYPE_CHECKING:`"
            )
        found = node.node if not is_local or isinstance(node.node, n.TypeInfo | n.TypeAlias) else None
    elif isinstance(node, n.MemberExpr):
        holder = referent(cx, node.expr)
        symbol = holder.names.get(node.name) if isinstance(holder, n.MypyFile | n.TypeInfo) else None
        found = symbol.node if symbol else node.node if isinstance(node.node, n.MypyFile) else None
        if isinstance(holder, n.TypeInfo) and not isinstance(found, n.TypeInfo):
            return None
    else:
        return None
    if isinstance(found, n.TypeAlias):
        typ = StaticType.of(found.target)
        if isinstance(typ.only, t.TypedDictType):
            return typ.only.fallback.type
        if isinstance(t.get_proper_type(found.target), t.Instance | t.TupleType):
            return typ.infos[0]
    return found


def standard_name(cx: Context, node: n.Expression) -> str:
    """`math.sqrt` for an expression that names it; "" for what is not of the standard library."""
    found = referent(cx, node)
    if not found or isinstance(found, n.MypyFile) or "." not in found.fullname:
        return ""
    if isinstance(node, n.NameExpr) and (cx.module, node.name) in cx.facts.own and not isinstance(found, n.TypeInfo):
        return ""
    module = found.module_name if isinstance(found, n.TypeInfo) else found.fullname.rpartition(".")[0]
    return public_name(found.fullname) if origin(cx, module) == "standard" else ""


def exported(cx: Context, module: str, name: str) -> Expr:
    """A top-level name of a module, by its Python spelling."""
    if origin(cx, module) == "foreign":
        specifier = cx.specifiers[module] = cx.specifiers.get(module) or _foreign_specifier(cx, module)
        if specifier == "globalThis":
            return js.attr(js.name(specifier), js_names.foreign(name))
        return cx.imported(specifier, js_names.foreign(name))
    if module == cx.module:
        return js.name(js_names.variable(name))
    cx.used_modules.add(module)
    return cx.imported(f"./{module_file(module)}", js_names.variable(name))


def _foreign_specifier(cx: Context, module: str) -> str:
    tree = cx.typed_program.trees[module]
    script = Path(tree.path).absolute().with_suffix(".js")
    if script.is_file():
        return script.as_posix()
    symbol = tree.names.get("__js_module__")
    declared = t.get_proper_type(symbol.type) if symbol else None
    if isinstance(declared, t.LiteralType):
        return str(declared.value)
    raise Refusal(None, f"the stub `{module}` has no JavaScript", f"put {script.name} beside {script.stem}.pyi")


def class_variable(info: n.TypeInfo) -> str:
    """A class inside another is kept beside it, as `Outer$Inner`."""
    return info.fullname.removeprefix(f"{info.module_name}.").replace(".", "$")


def member_variable(info: n.TypeInfo, name: str) -> str | None:
    """An enum's member is kept in a module variable too, which is quicker to read."""
    return (
        f"{class_variable(info)}${name}"
        if info.is_enum and name in info.enum_members and not is_local_class(info)
        else None
    )


def is_local_class(info: n.TypeInfo) -> bool:
    return "@" in info.fullname


def base_code(cx: Context, info: n.TypeInfo) -> Expr | None:
    """The JavaScript class that a subclass of `info` extends."""
    return cx.runtime(ABSTRACT_BASES[info.fullname]) if info.fullname in ABSTRACT_BASES else class_code(cx, info)


def class_code(cx: Context, info: n.TypeInfo) -> Expr | None:
    """The JavaScript class of `info`, if it has one."""
    info = real_class(cx, info)
    source = origin(cx, info.module_name)
    if source == "standard":
        name = EXCEPTIONS.get(info.fullname) or EXCEPTIONS.get(public_name(info.fullname))
        name = name or ENUM_BASES.get(info.fullname)
        return cx.runtime(name) if name else None
    if info.typeddict_type or info.is_newtype or info.is_intersection:
        return None
    if source == "foreign" and (info.is_protocol or info.is_type_check_only):
        return None
    if is_local_class(info):
        name = info.name.partition("@")[0]
        scope = find_scope(cx, name)
        return js.name(scope.names[name]) if scope else None
    return exported(cx, info.module_name, class_variable(info))


def definition_of(node: n.SymbolNode | None) -> n.FuncDef | None:
    if isinstance(node, n.OverloadedFuncDef):
        node = node.impl or (node.items[0] if node.items else None)
    return node.func if isinstance(node, n.Decorator) else node if isinstance(node, n.FuncDef) else None


def is_property(node: n.SymbolNode | None) -> bool:
    return node.var.is_property if isinstance(node, n.Decorator) else bool(getattr(node, "is_property", False))
