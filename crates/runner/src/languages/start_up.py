"""Runs before a Python program, and lets it import its own modules.

Under inspection, it also makes a stopped or endless program say where it is.
"""

import os
import sys

# The folders of its own files, with the nearest first.
FOLDERS = ["@FOLDERS@"]
OWN_MODULES = {"__main__"}


class Neighbours:
    """Finds a module in the program's folders, but only when the program or one of its modules asks.

    Python's library tries names such as `org` and `usercustomize` on its own. With the folders on
    `sys.path`, a file that happens to have such a name would run inside the program.
    """

    @staticmethod
    def find_spec(name: str, path: object = None, target: object = None) -> object:
        frame = sys._getframe(1)
        while frame.f_back and "importlib" in frame.f_code.co_filename:
            frame = frame.f_back
        if path is not None or frame.f_globals.get("__name__", "").partition(".")[0] not in OWN_MODULES:
            return None
        from importlib.machinery import PathFinder

        spec = PathFinder.find_spec(name, FOLDERS)
        if spec:
            OWN_MODULES.add(name)
        return spec


sys.meta_path.append(Neighbours)  # type: ignore[arg-type]

if "MELTGRID_INSPECTS" in os.environ:
    import faulthandler

    faulthandler.enable()
    set_limit = sys.setrecursionlimit

    def set_a_reachable_limit(depth: int, /) -> None:
        set_limit(min(depth, 200_000))

    sys.setrecursionlimit = set_a_reachable_limit

    import meltgrid_loops

    meltgrid_loops.watch(os.path.join(os.environ["PYTHONPATH"], "@MAIN@"))
