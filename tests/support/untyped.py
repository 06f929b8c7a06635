"""Strips a program of the annotations that CPython does not need.

def grow(cells: list[int] = list[int]()) -> None:    ->    def grow(cells=[]):
"""

import ast

_EMPTY = {"list[int]()": "[]", "dict[str, int]()": "{}", "set[int]()": "set()"}


def _mentions(nodes, *words):
    return any(word in ast.unparse(node) for node in nodes for word in words)


class _Stripper(ast.NodeTransformer):
    def visit_FunctionDef(self, node):
        if _mentions(node.decorator_list, "overload", ".register"):
            return node
        node.returns = None
        return self.generic_visit(node)

    def visit_AsyncFunctionDef(self, node):
        return self.visit_FunctionDef(node)

    def visit_arg(self, node):
        node.annotation = None
        return node

    def visit_ClassDef(self, node):
        has_fields = node.decorator_list or _mentions(node.bases, "NamedTuple", "TypedDict", "Protocol")
        node.body = [each if has_fields and isinstance(each, ast.AnnAssign) else self.visit(each) for each in node.body]
        return node

    def visit_AnnAssign(self, node):
        return ast.Assign([node.target], node.value, lineno=node.lineno) if node.value else ast.Pass()


def stripped(text):
    for typed, bare in _EMPTY.items():
        text = text.replace(typed, bare)
    return ast.unparse(_Stripper().visit(ast.parse(text))) + "\n"


def without_annotations(program):
    return {module: stripped(text) for module, text in program.items()}
