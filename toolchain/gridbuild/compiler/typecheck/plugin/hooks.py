"""Where the compiler needs other types than mypy gives."""

from collections.abc import Callable
from functools import partial

from mypy import nodes as n
from mypy import types as t
from mypy.checker import TypeChecker
from mypy.erasetype import erase_typevars
from mypy.options import Options
from mypy.plugin import (
    AttributeContext,
    ClassDefContext,
    FunctionContext,
    FunctionSigContext,
    MethodContext,
    MethodSigContext,
    Plugin,
)
from mypy.plugins.default import DefaultPlugin

from gridbuild.compiler.source.imports import is_generated_binding
from gridbuild.compiler.typecheck.class_info import mark_type_only
from gridbuild.compiler.typecheck.mypy_internals import forget_narrowing, is_unreachable, narrowed_type
from gridbuild.compiler.typecheck.plugin import (
    callback_arity,
    casts,
    float_results,
    init_vars,
    lambda_defaults,
    probable_members,
)
from gridbuild.compiler.typecheck.plugin.float_results import POWERS, function_power, operator_power, total
from gridbuild.compiler.typecheck.plugin.narrowing import (
    after_call,
    is_name_or_member,
    is_none_or_literal,
    passed_on,
    reads_after_calls,
)


class DialectPlugin(Plugin):
    def __init__(self, options: Options) -> None:
        super().__init__(options)
        # The type of each attribute read before narrowing: one for each class that the receiver may have.
        self.declared: dict[n.Context, list[t.Type]] = {}
        # Attributes and globals that were inferred to hold several kinds of value: any call may undo their narrowing.
        self.unsteady: set[str] = set()
        self._disturbed: dict[n.Node, tuple[set[n.Node], set[n.Node]]] = {}
        # The file and line that mypy had got to, in case it crashes.
        self.last_seen = ("", 1)
        # mypy asks only the first plugin that answers, so ours hands on to its own.
        self._standard = DefaultPlugin(options)
        self.probable = probable_members.ProbableMembers()

    def forget_scopes(self) -> None:
        self._disturbed.clear()

    def get_customize_class_mro_hook(self, fullname: str) -> Callable[[ClassDefContext], None] | None:
        return probable_members.add_fallback if is_generated_binding(fullname) else None

    def get_class_decorator_hook(self, fullname: str) -> Callable[[ClassDefContext], None] | None:
        return (lambda context: mark_type_only(context.cls.info)) if fullname == "typing.type_check_only" else None

    def get_class_decorator_hook_2(self, fullname: str) -> Callable[[ClassDefContext], bool] | None:
        standard = self._standard.get_class_decorator_hook_2(fullname)
        return partial(init_vars.loosen, standard) if standard else None

    def get_attribute_hook(self, fullname: str) -> Callable[[AttributeContext], t.Type]:
        standard = self._standard.get_attribute_hook(fullname)

        def hook(context: AttributeContext) -> t.Type:
            name, node = fullname.rpartition(".")[2], context.context
            if probable_members.is_missing(context, fullname):
                declared = self.probable.type_of(context, name)
            else:
                declared = standard(context) if standard else context.default_attr_type
            # For `for x in a.b`, mypy also looks up `__next__` at the place of `a.b`.
            is_implied = isinstance(node, n.MemberExpr) and name != node.name and name.endswith("__")
            return declared if is_implied else self._attribute(context, declared)

        return hook

    def get_method_hook(self, fullname: str) -> Callable[[MethodContext], t.Type] | None:
        if fullname == "fractions.Fraction.__rpow__":
            # An int, a fraction or a float, where typeshed says `float`.
            return lambda _: t.AnyType(t.TypeOfAny.special_form)
        if fullname.endswith("__"):
            return operator_power if fullname in POWERS else None
        return after_call(
            self._standard.get_method_hook(fullname), self.unsteady, is_built_in=fullname.startswith("builtins.")
        )

    def get_function_hook(self, fullname: str) -> Callable[[FunctionContext], t.Type] | None:
        if fullname in casts.HOOKS:
            return casts.HOOKS[fullname]
        if fullname.startswith(("builtins.", "math.")):
            hooks = {"builtins.pow": function_power, "builtins.sum": total, "math.prod": total}
            return hooks.get(fullname) or float_results.HOOKS.get(fullname)
        standard = float_results.HOOKS.get(fullname) or self._standard.get_function_hook(fullname)
        return after_call(standard, self.unsteady, is_built_in=False)

    def get_function_signature_hook(self, fullname: str) -> Callable[[FunctionSigContext], t.FunctionLike] | None:
        own = _SIGNATURE_HOOKS.get(fullname)
        standard = own or self._standard.get_function_signature_hook(fullname)

        def hook(context: FunctionSigContext) -> t.FunctionLike:
            self._note(context)
            return _with_callbacks(context, standard(context) if standard else _enum_lookup(context))

        return hook

    def get_method_signature_hook(self, fullname: str) -> Callable[[MethodSigContext], t.FunctionLike] | None:
        standard = self._standard.get_method_signature_hook(fullname)
        if fullname.endswith("__"):
            return standard
        return lambda call: _with_callbacks(call, standard(call) if standard else call.default_signature)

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
            narrowed = narrowed_type(checker, node)
            if narrowed and (is_none_or_literal(narrowed) or node.name in self.unsteady):
                scope = checker.scope.current_function() or checker.tree
                if scope not in self._disturbed:
                    passed = passed_on(scope)
                    self._disturbed[scope] = reads_after_calls(scope, passed), passed
                disturbed, passed = self._disturbed[scope]
                # A name or a member that is only passed on decides no branch, and may need its literal type.
                if node in disturbed and not (node in passed and is_name_or_member(narrowed)):
                    forget_narrowing(checker, node)
        return declared


def _with_callbacks(context: FunctionSigContext | MethodSigContext, signature: t.FunctionLike) -> t.FunctionLike:
    return lambda_defaults.admit(context, callback_arity.narrow(context, signature))


def _assert_never(context: FunctionSigContext) -> t.FunctionLike:
    """In code that it holds unreachable, mypy does not narrow the argument to `Never`."""
    if isinstance(context.api, TypeChecker) and is_unreachable(context.api):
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


def _open_comparison(context: FunctionSigContext) -> t.FunctionLike:
    """Nothing tells mypy what the lambda in `cmp_to_key(lambda a, b: a - b)` is given."""
    is_lambda = any(isinstance(each, n.LambdaExpr) for given in context.args for each in given)
    erased = t.get_proper_type(erase_typevars(context.default_signature))
    assert isinstance(erased, t.CallableType)
    return erased.copy_modified(variables=[]) if is_lambda else context.default_signature


_SIGNATURE_HOOKS = {
    "typing.assert_never": _assert_never,
    "builtins.sum": _loose_sum,
    "functools.cmp_to_key": _open_comparison,
}
