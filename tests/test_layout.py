import ast
from graphlib import TopologicalSorter

from tests.helpers import ROOT


def test_no_import_goes_in_a_circle_even_in_a_function_or_for_types():
    paths = {
        ".".join(p.relative_to(ROOT).with_suffix("").parts): p
        for p in (ROOT / "ciaotui").rglob("*.py")
    }
    modules = {name.removesuffix(".__init__"): path for name, path in paths.items()}
    imports = {name: set() for name in modules}
    for name, path in modules.items():
        for node in ast.walk(ast.parse(path.read_bytes())):
            for alias in node.names if isinstance(node, ast.ImportFrom) else ():
                inner = f"{node.module}.{alias.name}"
                imports[name].add(inner if inner in modules else node.module)
    assert set(modules) <= set(TopologicalSorter(imports).static_order())
