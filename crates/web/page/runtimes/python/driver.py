"""Runs main.py inside Pyodide as `python3 main.py <input` would."""

import atexit
import collections
import importlib
import itertools
import marshal
import os
import re
import signal
import sys
import threading
import time
import traceback
import types
import warnings

FILE = "main.py"
CODE = "/main.code"
RECURSION_LIMIT = 1000
# No grid has so many cells. A recursion that gets this deep would go on until the judge's memory is full.
ENDLESS_DEPTH = 2_400_000
LONGEST_TRACEBACK = 900
# Unpacking one takes longer than a run. `random` is left out, or every run would get the same seed.
USUAL_MODULES = "array bisect collections copy dataclasses heapq itertools math queue re string typing"
# The judge may have these, and so may the user's computer.
INSTALLABLE = {"networkx", "numba", "numpy", "pandas", "scipy", "sortedcontainers"}
# These have every name that they have in Python 3.11 on Linux. Others have lost some, as `ast` has lost `Num`.
UNCHANGED = {"array", "bisect", "collections", "copy", "functools", "heapq", "itertools", "math", "queue", "sys"}
# Python's words for a number that fits the judge's 64 bits and may not fit the 32 here.
TOO_WIDE = r"C (unsigned )?long\b|C s?size_t|index-sized|<= sys\.maxsize"


class Stopped(BaseException):
    """The page has interrupted the program at a limit."""


def run(is_inspected: bool) -> str:
    """Returns the exit status, or a word for what else ended the program."""
    open_streams()
    discount_frames(len([*traceback.walk_stack(sys._getframe())]))
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = sys.argv[0] = FILE
    is_told = not is_inspected

    def stop(_signal: int, frame: types.FrameType | None) -> None:
        nonlocal is_told
        innermost = itertools.islice(traceback.walk_stack(frame), LONGEST_TRACEBACK)
        lines = [line for at, line in innermost if at.f_code.co_filename == FILE]
        if not lines:
            return
        if not is_told:
            is_told = True
            places = "".join(f'  File "{FILE}", line {line}\n' for line in lines[:50])
            os.write(2, f"\nStopped (most recent call first):\n{places}".encode())
        raise Stopped

    signal.signal(signal.SIGINT, stop)
    try:
        with open(CODE, "rb") as saved:
            code = marshal.load(saved)
        exec(code, vars(main))
        return "0"
    except Stopped as stopped:
        kept.append(stopped)
        return "stopped"
    except SystemExit as end:
        if end.code is not None and not isinstance(end.code, int):
            os.write(2, f"{end.code}\n".encode())
            return "1"
        return str((end.code or 0) & 255)
    except BaseException as error:
        kept.append(error)
        return failure(error)
    finally:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        atexit._run_exitfuncs()
        vars(main).clear()
        for stream in (sys.stdout, sys.__stdout__, sys.stderr):
            if getattr(stream, "closed", True) is False and stream:
                stream.flush()


def discount_frames(count: int) -> None:
    """Keeps the frames beneath the program from counting against any recursion limit that it sets."""

    def set_limit(limit: int) -> None:
        set_recursion_limit(min(limit + count, ENDLESS_DEPTH))

    setattr(sys, "setrecursionlimit", set_limit)  # noqa: B010
    set_limit(RECURSION_LIMIT)


def open_streams() -> None:
    for number, path in enumerate(["/input", "/dev/stdout", "/dev/stderr"]):
        opened = os.open(path, os.O_WRONLY if number else os.O_RDONLY)
        if opened != number:
            os.dup2(opened, number)
            os.close(opened)
        stream = open(number, "w" if number else "r", 8192, "utf-8", closefd=False)  # noqa: SIM115
        name = ["stdin", "stdout", "stderr"][number]
        vars(sys).update({name: stream, f"__{name}__": stream})


def failure(error: BaseException) -> str:
    is_endless = isinstance(error, RecursionError) and sys.getrecursionlimit() == ENDLESS_DEPTH
    set_recursion_limit(RECURSION_LIMIT)
    missing = error.name or "" if isinstance(error, ImportError) else ""
    is_known = missing.split(".")[0] in {*sys.stdlib_module_names, *INSTALLABLE, *sys.modules} - {"__main__"}
    if is_known and isinstance(error, ModuleNotFoundError):
        return f"unsupported import {missing}"
    if is_known and missing not in UNCHANGED:
        return f"unsupported from {missing} import {getattr(error, 'name_from', '')}"
    if isinstance(error, OverflowError | ValueError) and re.search(TOO_WIDE, str(error)):
        return f"unsupported 64 bits ({error})"
    if isinstance(error, MemoryError):
        return "out-of-memory"
    os.write(2, "".join(traceback.format_exception(type(error), error, innermost_calls(error))).encode())
    if isinstance(error, RecursionError) and "Stack overflow" in str(error):
        return "out-of-stack"
    return "out-of-memory" if is_endless else "1"


def innermost_calls(error: BaseException) -> types.TracebackType | None:
    """The end of the program's own traceback. Formatting a million calls would take longer than making them."""
    calls: collections.deque[types.TracebackType] = collections.deque(maxlen=LONGEST_TRACEBACK)
    call = error.__traceback__ and error.__traceback__.tb_next
    while call:
        calls.append(call)
        call = call.tb_next
    return calls[0] if calls else None


def run_at_once(thread: threading.Thread) -> None:
    """A browser has no threads. Programs start one only for its larger stack, and then wait."""
    global has_started_a_thread
    if has_started_a_thread:
        raise ModuleNotFoundError(name="threading.Thread, more than once")
    has_started_a_thread = True
    try:
        thread.run()
    except SystemExit:
        pass


def exit_unflushed(status: int) -> None:
    """The real `os._exit` would end Pyodide, which takes seconds to start. Output that is still buffered is lost."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    raise SystemExit(status)


def wait_alone(condition: threading.Condition, timeout: float | None = None) -> bool:
    """With no other thread, `Queue().get()` waits for ever. A loop does so too, and can be interrupted."""
    if has_started_a_thread:
        raise ModuleNotFoundError(name="threading, to wait for another thread")
    while timeout is None:
        pass
    time.sleep(timeout)
    return False


# Freeing a long traceback recurses on the browser's stack. The page undoes each run anyway.
kept: list[BaseException] = []
has_started_a_thread = False
set_recursion_limit = sys.setrecursionlimit
for module in USUAL_MODULES.split():
    importlib.import_module(module)
setattr(threading.Thread, "start", run_at_once)  # noqa: B010
setattr(threading.Thread, "join", lambda *_: None)  # noqa: B010
setattr(threading.Condition, "wait", wait_alone)  # noqa: B010
setattr(threading, "stack_size", lambda *_: 0)  # noqa: B010
setattr(os, "_exit", exit_unflushed)  # noqa: B010
warnings.simplefilter("ignore")
