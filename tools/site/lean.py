"""Takes out of a module what would only cost the page bytes and time: its types."""

import ast


class Untyped(ast.NodeTransformer):
    """Python compiles a second function to hold annotations, and runs it for every record class."""

    def visit_arg(self, node: ast.arg) -> ast.arg:
        node.annotation = None
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AnnAssign:
        """A field needs some annotation, and a dataclass must still know which are not fields."""
        is_shared = ast.unparse(node.annotation).startswith("ClassVar")
        node.annotation = ast.Name("ClassVar" if is_shared else "object", ast.Load())
        return node

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.ImportFrom | None:
        """`annotations` would turn those two into text, which then has to be parsed."""
        return None if node.module == "__future__" else node


def _is_dataclass(decorator: ast.expr) -> bool:
    return ast.unparse(decorator).startswith("dataclass")


def lean(source: bytes, path: str, *, keeps_types: bool) -> ast.Module:
    tree = ast.parse(source, path)
    for node in ast.walk(tree):
        if isinstance(node, ast.ClassDef) and any(map(_is_dataclass, node.decorator_list)):
            # Docstrings are dropped, and making one up is half the work of making a dataclass.
            node.body += ast.parse(f"__doc__ = {node.name!r}").body
    return ast.fix_missing_locations(tree if keeps_types else Untyped().visit(tree))
