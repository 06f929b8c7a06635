"""The places that have a type of their own: variables, attributes, parameters and results.

A slot is *written* if the author annotated it, and is otherwise inferred. An inferred variable keeps the type that
mypy gives it from its first assignment until something else is stored in it. Then it is *pinned* to a type of ours.
"""

import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import field

from mypy import nodes as n
from mypy import types as t
from mypy.typeops import function_type

from gridbuild.compiler.infer.lattice import ANY, NEVER, atoms, nested, readable, seen_as
from gridbuild.compiler.typecheck.class_info import is_dataclass, named_tuple_fields
from gridbuild.compiler.typecheck.plugin.casts import with_ints
from gridbuild.compiler.typecheck.walk import STORING, leaves, only, stores, walk
from gridbuild.support.dataclass import dataclass

_REFLECTED = frozenset(f"__r{name}__" for name in ("add", "sub", "mul", "and", "or", "xor"))


@dataclass(eq=False)
class Slot:
    # Code that depends on the slot mentions one of these.
    names: tuple[str, ...]
    # The variable, or the function whose parameter or result this is.
    node: n.Var | n.FuncDef
    written: t.Type | None = None
    # A written type that gives way to what is stored, as one in another's package does.
    is_hint: bool = False
    # What inference has found, or None while the type is the written one or mypy's own.
    pinned: t.Type | None = None
    # Its floats may be ints, in a way that can be seen.
    keeps_ints: bool = False
    # Where mypy infers the variable.
    definitions: list[n.RefExpr] = field(default_factory=list)

    @property
    def is_fixed(self) -> bool:
        return self.written is not None and not self.is_hint

    @property
    def is_shared(self) -> bool:
        """Whether code outside one function may depend on it."""
        return isinstance(self.node, n.FuncDef) or "." in self.node.fullname or bool(self.node.info)

    @property
    def held(self) -> t.Type:
        """Its type so far, in which `Never` stands for what is not known yet."""
        own = self.node.type if isinstance(self.node, n.Var) else None
        return next((each for each in (self.pinned, self.written, own) if each is not None), NEVER)


@dataclass(eq=False)
class Function:
    node: n.FuncDef
    signature: t.CallableType
    # None for `self` and `cls`.
    parameters: list[Slot | None]
    result: Slot
    # For a generator whose result is not written.
    yielded: Slot | None = None
    # Its first parameter need not be an instance.
    has_free_self: bool = False

    @property
    def slots(self) -> list[Slot]:
        return [slot for slot in (*self.parameters, self.result, self.yielded) if slot]


class Slots:
    def __init__(self, builtins: n.MypyFile, typing: n.MypyFile) -> None:
        self._names = {**typing.names, **builtins.names}
        self.variables: dict[n.Var, Slot] = {}
        # The slot of `*args` or `**kwargs` is that of the items.
        self.gathering: dict[n.SymbolNode | None, Slot] = {}
        self.functions: dict[n.FuncDef, Function] = {}
        # Operators that are other methods, as after `__rmul__ = __mul__`.
        self.aliases: dict[n.SymbolNode | None, n.FuncDef] = {}
        self.classes: list[n.TypeInfo] = []
        # The classes that define a member of each name.
        self.holders: dict[str, list[n.TypeInfo]] = defaultdict(list)
        self.families: dict[n.TypeInfo, list[n.TypeInfo]] = defaultdict(list)
        # The program's strings and keywords, any of which may become an attribute's name.
        self.spelled: set[str | None] = set()
        # The names that have been looked for among those in vain.
        self.unspelled: set[str] = set()
        # The names that have been looked for among the members of all classes. An empty one stands for any.
        self.sought: set[str] = set()
        self._functions_of: dict[Slot, Function] = {}

    def __iter__(self) -> Iterator[Slot]:
        return iter(dict.fromkeys([*self.variables.values(), *self._functions_of]))

    def instance(self, name: str, *args: t.Type) -> t.Instance:
        """A class of `builtins` or `typing`."""
        info = self._names[name].node
        assert isinstance(info, n.TypeInfo)
        return t.Instance(info, args or [ANY] * len(info.type_vars))

    def item_of(self, iterable: t.Type | None) -> list[t.Type]:
        """What a loop over each alternative of the type gives, as far as its type arguments tell."""
        found = [seen_as(atom, self.instance("Iterable")) for atom in atoms(iterable)]
        return [each[0] if each else ANY for each in found]

    def is_spelled(self, name: str) -> bool:
        if name not in self.spelled:
            self.unspelled.add(name)
        return name in self.spelled

    def collect(self, tree: n.Node, *, are_hints: bool) -> list[Slot]:
        """Returns the new slots."""
        nodes = walk(tree)
        made: list[Slot] = []
        self.spelled.update(node.value for node in only(nodes, n.StrExpr))
        self.spelled.update(name for node in only(nodes, n.CallExpr) for name in node.arg_names)
        annotations = [node for node in only(nodes, n.AssignmentStmt) if node.unanalyzed_type]
        written: dict[n.Var, int] = defaultdict(int)
        for statement in annotations:
            if variable := _variable(statement.lvalues[0]):
                written[variable] += 1
        for node in only(nodes, n.ClassDef, n.FuncDef, n.GeneratorExpr, n.DictionaryComprehension, *STORING):
            if isinstance(node, n.ClassDef) and node.info:
                self._add_class(node.info)
            elif isinstance(node, n.FuncDef):
                self._add_function(node, are_hints)
                made += self.functions[node].slots
            for target in _targets(node):
                if (variable := _variable(target)) and _is_ordinary(variable):
                    if variable not in self.variables:
                        declared = variable.type if variable in written else None
                        # mypy keeps the first of two annotations.
                        is_hint = are_hints or written.get(variable, 0) > 1
                        self.variables[variable] = Slot((variable.name,), variable, declared, is_hint)
                        if declared and (_is_left_out(declared) or _is_no_type(declared)):
                            self.variables[variable] = Slot((variable.name,), variable, pinned=NEVER)
                        made.append(self.variables[variable])
                    if isinstance(target, n.RefExpr) and target.is_inferred_def:
                        self.variables[variable].definitions.append(target)
                        target.is_inferred_def = self.variables[variable].pinned is None
        for node in only(nodes, n.Decorator):
            # A descriptor calls its function with what it likes, as `classproperty` does with the class.
            if any(map(_is_descriptor, node.decorators)):
                self.free_self(self.functions[node.func])
            for each in node.decorators:
                maker = each.callee if isinstance(each, n.CallExpr) else each
                if isinstance(maker, n.NameExpr) and isinstance(maker.node, n.FuncDef) and maker.node in self.functions:
                    # A function of a class's body decorates a method there.
                    self.free_self(self.functions[maker.node])
        return made

    def free_self(self, function: Function) -> bool:
        """Lets the first parameter of a method hold anything. Tells whether that has changed its type."""
        first = function.node.arguments[0] if function.parameters[:1] == [None] else None
        if not first or first.type_annotation or function.has_free_self:
            return False
        function.has_free_self = True
        function.signature = function.signature.copy_modified(arg_types=[ANY, *function.signature.arg_types[1:]])
        # The signature reaches the tree with the types that inference has set.
        function.result.pinned = function.result.held
        return True

    def forget(self, nodes: Sequence[n.Node]) -> None:
        """These nodes have left the program."""
        for node in nodes:
            if isinstance(node, n.FuncDef):
                for each in self.functions.pop(node).slots:
                    del self._functions_of[each]
            elif isinstance(node, n.Argument):
                self.variables.pop(node.variable, None)
                self.gathering.pop(node.variable, None)
            for target in _targets(node):
                if (variable := _variable(target)) and (slot := self.variables.get(variable)):
                    slot.definitions = [each for each in slot.definitions if each is not target]
                    if not slot.is_shared:
                        del self.variables[variable]

    def add_attribute(self, info: n.TypeInfo, name: str) -> None:
        """Declare an attribute that is set only from outside its class."""
        variable = n.Var(name, ANY)
        variable.info, variable._fullname = info, f"{info.fullname}.{name}"
        info.names[name] = n.SymbolTableNode(n.MDEF, variable, implicit=True)
        self.variables[variable] = Slot((name,), variable, pinned=NEVER)
        self.holders[name].append(info)

    def _add_class(self, info: n.TypeInfo) -> None:
        self.classes.append(info)
        for base in info.mro:
            self.families[base].append(info)
        for name in info.names:
            self.holders[name].append(info)
        for statement in info.defn.defs.body:
            match statement:
                case n.AssignmentStmt(lvalues=[n.NameExpr() as alias], rvalue=n.NameExpr(node=n.FuncDef() as method)):
                    if alias.name in _REFLECTED and method.info is info:
                        self.aliases[alias.node] = method

    def _add_function(self, node: n.FuncDef, are_hints: bool) -> None:
        signature = function_type(node, self.instance("function"))
        assert isinstance(signature, t.CallableType)
        as_written = node.unanalyzed_type
        is_constructor = node.name in ("__init__", "__new__")
        names = (node.name, node.info.name) if node.info and is_constructor else (node.name,)

        def slot(declared: t.Type, is_written: bool) -> Slot:
            return Slot(names, node, declared, are_hints) if is_written else Slot(names, node, pinned=NEVER)

        parameters: list[Slot | None] = [
            slot(declared, argument.type_annotation is not None and not _is_no_type(declared))
            for argument, declared in zip(node.arguments, signature.arg_types, strict=False)
        ]
        if parameters and node.info and node.has_self_or_cls_argument and node.arguments[0].kind.is_positional():
            parameters[0] = None
        has_result = isinstance(as_written, t.CallableType) and not _is_left_out(as_written.ret_type)
        has_result = (has_result and not _is_no_type(signature.ret_type)) or is_generated(node)
        function = Function(node, signature, parameters, slot(signature.ret_type, has_result))
        if node.name in ("__init__", "__init_subclass__"):
            function.result = Slot(names, node, t.NoneType())
        elif node.is_generator and not has_result:
            function.yielded = slot(NEVER, False)
        self.functions[node] = function
        self._functions_of.update(dict.fromkeys(function.slots, function))
        for argument, parameter in zip(node.arguments, parameters, strict=False):
            if parameter:
                (self.gathering if argument.kind.is_star() else self.variables)[argument.variable] = parameter

    def told(self, slot: Slot) -> t.Type:
        """The type that mypy is to take the slot for."""
        held = slot.held if slot.pinned is None else readable(slot.pinned)
        return with_ints(held, self.instance("int")) if slot.keeps_ints else held

    def apply(self, slot: Slot) -> None:
        """Set the slot's type on the tree."""
        if isinstance(slot.node, n.FuncDef):
            self._apply_signature(self._functions_of[slot])
            return
        variable = slot.node
        variable.type, variable.is_ready, variable.is_inferred = self.told(slot), True, False
        for target in slot.definitions:
            target.is_inferred_def = False
        for heir in self.families[variable.info] if variable.info else ():
            _retype_field(heir, variable)

    def _apply_signature(self, function: Function) -> None:
        node, result = function.node, self.told(function.result)
        if function.yielded:
            kind = ("AsyncGenerator",) if node.is_coroutine else ("Generator", result)
            # One that ignores what it is sent may be sent anything too.
            result = self.instance(kind[0], self.told(function.yielded), ANY, *kind[1:])
        elif node.is_coroutine and function.result.written is None:
            result = self.instance("Coroutine", ANY, ANY, result)
        pairs = zip(function.parameters, function.signature.arg_types, strict=True)
        types = [self.told(slot) if slot else declared for slot, declared in pairs]
        node.type = function.signature.copy_modified(arg_types=types, ret_type=result, implicit=False)


def is_generated(node: n.FuncDef) -> bool:
    """mypy makes up the methods of a dataclass, with their types."""
    return bool(node.info and (symbol := node.info.names.get(node.name)) and symbol.plugin_generated)


def _is_descriptor(decorator: n.Expression) -> bool:
    info = decorator.node if isinstance(decorator, n.RefExpr) else None
    if not isinstance(info, n.TypeInfo):
        return False
    return bool(info.get("__get__")) and info.module_name not in sys.stdlib_module_names


def _is_left_out(annotation: t.Type) -> bool:
    proper = t.get_proper_type(annotation)
    return isinstance(proper, t.AnyType) and proper.type_of_any == t.TypeOfAny.unannotated


def _is_no_type(annotation: t.Type) -> bool:
    """Such as `callable`, which says nothing."""
    return type(annotation) is t.UnboundType or (
        not (type(annotation) is t.Instance and not annotation.args)
        and any(isinstance(atom, t.UnboundType) for atom in nested(annotation))
    )


def _targets(node: n.Node) -> list[n.Expression]:
    if isinstance(node, n.GeneratorExpr | n.DictionaryComprehension):
        return [leaf for index in node.indices for leaf in leaves(index)]
    return list(leaves(node.lvalues[0])) + stores(node) if isinstance(node, n.AssignmentStmt) else stores(node)


def _variable(target: n.Expression) -> n.Var | None:
    """The variable that a target names, if that is known without types."""
    found: n.SymbolNode | None = target.def_var if isinstance(target, n.MemberExpr) else None
    found = found or (target.node if isinstance(target, n.RefExpr) else None)
    return as_read(found) if isinstance(found, n.Var) and not found.is_argument else None


def as_read(variable: n.Var) -> n.Var:
    """mypy reads a named tuple's field through a variable of its own making."""
    is_field = variable.info and variable.info.is_named_tuple and variable.name in named_tuple_fields(variable.info)
    own = variable.info.names[variable.name].node if is_field else None
    return own if isinstance(own, n.Var) else variable


def _is_ordinary(variable: n.Var) -> bool:
    """mypy reads a meaning into the type that it infers for the others."""
    if variable.info and variable.is_initialized_in_class:
        is_member = variable.info.is_enum and variable.name in variable.info.enum_members
        return not variable.name.endswith("__") and not is_member
    return variable.name != "__all__"


def _retype_field(info: n.TypeInfo, variable: n.Var) -> None:
    """mypy has copied a field's type into the methods that it made up for a dataclass or a named tuple."""
    symbol = info.get(variable.name)
    if not symbol or symbol.node is not variable or not (is_dataclass(info) or info.is_named_tuple):
        return
    assert variable.type
    for member in info.names.values():
        function = member.node.func if isinstance(member.node, n.Decorator) else member.node
        if member.plugin_generated and isinstance(function, n.FuncDef) and isinstance(function.type, t.CallableType):
            pairs = zip(function.type.arg_names, function.type.arg_types, strict=True)
            types = [variable.type if name == variable.name else declared for name, declared in pairs]
            function.type = function.type.copy_modified(arg_types=types)
            if isinstance(member.node, n.Decorator):
                member.node.var.type = function.type
    if info.tuple_type and info is variable.info:
        # In place, since every annotation that names the class shares this list.
        info.tuple_type.items[named_tuple_fields(info).index(variable.name)] = variable.type
        # `_replace` has a copy of it, as the bound of its `self`.
        form = t.get_proper_type(symbol.type) if (symbol := info.get("_replace")) else None
        for each in (*form.variables, form.arg_types[0], form.ret_type) if isinstance(form, t.CallableType) else ():
            if isinstance(each, t.TypeVarType):
                each.upper_bound = info.tuple_type
        # Its items are iterated as those of its base.
        for base in (each for each in info.bases if each.type.fullname == "builtins.tuple"):
            base.args = (t.UnionType.make_union(list(dict.fromkeys(t.flatten_nested_unions(info.tuple_type.items)))),)
