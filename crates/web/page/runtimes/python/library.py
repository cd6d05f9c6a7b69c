"""Makes the standard library what it is in Python 3.11 on a machine of 64 bits, as far as programs notice."""

import array
import gc
import importlib
import json
import sys
import traceback
import types
from collections.abc import Iterable
from importlib.machinery import ModuleSpec
from typing import Any, NoReturn

# Python 3.11 still has these. Editors add such imports to programs that never use them.
REMOVED = """aifc asynchat asyncore audioop cgi cgitb chunk crypt distutils imghdr imp lib2to3 mailcap nis
    nntplib ossaudiodev pipes smtpd sndhdr spwd sunau telnetlib uu xdrlib"""
NEW_NAMES = {
    "heapq": "heapify_max heappop_max heappush_max heappushpop_max heapreplace_max",
    "itertools": "batched",
    "math": "fma sumprod",
    "typing": "override ReadOnly TypeIs",
}


def remark(role: str, reason: str, what: str) -> None:
    """Leaves one of the page's `Remarks` for this run, with the line of the program that is under way."""
    lines = [line for frame, line in traceback.walk_stack(sys._getframe()) if frame.f_code.co_filename == "main.py"]
    with open(f"/{role}", "w", encoding="utf-8") as file:
        json.dump({"reason": reason, "what": what, "line": lines[0] if lines else None}, file)


def watch_new_names(module: types.ModuleType, names: list[str]) -> None:
    """They still work, and their use raises a doubt."""
    hidden = {name: vars(module).pop(name) for name in names}
    former = vars(module).get("__getattr__")

    def find(name: str) -> object:
        if name in hidden:
            remark("doubt", "new-python", name)
            return hidden[name]
        if former:
            return former(name)
        raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")

    vars(module)["__getattr__"] = find
    if hasattr(module, "__all__"):
        vars(module)["__all__"] = [name for name in module.__all__ if name not in names]


def is_integer(_number: int) -> bool:
    """Only a `float` has this method in 3.11."""
    remark("doubt", "new-python", "is_integer")
    return True


class RemovedModule(types.ModuleType):
    """Any name can be imported from it, and none can be used."""

    def __getattr__(self, name: str) -> object:
        if name.startswith("__"):
            raise AttributeError(name)
        return RemovedModule(self.__name__)

    def __call__(self, *_values: object, **_named: object) -> NoReturn:
        raise ModuleNotFoundError(name=self.__name__)


class RemovedModules:
    """The last place in which Python looks for a module."""

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        loader: Any = self
        return ModuleSpec(name, loader, is_package=True) if name.split(".")[0] in REMOVED.split() else None

    def create_module(self, spec: ModuleSpec) -> types.ModuleType:
        return RemovedModule(spec.name)

    def exec_module(self, module: types.ModuleType) -> None:
        remark("cause", "removed-module", module.__name__)


class WideArray(array.array):  # type: ignore[type-arg]
    """A `long` has 64 bits on the judge."""

    def __new__(cls, code: str, *values: Iterable[int]) -> "WideArray":
        return super().__new__(cls, {"l": "q", "L": "Q"}.get(code, code), *values)


def cache_in_python() -> None:
    """The cache that is written in C would recurse on the browser's small stack. Both count as a call in 3.11."""
    fast = importlib.import_module("_functools")
    del vars(fast)["_lru_cache_wrapper"]
    importlib.reload(importlib.import_module("functools"))


for module_name, new_names in NEW_NAMES.items():
    watch_new_names(importlib.import_module(module_name), new_names.split())
# The methods of a built-in type can be reached only through the collector.
gc.get_referents(vars(int))[0]["is_integer"] = is_integer
sys.meta_path.append(RemovedModules())
setattr(array, "array", WideArray)  # noqa: B010
cache_in_python()
# Programs take this for infinity, and here it would be 2**31 - 1.
sys.maxsize = 2**63 - 1
