"""Has mypy check a part of a module again, after types have been set on its tree."""

from collections.abc import Iterable

from mypy import nodes as n
from mypy import types as t
from mypy.build import BuildResult
from mypy.checker import DeferredNode, TypeChecker
from mypy.error_formatter import JSONFormatter
from mypy.errors import Errors

from gridbuild.compiler.typecheck.complaints import Complaint, read_complaints
from gridbuild.compiler.typecheck.plugin.hooks import DialectPlugin
from gridbuild.support.dataclass import dataclass

Definition = n.FuncDef | n.Decorator | n.OverloadedFuncDef


@dataclass
class Rechecker:
    """Like mypy_internals.py, this is past mypy's plugin interface, and has canaries in tests/compiler/typecheck/."""

    build: BuildResult
    plugin: DialectPlugin

    def forget(self, nodes: Iterable[n.Node]) -> None:
        for node in nodes:
            if isinstance(node, n.Expression):
                self.build.types.pop(node, None)
                self.plugin.declared.pop(node, None)
            elif isinstance(node, n.FuncDef):
                # Or mypy would check the function with the top level.
                node.def_or_infer_vars = False
                node.expanded.clear()

    def check(
        self, tree: n.MypyFile, definition: Definition | None, info: n.TypeInfo | None, *, only_reachable: bool = False
    ) -> tuple[dict[n.Expression, t.Type], list[Complaint]]:
        """Check one outermost function or, with none, the module less the bodies of those."""
        manager = self.build.manager
        options = manager.options.apply_changes({"check_unreachable": False}) if only_reachable else manager.options
        errors = Errors(options)
        # mypy leaves out disabled codes only for the files that it has been told of.
        errors.set_file_ignored_lines(tree.path, {})
        checker = TypeChecker(errors, manager.modules, options, tree, tree.path, manager.plugin, {})
        # Every variable has a type by now, so nothing is to be put off to a later pass.
        checker.pass_num = checker.last_pass
        checker.allow_constructor_cache = False
        if definition:
            checker.check_second_pass([DeferredNode(definition, info)], allow_constructor_cache=False)
        else:
            checker.check_first_pass(recurse_into_functions=False)
        types = checker._type_maps[0]
        self.build.types.update(types)
        messages = errors.format_messages(tree.path, errors.file_messages(tree.path), formatter=JSONFormatter())
        return types, read_complaints(each for each in messages if not self.plugin.probable.excuses(each))
