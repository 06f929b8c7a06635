"""Where a class, function or module variable comes from, and the code that reaches it."""

from functools import cache
from pathlib import Path
from typing import Literal

from mypy import nodes as n
from mypy import types as t

from gridbuild.compiler.js import ast as js
from gridbuild.compiler.js import names as js_names
from gridbuild.compiler.js.ast import Expr
from gridbuild.compiler.lower.context import Context, Refusal, module_file
from gridbuild.compiler.lower.scope import ClassScope, ComprehensionScope, FunctionScope, ModuleScope, Scope
from gridbuild.compiler.primitives import standard_class
from gridbuild.compiler.source.imports import STDLIB_PACKAGE, TWINS
from gridbuild.compiler.typecheck.class_info import is_type_only
from gridbuild.compiler.typecheck.mypy_internals import is_from_typeshed
from gridbuild.compiler.typecheck.static_type import StaticType
from gridbuild.compiler.typecheck.walk import plain_name
from gridbuild.support.javascript_names import foreign, read_exports

_PUBLIC_MODULES = {"weakrefset": "weakref"}


def origin(cx: Context, module: str) -> Literal["dialect", "foreign", "standard"]:
    tree = cx.input.program.trees.get(module)
    if tree and not tree.is_stub:
        return "dialect"
    return "standard" if not tree or is_from_typeshed(tree) else "foreign"


def is_foreign(cx: Context, info: n.TypeInfo) -> bool:
    return origin(cx, info.module_name) == "foreign"


@cache
def public_name(fullname: str) -> str:
    """The name that people import: `_bisect.insort` is `bisect.insort`."""
    module, _, name = fullname.rpartition(".")
    module = module.lstrip("_").partition(".")[0]
    return f"{_PUBLIC_MODULES.get(module, module)}.{name}"


def twin(cx: Context, fullname: str) -> n.SymbolNode | None:
    """Our own version, in the dialect, of a name of the standard library."""
    module, _, name = public_name(fullname).partition(".")
    tree = cx.trees.get(TWINS.get(module, ""))
    symbol = tree.names.get(name) if tree else None
    node = symbol.node if symbol else None
    # Some classes have only a private name in typeshed, such as that of `sys.version_info`.
    if name.startswith("_") and not isinstance(node, n.TypeInfo):
        return None
    return node if node and node.fullname.startswith(STDLIB_PACKAGE) else None


def real_class(cx: Context, info: n.TypeInfo) -> n.TypeInfo:
    """The class that runs in place of `info`."""
    found = twin(cx, info.fullname) if origin(cx, info.module_name) == "standard" else None
    return found if isinstance(found, n.TypeInfo) else info


def real_mro(cx: Context, info: n.TypeInfo) -> list[n.TypeInfo]:
    """The classes in which an attribute is looked for. From a standard class on, they are those of its twin."""
    for at, base in enumerate(info.mro):
        if (real := real_class(cx, base)) is not base:
            others = [each for each in info.mro[at:] if each not in base.mro]
            return [*info.mro[:at], *real.mro[:-1], *others, real.mro[-1]]
    return info.mro


def find_scope(cx: Context, name: str, *, storing: bool = False) -> Scope | None:
    """The class, function or comprehension that `name` is a variable of; None for a module's and a built-in."""
    inner = cx.scope
    if type(inner) is FunctionScope and name in inner.names:
        return inner
    if type(inner) is ModuleScope or (type(inner) is FunctionScope and type(inner.parent) is ModuleScope):
        return None
    crossed: list[Scope] = []
    for scope in cx.scope.chain():
        if isinstance(scope, ModuleScope) or (isinstance(scope, FunctionScope) and name in scope.declared_global):
            return None
        if not isinstance(scope, ClassScope):
            if name in scope.names:
                if crossed:
                    _capture(crossed, scope.names[name], by_reference=storing or name in scope.frame.shared)
                return scope
            crossed.append(scope)
        elif scope is class_body(cx) and name in scope.own_names:
            if name not in scope.names or (name in scope.pending and not storing):
                return None
            _capture(crossed, name, by_reference=True)
            return scope
    return None


def class_body(cx: Context) -> ClassScope | None:
    """The class whose names are in sight: in its own body, which includes a comprehension's first iterable."""
    scope = cx.scope
    while isinstance(scope, ComprehensionScope) and not scope.names and scope.parent:
        scope = scope.parent
    return scope if isinstance(scope, ClassScope) else None


def _capture(crossed: list[Scope], variable: str, *, by_reference: bool) -> None:
    """Note that these scopes, innermost first, read an outer variable. One that needs more than its value stays put."""
    for scope in crossed:
        by_reference = by_reference or not isinstance(scope, ComprehensionScope) or not scope.can_lift
        if isinstance(scope, ComprehensionScope):
            scope.free[variable] = None
            scope.can_lift = not by_reference


def skips_function(cx: Context, node: n.NameExpr) -> bool:
    """Whether a class's body reads a name before it binds it, where mypy has found a variable of a function."""
    body = class_body(cx)
    is_early = body is not None and node.name in body.own_names and not find_scope(cx, node.name)
    return is_early and node.kind == n.LDEF


def referent(cx: Context, node: n.Expression) -> n.SymbolNode | None:
    """The module, class or module-level thing that an expression names. None for any other expression."""
    if isinstance(node, n.NameExpr):
        # Most are a function's own variables.
        if type(node.node) is n.Var and type(cx.scope) is FunctionScope and node.name in cx.scope.names:
            return None
        is_local = find_scope(cx, plain_name(node)) is not None
        if not is_local and node.name in cx.input.type_only:
            raise Refusal(
                node, f"`{node.name}` is imported only for annotations", "import it outside `if TYPE_CHECKING:`"
            )
        found = node.node if not is_local or isinstance(node.node, (n.TypeInfo, n.TypeAlias)) else None
    elif isinstance(node, n.MemberExpr):
        if (holder := referent(cx, node.expr)) is None and node.node is None:
            return None
        symbol = holder.names.get(node.name) if isinstance(holder, (n.MypyFile, n.TypeInfo)) else None
        found = symbol.node if symbol else node.node if isinstance(node.node, n.MypyFile) else None
        if isinstance(holder, n.TypeInfo) and not isinstance(found, n.TypeInfo):
            return None
    elif isinstance(node, n.IndexExpr) and isinstance(node.analyzed, n.TypeApplication | n.TypeAliasExpr):
        return referent(cx, node.base)
    else:
        return None
    if isinstance(found, n.TypeAlias):
        typ = StaticType.of(found.target)
        if isinstance(typ.only, t.TypedDictType):
            return typ.only.fallback.type
        if isinstance(t.get_proper_type(found.target), t.Instance | t.TupleType):
            return typ.infos[0]
    return found


def is_imported_locally(cx: Context, node: n.Expression) -> bool:
    """Whether a function's import of this name hides the module's own."""
    symbol = cx.input.tree.names.get(node.name) if isinstance(node, n.NameExpr) and cx.scope.functions else None
    if not symbol or not isinstance(node, n.NameExpr) or not node.node or symbol.node is node.node:
        return False
    return not node.fullname.startswith(f"{cx.module}.")


def standard_name(cx: Context, node: n.Expression) -> str:
    """`math.sqrt` for an expression that names it; "" for what is not of the standard library."""
    found = referent(cx, node)
    if not found or isinstance(found, n.MypyFile) or "." not in found.fullname:
        return ""
    is_own = isinstance(node, n.NameExpr) and (cx.module, node.name) in cx.facts.own
    if is_own and not isinstance(found, n.TypeInfo) and not is_imported_locally(cx, node):
        return ""
    module = found.module_name if isinstance(found, n.TypeInfo) else found.fullname.rpartition(".")[0]
    return public_name(found.fullname) if origin(cx, module) == "standard" else ""


def exported(cx: Context, module: str, name: str) -> Expr:
    """A top-level name of a module, by its Python spelling."""
    if origin(cx, module) == "foreign":
        if (module, name) not in cx.output.foreign_exports:
            listed = _listed_exports(cx, module).get(name)
            cx.output.foreign_exports[module, name] = listed or (_foreign_specifier(cx, module), foreign(name))
        specifier, export = cx.output.foreign_exports[module, name]
        if specifier == "globalThis":
            return js.attr(js.name(specifier), export)
        return cx.output.imported(specifier, export)
    if module == cx.module:
        return js.name(js_names.variable(name))
    cx.output.used_modules.add(module)
    return cx.output.imported(f"./{module_file(module)}", js_names.variable(name))


def script_of(cx: Context, module: str) -> str | None:
    """The JavaScript beside a stub."""
    script = Path(cx.trees[module].path).absolute().with_suffix(".js") if origin(cx, module) == "foreign" else None
    return script.as_posix() if script and script.is_file() else None


def _listed_exports(cx: Context, module: str) -> dict[str, tuple[str, str]]:
    symbol = cx.trees[module].names.get("__js_exports__")
    entries = t.flatten_nested_unions([symbol.type]) if symbol and symbol.type else []
    return read_exports(str(each.value) for each in t.get_proper_types(entries) if isinstance(each, t.LiteralType))


def _foreign_specifier(cx: Context, module: str) -> str:
    if script := script_of(cx, module):
        return script
    stem = Path(cx.trees[module].path).stem
    symbol = cx.trees[module].names.get("__js_module__")
    declared = t.get_proper_type(symbol.type) if symbol else None
    if isinstance(declared, t.LiteralType):
        return str(declared.value)
    raise Refusal(None, f"the stub `{module}` has no JavaScript", f"put {stem}.js beside {stem}.pyi")


def class_variable(info: n.TypeInfo) -> str:
    """A class inside another is kept beside it, as `Outer$Inner`."""
    return info.fullname.removeprefix(f"{info.module_name}.").replace(".", "$").replace("@", "$")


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
    base = standard_class(info.fullname).base
    return cx.runtime(base) if base else class_code(cx, info)


def class_code(cx: Context, info: n.TypeInfo) -> Expr | None:
    """The JavaScript class of `info`, if it has one."""
    info = real_class(cx, info)
    source = origin(cx, info.module_name)
    if source == "standard":
        name = standard_class(info.fullname).runtime
        return cx.runtime(name) if name else None
    if info.typeddict_type or info.is_newtype or info.is_intersection:
        return None
    if source == "foreign" and (info.is_protocol or is_type_only(info)):
        return None
    if is_local_class(info):
        # One inside another class has a variable of our making.
        name = class_variable(info) if find_scope(cx, class_variable(info)) else info.name.partition("@")[0]
        scope = find_scope(cx, name)
        return js.name(scope.names[name]) if scope else None
    return exported(cx, info.module_name, class_variable(info))


def definition_of(node: n.SymbolNode | None) -> n.FuncDef | None:
    if isinstance(node, n.OverloadedFuncDef):
        node = node.impl or (node.items[0] if node.items else None)
    return node.func if isinstance(node, n.Decorator) else node if isinstance(node, n.FuncDef) else None


def is_property(node: n.SymbolNode | None) -> bool:
    return node.var.is_property if isinstance(node, n.Decorator) else bool(getattr(node, "is_property", False))
