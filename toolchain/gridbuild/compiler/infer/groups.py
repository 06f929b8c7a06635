"""A group: functions that are kept in the same places, so that a call of one may be a call of any.

    OPS = {"add": add, "neg": lambda m: ...}        OPS: dict[str, Callable[[Machine], None]]
    OPS[name](machine)                        ->

They share a slot for each parameter and one for the result. To mypy each is an instance of a class that stands for the
group, so the types of the places that hold them stay the same while those slots widen. Lowering sees an `object`.
"""

from collections.abc import Iterator

from mypy import nodes as n
from mypy import types as t

from gridbuild.compiler.infer.lattice import ANY, NEVER
from gridbuild.compiler.infer.slots import Slot, Slots


class Group:
    def __init__(self, slots: Slots, name: str, arity: int, *, is_generator: bool) -> None:
        self._slots, self.name = slots, name
        self.parameters = [self._slot(str(at)) for at in range(arity)]
        self.result = self._slot("result")
        self.yielded = self._slot("yielded") if is_generator else None
        self.type = t.Instance(self._class(), [])
        # What stands for it once it has been merged into another, or `Any` once it has been given up.
        self.successor: t.Type | None = None

    def __iter__(self) -> Iterator[Slot]:
        return filter(None, (*self.parameters, self.result, self.yielded))

    @property
    def form(self) -> tuple[int, bool]:
        """Only groups of one form can be merged."""
        return len(self.parameters), self.yielded is not None

    @property
    def signature(self) -> t.CallableType:
        *given, result = map(self._slots.told, (*self.parameters, self.result))
        if self.yielded:
            result = self._slots.instance("Generator", self._slots.told(self.yielded), ANY, result)
        kinds, names = [n.ARG_POS] * len(given), [None] * len(given)
        return t.CallableType(given, kinds, names, result, self._slots.instance("function"))

    def _slot(self, name: str) -> Slot:
        variable = n.Var(name, ANY)
        variable._fullname = f"{self.name}.{name}"
        self._slots.variables[variable] = Slot((self.name,), variable, pinned=NEVER)
        return self._slots.variables[variable]

    def _class(self) -> n.TypeInfo:
        base, definition = self._slots.instance("object"), n.ClassDef("function", n.Block([]))
        definition.fullname = f"{self.name}.function"
        info = definition.info = n.TypeInfo(n.SymbolTable(), definition, "builtins")
        info.bases, info.mro, info.is_newtype = [base], [info, base.type], True
        anything = t.CallableType([ANY, ANY], [n.ARG_STAR, n.ARG_STAR2], [None, None], ANY, self.signature.fallback)
        call = n.Var("__call__", anything)
        call.info, call._fullname = info, f"{info.fullname}.__call__"
        info.names[call.name] = n.SymbolTableNode(n.MDEF, call)
        return info
