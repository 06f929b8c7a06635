"""Strips a program of its annotations, except a dataclass's, which make its fields.

def grow(cells: list[int] = list[int]()) -> None:    ->    def grow(cells=[]):
"""

import ast

_EMPTY = {"list[int]()": "[]", "dict[str, int]()": "{}", "set[int]()": "set()"}


class _Stripper(ast.NodeTransformer):
    def visit_FunctionDef(self, node):
        node.returns = None
        return self.generic_visit(node)

    def visit_arg(self, node):
        node.annotation = None
        return node

    def visit_ClassDef(self, node):
        fields = [each for each in node.body if node.decorator_list and isinstance(each, ast.AnnAssign)]
        node.body = [each if each in fields else self.visit(each) for each in node.body]
        return node

    def visit_AnnAssign(self, node):
        return ast.Assign([node.target], node.value, lineno=node.lineno) if node.value else ast.Pass()


def _stripped(text):
    for typed, bare in _EMPTY.items():
        text = text.replace(typed, bare)
    return ast.unparse(_Stripper().visit(ast.parse(text))) + "\n"


def without_annotations(program):
    return {module: _stripped(text) for module, text in program.items()}
