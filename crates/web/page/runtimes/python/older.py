"""Compiles main.py so that this Python 3.14 runs it as Python 3.11 would, which judges have."""

import ast
import io
import json
import marshal
import tokenize
import traceback
from collections.abc import Iterator

FILE = "main.py"
CODE = "/main.code"
OLDEST_VERSION = (3, 11)
NEWEST_ON_A_JUDGE = (3, 13)
# These take all that a generator gives, so a list in its place changes nothing.
EXHAUSTING = {"list", "max", "min", "sorted", "sum"}


def build() -> str:
    """Saves the code, and returns what the page calls `Built`, as JSON."""
    with open(FILE, encoding="utf-8") as file:
        text = file.read()
    try:
        # The first of these quotes the line of an error, and the second refuses syntax that no judge has.
        compile(text, FILE, "exec", dont_inherit=True)
        tree = ast.parse(text, FILE, feature_version=NEWEST_ON_A_JUDGE)
    except (SyntaxError, ValueError) as error:
        messages = "".join(traceback.format_exception_only(error))
        return json.dumps({"isBuilt": False, "messages": messages, "errorLine": getattr(error, "lineno", None)})
    if not any(isinstance(node, ast.alias) and node.name == "annotations" for node in ast.walk(tree)):
        EagerHints().visit(tree)
    RecursionInComprehensions().visit(tree)
    with open(CODE, "wb") as saved:
        marshal.dump(compile(ast.fix_missing_locations(tree), FILE, "exec", dont_inherit=True), saved)
    lines = [*new_syntax(text), *new_f_strings(text)]
    remarks = {"doubt": {"reason": "new-python", "line": min(lines)}} if lines else {}
    return json.dumps({"isBuilt": True, "messages": "", "remarks": remarks})


def new_syntax(text: str) -> Iterator[int]:
    try:
        ast.parse(text, feature_version=OLDEST_VERSION)
    except SyntaxError as error:
        yield error.lineno or 1


def new_f_strings(text: str) -> Iterator[int]:
    """Before 3.12, the braces of an f-string could hold neither its own quote nor a backslash."""
    open_quotes: list[str] = []
    for token in tokenize.generate_tokens(io.StringIO(text).readline):
        kind = tokenize.tok_name[token.type]
        if kind in ("STRING", "FSTRING_START") and open_quotes:
            if any(mark in token.string for mark in [*open_quotes, "\\"]):
                yield token.start[0]
        if kind == "FSTRING_START":
            open_quotes.append(token.string.lstrip("fFrR"))
        elif kind == "FSTRING_END":
            open_quotes.pop()


class EagerHints(ast.NodeTransformer):
    """Before 3.14, Python evaluated a type hint on reaching it, unless it was that of a local variable."""

    is_in_a_function = False

    def visit_FunctionDef(self, node: ast.FunctionDef) -> list[ast.stmt]:
        hints = [it.annotation for it in ast.walk(node.args) if isinstance(it, ast.arg)]
        was_in_a_function = self.is_in_a_function
        self.is_in_a_function = True
        self.generic_visit(node)
        self.is_in_a_function = was_in_a_function
        is_generic = bool(getattr(node, "type_params", None))
        return [node] if is_generic else [*evaluations([*hints, node.returns]), node]

    def visit_AnnAssign(self, node: ast.AnnAssign) -> list[ast.stmt]:
        return [node] if self.is_in_a_function else [node, *evaluations([node.annotation])]


def evaluations(hints: list[ast.expr | None]) -> list[ast.stmt]:
    return [ast.copy_location(ast.Expr(ast.Tuple([hint], ast.Load())), hint) for hint in hints if hint]


class RecursionInComprehensions(ast.NodeTransformer):
    """Python 3.11 counts a comprehension as a call, against the recursion limit. So each becomes one."""

    function = ""

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        outer = self.function
        self.function = node.name
        self.generic_visit(node)
        self.function = outer
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        """A generator would recurse through C, and so on the browser's small stack."""
        match node:
            case ast.Call(ast.Name(name), [ast.GeneratorExp(element, loops) as generator]):
                if name in EXHAUSTING and self.recurses(generator):
                    node.args = [ast.copy_location(ast.ListComp(element, loops), generator)]
        return self.generic_visit(node)

    def visit_ListComp(self, node: ast.ListComp) -> ast.AST:
        self.generic_visit(node)
        if not self.recurses(node):
            return node
        return ast.copy_location(
            ast.Call(ast.Lambda(ast.arguments([], [], None, [], [], None, []), node), [], []), node
        )

    def recurses(self, comprehension: ast.expr) -> bool:
        """One that assigns with `:=` is left alone, since the name would become the lambda's."""
        nodes = list(ast.walk(comprehension))
        is_called = any(isinstance(it, ast.Name) and it.id == self.function for it in nodes)
        return is_called and not any(isinstance(it, ast.NamedExpr) for it in nodes)
