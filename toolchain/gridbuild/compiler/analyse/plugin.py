"""Where the compiler needs other types than mypy gives."""

from collections.abc import Callable
from typing import TypeVar

from mypy import nodes as n
from mypy import types as t
from mypy.binder import CurrentType
from mypy.checker import TypeChecker
from mypy.literals import literal_hash
from mypy.options import Options
from mypy.plugin import AttributeContext, FunctionContext, FunctionSigContext, MethodContext, MethodSigContext, Plugin
from mypy.plugins.default import DefaultPlugin

from gridbuild.compiler.analyse import float_results, lambda_defaults
from gridbuild.compiler.analyse.tree import children, fullname, walk

_Call = TypeVar("_Call", MethodContext, FunctionContext)
_JUMPS = n.ReturnStmt | n.RaiseStmt | n.ContinueStmt | n.BreakStmt
_POWERS = {"builtins.int.__pow__", "builtins.float.__pow__", "builtins.float.__rpow__"}


class DialectPlugin(Plugin):
    def __init__(self, options: Options) -> None:
        super().__init__(options)
        # The type of each attribute read before narrowing: one for each class that the receiver may have.
        self.declared: dict[n.Context, list[t.Type]] = {}
        self._disturbed: dict[n.Node, tuple[set[n.Node], set[n.Node]]] = {}
        # The file and line that mypy had got to, in case it crashes.
        self.last_seen = ("", 1)
        # mypy asks only the first plugin that answers, so ours hands on to its own.
        self._standard = DefaultPlugin(options)

    def get_attribute_hook(self, fullname: str) -> Callable[[AttributeContext], t.Type]:
        standard = self._standard.get_attribute_hook(fullname)
        return lambda context: self._attribute(context, standard(context) if standard else context.default_attr_type)

    def get_method_hook(self, fullname: str) -> Callable[[MethodContext], t.Type] | None:
        if fullname.endswith("__"):
            return _operator_power if fullname in _POWERS else None
        return _after_call(self._standard.get_method_hook(fullname), is_built_in=fullname.startswith("builtins."))

    def get_function_hook(self, fullname: str) -> Callable[[FunctionContext], t.Type] | None:
        if fullname.startswith(("builtins.", "math.")):
            hooks = {"builtins.pow": _function_power, "builtins.sum": _total, "math.prod": _total}
            return hooks.get(fullname) or float_results.HOOKS.get(fullname)
        standard = float_results.HOOKS.get(fullname) or self._standard.get_function_hook(fullname)
        return _after_call(standard, is_built_in=False)

    def get_function_signature_hook(self, fullname: str) -> Callable[[FunctionSigContext], t.FunctionLike] | None:
        own = {"typing.assert_never": _assert_never, "builtins.sum": _loose_sum}.get(fullname)
        standard = own or self._standard.get_function_signature_hook(fullname)

        def hook(context: FunctionSigContext) -> t.FunctionLike:
            self._note(context)
            return lambda_defaults.admit(context, standard(context) if standard else _enum_lookup(context))

        return hook

    def get_method_signature_hook(self, fullname: str) -> Callable[[MethodSigContext], t.FunctionLike] | None:
        standard = self._standard.get_method_signature_hook(fullname)
        if fullname.endswith("__"):
            return standard
        return lambda call: lambda_defaults.admit(call, standard(call) if standard else call.default_signature)

    def _note(self, context: AttributeContext | FunctionSigContext) -> None:
        # What mypy makes up for its own use has no line.
        if context.context.line > 0:
            self.last_seen = (context.api.path, context.context.line)

    def _attribute(self, context: AttributeContext, declared: t.Type) -> t.Type:
        """Forget that an attribute was narrowed to None or a literal once a call may have changed it.

        mypy would hold code unreachable that does run, and leave it out of the types that follow.
        """
        node, checker = context.context, context.api
        self._note(context)
        if isinstance(node, n.MemberExpr) and isinstance(checker, TypeChecker) and not context.is_lvalue:
            self.declared.setdefault(node, []).append(declared)
            narrowed = checker.binder.get(node) if literal_hash(node) else None
            if narrowed and _is_none_or_literal(narrowed):
                scope = checker.scope.current_function() or checker.tree
                if scope not in self._disturbed:
                    passed = _passed_on(scope)
                    self._disturbed[scope] = _reads_after_calls(scope, passed), passed
                disturbed, passed = self._disturbed[scope]
                # A name or a member that is only passed on decides no branch, and may need its literal type.
                if node in disturbed and not (node in passed and _is_name_or_member(narrowed)):
                    checker.binder.cleanse(node)
        return declared


def _after_call(standard: Callable[[_Call], t.Type] | None, *, is_built_in: bool) -> Callable[[_Call], t.Type]:
    """The same for items, and module and `nonlocal` variables. They have no hook, so are forgotten at the call."""

    def hook(context: _Call) -> t.Type:
        if isinstance(context.api, TypeChecker):
            binder = context.api.binder
            for key, current in {key: each for frame in binder.frames for key, each in frame.types.items()}.items():
                declared = binder.declarations.get(key)
                if not declared or not _is_none_or_literal(current.type):
                    continue
                if key[0] == "Index" or (key[0] == "Var" and not is_built_in and _is_shared(context.api, key[1])):
                    binder.frames[-1].types[key] = CurrentType(declared, True)
                    binder.version += 1
        return standard(context) if standard else context.default_return_type

    return hook


def _is_shared(checker: TypeChecker, variable: n.Var) -> bool:
    """Whether another function may bind it."""
    if "." in getattr(variable, "fullname", ""):
        return True
    outermost = checker.scope.top_level_function()
    inside = walk(outermost) if outermost else ()
    return any(isinstance(node, n.NonlocalDecl) and variable.name in node.names for node in inside)


def _assert_never(context: FunctionSigContext) -> t.FunctionLike:
    """In code that it holds unreachable, mypy does not narrow the argument to `Never`."""
    if isinstance(context.api, TypeChecker) and context.api.binder.is_unreachable():
        return context.default_signature.copy_modified(arg_types=[t.AnyType(t.TypeOfAny.special_form)])
    return context.default_signature


def _enum_lookup(context: FunctionSigContext) -> t.FunctionLike:
    """`Way((0, 1))` finds a member by its value, where mypy sees a call of the enum's `__init__`."""
    signature, call = context.default_signature, context.context
    is_lookup = isinstance(call, n.CallExpr) and call.arg_kinds == [n.ARG_POS]
    if not is_lookup or not signature.is_type_obj() or not signature.type_object().is_enum:
        return signature
    anything = context.api.named_generic_type("builtins.object", [])
    return signature.copy_modified(arg_types=[anything], arg_kinds=[n.ARG_POS], arg_names=[None])


def _loose_sum(context: FunctionSigContext) -> t.FunctionLike:
    """The first overload is for bools, and would have mypy take the items of `reversed(loose)` for those."""
    signature, checker = context.default_signature, context.api
    source = next(iter(context.args[0]), None)
    if signature.variables or not isinstance(source, n.CallExpr) or not isinstance(checker, TypeChecker):
        return signature
    with checker.msg.filter_errors():
        items = float_results.items_of(checker.get_expression_type(source))
    anything = next((item for item in t.get_proper_types(items) if isinstance(item, t.AnyType)), None)
    return signature.copy_modified(arg_types=[anything] * 2, ret_type=anything) if anything else signature


def _is_none_or_literal(narrowed: t.Type) -> bool:
    items = t.get_proper_types(t.flatten_nested_unions([narrowed]))
    return all(isinstance(item, t.NoneType | t.LiteralType | t.UninhabitedType) for item in items)


def _is_name_or_member(narrowed: t.Type) -> bool:
    items = t.get_proper_types(t.flatten_nested_unions([narrowed]))
    return all(isinstance(item, t.LiteralType) and isinstance(item.value, str) for item in items)


def _passed_on(scope: n.Node) -> set[n.Node]:
    """What is returned, or given to a call that a statement consists of."""
    results = [node.expr for node in walk(scope) if isinstance(node, n.ReturnStmt | n.ExpressionStmt) and node.expr]
    return {part for each in results for part in (each.args if isinstance(each, n.CallExpr) else [each])}


def _reads_after_calls(scope: n.Node, passed: set[n.Node]) -> set[n.Node]:
    """The attribute reads that other code may have run before, since the same attribute was last mentioned.

    The rest keep their narrowing, so a chain of tests over an enum still counts as complete.
    """
    disturbed: set[n.Node] = set()
    fresh: set[object] = set()

    def branches(choices: list[tuple[list[n.Node | None], n.Block | None]]) -> None:
        """Each choice is its tests and its block. What one block runs does not come before the next one's tests."""
        exits = []
        for tests, block in choices:
            for test in filter(None, tests):
                visit(test)
            before = set(fresh)
            if block:
                visit(block)
            if not (block and block.body and isinstance(block.body[-1], _JUMPS)):
                exits.append(set(fresh))
            fresh.clear()
            fresh.update(before)
        fresh.intersection_update(*exits)

    def visit(node: n.Node) -> None:
        if isinstance(node, n.IfStmt):
            return branches([([node.expr[0]], node.body[0]), ([], node.else_body)])
        if isinstance(node, n.MatchStmt):
            visit(node.subject)
            cases = zip(node.patterns, node.guards, node.bodies, strict=True)
            return branches([([pattern, guard], block) for pattern, guard, block in cases])
        if isinstance(node, n.TryStmt):
            for part in (node.body, *node.handlers, node.else_body, node.finally_body):
                if part:
                    visit(part)
                    if any(map(_runs_code, walk(node))):
                        fresh.clear()
            return None
        # A loop comes back to its start, and to its end, from anywhere inside.
        is_busy_loop = isinstance(node, n.WhileStmt | n.ForStmt) and any(map(_runs_code, walk(node)))
        if is_busy_loop:
            fresh.clear()
        for child in children(node):
            visit(child)
        if isinstance(node, n.MemberExpr):
            if literal_hash(node) not in fresh:
                disturbed.add(node)
            if node not in passed:
                fresh.add(literal_hash(node))
        elif _runs_code(node) or is_busy_loop:
            fresh.clear()
        return None

    visit(scope)
    return disturbed


def _runs_code(node: n.Node) -> bool:
    if isinstance(node, n.CallExpr):
        return fullname(node.callee) not in ("builtins.isinstance", "builtins.len")
    return isinstance(node, n.YieldExpr | n.YieldFromExpr | n.WithStmt)


def _operator_power(context: MethodContext) -> t.Type:
    return _power(context, [context.type, *context.arg_types[0]])


def _function_power(context: FunctionContext) -> t.Type:
    return _power(context, [given for formal in context.arg_types for given in formal])


def _power(context: MethodContext | FunctionContext, operands: list[t.Type]) -> t.Type:
    """typeshed says `Any`, since the result may be complex or a float. The runtime raises for a complex one."""
    proper = [item.fallback if isinstance(item, t.LiteralType) else item for item in t.get_proper_types(operands)]
    classes = [item.type for item in proper if isinstance(item, t.Instance)]
    default = t.get_proper_type(context.default_return_type)
    if len(classes) != 2 or not isinstance(default, t.AnyType):
        return default
    if all(info.has_base("builtins.int") for info in classes):
        exponent = t.get_proper_type(operands[1])
        known = getattr(exponent, "last_known_value", None) or exponent
        if isinstance(known, t.LiteralType) and isinstance(known.value, int):
            return context.api.named_generic_type("builtins.int" if known.value >= 0 else "builtins.float", [])
        # An int unless the exponent is negative: `Any` keeps the operations on it generic.
        return t.UnionType([context.api.named_generic_type("builtins.int", []), default])
    if all(info.has_base("builtins.int") or info.has_base("builtins.float") for info in classes):
        return context.api.named_generic_type("builtins.float", [])
    return default


def _total(context: FunctionContext) -> t.Type:
    """The sum of floats is a float, though typeshed adds the int of an empty sum."""
    default = t.get_proper_type(context.default_return_type)
    if isinstance(default, t.UnionType):
        rest = [item for item in t.get_proper_types(default.items) if not isinstance(item, t.LiteralType)]
        if len(rest) == 1 and isinstance(rest[0], t.Instance) and rest[0].type.fullname == "builtins.float":
            return rest[0]
    return default
