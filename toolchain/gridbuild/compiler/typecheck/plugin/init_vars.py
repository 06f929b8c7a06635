"""An `InitVar` has no variable whose type inference could change, so its floats are passed as `Any` holds them."""

from collections.abc import Callable

from mypy import nodes as n
from mypy import types as t
from mypy.plugin import ClassDefContext

from gridbuild.compiler.typecheck.class_info import dataclass_fields, is_dataclass
from gridbuild.compiler.typecheck.float_types import holds_bare
from gridbuild.compiler.typecheck.static_type import ANYTHING, StaticType


def loosen(standard: Callable[[ClassDefContext], bool], context: ClassDefContext) -> bool:
    """`standard` is the hook that makes up a dataclass's methods. It fails while a type is not known yet."""
    is_done, info = standard(context), context.cls.info
    symbol = info.names.get("__init__") if is_done and is_dataclass(info) else None
    function = symbol.node if symbol and symbol.plugin_generated else None
    if isinstance(function, n.FuncDef) and isinstance(signature := function.type, t.CallableType):
        names = {each.name for each in dataclass_fields(info) if each.is_init_var}
        pairs = zip(signature.arg_names, signature.arg_types, strict=True)
        types = [ANYTHING.atoms[0] if name in names and holds_bare(StaticType.of(at)) else at for name, at in pairs]
        function.type = signature.copy_modified(arg_types=types)
    return is_done
