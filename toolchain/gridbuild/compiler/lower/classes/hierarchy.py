"""A class's bases: which are allowed, and how its instances are constructed."""

from mypy import nodes as n

from gridbuild.compiler.analysis.init_attributes import calls_base_first, own_init
from gridbuild.compiler.js import names as js_names
from gridbuild.compiler.lower.calls.arguments import Signature
from gridbuild.compiler.lower.context import Context, Refusal
from gridbuild.compiler.lower.expressions.attribute_lookup import is_wrapped
from gridbuild.compiler.lower.names.resolve import (
    base_code,
    definition_of,
    is_foreign,
    is_property,
    origin,
    real_class,
    real_mro,
)
from gridbuild.compiler.source.imports import TWINS, is_library
from gridbuild.compiler.typecheck.class_info import is_dataclass

# Bases that add nothing at run time.
_MARKERS = frozenset(
    (
        "builtins.object",
        "abc.ABC",
        "typing.Generic",
        "typing.Protocol",
        "typing.Iterable",
        "typing.Iterator",
        "typing.Sized",
        "typing.Hashable",
        "typing.Container",
        "typing.Collection",
        "typing.Reversible",
    )
)


CONTAINERS = ("builtins.list", "builtins.dict")
# Exceptions that behave as `Exception` does.
_BARE_ERRORS = frozenset(
    f"builtins.{name}" for name in ("ValueError", "TypeError", "LookupError", "IndexError", "RuntimeError")
)


def code_bases(cx: Context, info: n.TypeInfo) -> list[n.TypeInfo]:
    extra = added_bases(cx, info)
    return [real_class(cx, base) for base in _written_bases(info) if base not in extra]


def real_base(cx: Context, info: n.TypeInfo) -> n.TypeInfo | None:
    """The one base that JavaScript extends. Any that the runtime or a library makes instances of must be that one."""
    bases = code_bases(cx, info)
    if len(bases) < 2:
        return bases[0] if bases else None
    return next(iter(_fixed_bases(cx, info)), bases[0])


def _fixed_bases(cx: Context, info: n.TypeInfo) -> dict[n.TypeInfo, n.TypeInfo]:
    """Those whose root is not the program's, each with that root."""
    roots = {base: lineage(cx, base)[-1] for base in code_bases(cx, info)}
    return {base: root for base, root in roots.items() if root.module_name not in cx.facts.trees}


def check_bases(cx: Context, info: n.TypeInfo) -> None:
    if info.is_enum and info.has_base("builtins.float"):
        raise Refusal(info.defn, "an enum cannot also be a float", "use a plain `Enum` and read `.value`")
    fixed = _fixed_bases(cx, info)
    if len(set(fixed.values())) > 1 and not all(base.has_base("builtins.BaseException") for base in fixed):
        first, second, *_ = fixed
        message = f"a class cannot derive from both `{first.name}` and `{second.name}` in game code"
        raise Refusal(info.defn, message, "keep an instance of one of them in an attribute")
    for base in code_bases(cx, info):
        _check_base(cx, info, base)


def cooperates(cx: Context, info: n.TypeInfo) -> bool:
    """Whether the class that follows this one in an instance's method order may be another than its own base."""
    return any(len(code_bases(cx, heir)) > 1 for heir in (info, *cx.facts.irregular_heirs.get(info, ())))


def is_open(cx: Context, info: n.TypeInfo) -> bool:
    """Whether the arguments for a new instance meet their parameters only at run time, in the runtime's OpenObject."""
    root = lineage(cx, info)[-1]
    if root.module_name not in cx.facts.trees or root.is_named_tuple:
        return False
    return cooperates(cx, root) or any(
        "__new__" in heir.names or ("__init__" in heir.names and is_wrapped(heir.names["__init__"].node))
        for heir in (root, *cx.facts.irregular_heirs.get(root, ()))
    )


def check_mixins(cx: Context, info: n.TypeInfo, base: n.TypeInfo) -> None:
    for other in (each for each in info.mro[1:] if each not in base.mro and each.module_name in cx.facts.trees):
        for name in other.names:
            is_constructor = name == "__init__" and is_foreign(cx, lineage(cx, base)[-1])
            is_first = info.get_containing_type_info(name) is other
            is_fixed = is_built_in_member(info, name) or (name == "__init__" and info.is_named_tuple)
            if ((is_constructor or is_fixed) and is_first) or js_names.attribute(name, info) != js_names.attribute(
                name, other
            ):
                message = f"`{other.name}` cannot bring its `{name}` to a subclass of `{base.name}` in game code"
                raise Refusal(info.defn, message, "give it another name, or define it in this class")


def is_built_in_member(info: n.TypeInfo, name: str) -> bool:
    """Whether typed code takes this member of a subclass of list or dict to be that of list or dict."""
    if not any(map(info.has_base, CONTAINERS)) or name in ("__init__", "__repr__", "__str__", "__hash__"):
        return False
    is_inherited = any(name in base.names for base in info.mro if base.module_name in ("builtins", "typing"))
    return is_inherited or name in ("__bool__", "__radd__", "__getattr__")


def _written_bases(info: n.TypeInfo) -> list[n.TypeInfo]:
    bases = [base.type for base in info.bases if base.type.fullname not in _MARKERS and not _is_interface(base.type)]
    is_mixed_enum = info.is_enum and len(bases) == 2 and bases[0].fullname in ("builtins.int", "builtins.str")
    return bases[1:] if is_mixed_enum else bases


def added_bases(cx: Context, info: n.TypeInfo) -> list[n.TypeInfo]:
    """The bases beside the real one. They bring no code, so only `isinstance` and `except` need to know of them."""
    bases = _written_bases(info)
    errors = [base for base in bases if base.has_base("builtins.BaseException")]
    bare = [base for base in bases if _is_bare(cx, base) or (base in errors[1:] and base.fullname in _BARE_ERRORS)]
    return bare[1:] if len(bare) == len(bases) else bare


def _is_bare(cx: Context, info: n.TypeInfo) -> bool:
    """An abstract class of the program's that has abstract methods and nothing else."""
    own = [base for base in info.mro if base.fullname not in _MARKERS]
    if not info.is_abstract or any(base.module_name not in cx.facts.trees or base.defn.decorators for base in own):
        return False
    members = [symbol.node for base in own for name, symbol in base.names.items() if name != "__slots__"]
    return all(
        not node.has_explicit_value
        if isinstance(node, n.Var)
        else (f := definition_of(node)) and f.is_trivial_body and f.abstract_status == n.IS_ABSTRACT
        for node in members
    )


def _is_interface(info: n.TypeInfo) -> bool:
    """A protocol that gives its subclasses no code and no values."""
    if not info.is_protocol or info.module_name == "typing":
        return False
    members = [symbol.node for base in info.mro[:-1] for symbol in base.names.values()]
    return not any(
        node.has_explicit_value if isinstance(node, n.Var) else (f := definition_of(node)) and not f.is_trivial_body
        for node in members
    )


def lineage(cx: Context, info: n.TypeInfo) -> list[n.TypeInfo]:
    """The class and its real bases, as far as those written in Python go, and then the first that is not."""
    base = real_base(cx, info) if origin(cx, info.module_name) == "dialect" else None
    return [info, *lineage(cx, base)] if base else [info]


def _check_base(cx: Context, info: n.TypeInfo, base: n.TypeInfo) -> None:
    if "@base" in base.name:
        raise Refusal(
            info.defn, "a call cannot make a base class in game code", "derive from `NamedTuple`, with fields"
        )
    is_standard = base.is_final and base.module_name in TWINS.values()
    if info.fallback_to_any or is_standard or (not base_code(cx, base) and not info.is_named_tuple):
        raise Refusal(
            info.defn,
            f"`{base.name}` cannot be a base class in game code",
            "keep one in an attribute, and give your class the methods that it needs",
        )
    for generator in (each for each in info.mro if each.fullname == "random.Random"):
        # CPython's methods call each other, and ours do not.
        if replaced := [name for name in info.names if generator.get(name) and not name.startswith("__")]:
            raise Refusal(
                info.defn, f"`Random.{replaced[0]}` cannot be overridden in game code", "give it another name"
            )


def has_native_constructor(cx: Context, info: n.TypeInfo) -> bool:
    """Whether `__init__` can be JavaScript's own constructor, which is the fastest.

    It cannot where a class of the hierarchy uses `self` before `super().__init__()`, or never calls
    that. Then the root's constructor calls an ordinary `__init__` method.
    """
    root = lineage(cx, info)[-1]
    if is_foreign(cx, root):
        if not calls_base_first(info) or is_dataclass(info):
            raise Refusal(
                own_init(info) or info.defn,
                f"a subclass of `{root.name}` must call `super().__init__(...)` before it uses `self`",
                "write an `__init__` that starts with that call",
            )
        return True
    if origin(cx, root.module_name) == "standard" or not cx.facts.is_closed(root) or is_open(cx, root):
        return False
    if cx.facts.calls_init_by_name and not is_library(root.module_name):
        return False
    return not any(root in lineage(cx, heir) for heir in cx.facts.non_native_heirs.get(root, ()))


def check_override(cx: Context, info: n.TypeInfo, function: n.FuncDef) -> None:
    """The library places keywords by its own signature, so an override must keep each name in its slot."""
    ours = Signature.of(function, skip=0 if function.is_static else 1)
    for base in real_mro(cx, info)[1:] if function.name != "__init__" else []:
        symbol = base.names.get(function.name)
        theirs = definition_of(symbol.node) if symbol and not is_property(symbol.node) else None
        if (
            not theirs
            or origin(cx, base.module_name) != "dialect"
            or base.is_protocol
            or not is_library(base.module_name)
        ):
            continue
        inherited = Signature.of(theirs, skip=0 if theirs.is_static else 1)
        slots = [[each.name for each in signature.parameters] for signature in (ours, inherited)]
        is_moved = any(slots[0].index(name) != slots[1].index(name) for name in ours.names & inherited.names)
        has_named = any(each.kind.is_named() for each in inherited.parameters)
        if (is_moved and not ours.is_open and not inherited.is_open) or (
            ours.is_open != inherited.is_open and (inherited.is_open or has_named)
        ):
            raise Refusal(
                function,
                f"`{function.name}` must keep the parameters of `{base.name}.{function.name}` in the same order",
                "list the base's parameters first, as they are, and add new ones after them",
            )
