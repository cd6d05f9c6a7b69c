"""Runs main.py inside Pyodide as `python3 main.py <input` would."""

import atexit
import importlib
import os
import signal
import sys
import threading
import traceback
import types
import warnings

FILE = "main.py"
# The frames of this file, which must not count against the program's recursion limit.
OWN_FRAMES = 10
# Unpacking one takes longer than a run. `random` is left out, or every run would get the same seed.
USUAL_MODULES = "array bisect collections copy dataclasses heapq itertools math queue re string typing"
# The judge may have these, and so may the user's computer.
INSTALLABLE = {"networkx", "numba", "numpy", "pandas", "scipy", "sortedcontainers"}
# Python 3.11 still has these. Editors add such imports to programs that never use them.
REMOVED = """aifc asynchat asyncore audioop cgi cgitb chunk crypt distutils imghdr imp lib2to3 mailcap nis
    nntplib ossaudiodev pipes smtpd sndhdr spwd sunau telnetlib uu xdrlib"""


class Stopped(BaseException):
    """The page has interrupted the program at a limit."""


def syntax_errors() -> str:
    try:
        compiled()
    except (SyntaxError, ValueError) as error:
        return "".join(traceback.format_exception_only(error))
    return ""


def compiled() -> types.CodeType:
    with open(FILE, encoding="utf-8") as file:
        return compile(file.read(), FILE, "exec", dont_inherit=True)


def run(is_inspected: bool) -> str:
    """Returns the exit status, or a word for what else ended the program."""
    open_streams()
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = sys.argv[0] = FILE
    is_told = not is_inspected

    def stop(_signal: int, frame: types.FrameType | None) -> None:
        nonlocal is_told
        frames = [(at.f_code, line) for at, line in traceback.walk_stack(frame)]
        lines = [line for code, line in frames if code.co_filename == FILE]
        if not lines:
            return
        if not is_told:
            is_told = True
            places = "".join(f'  File "{FILE}", line {line}\n' for line in lines[:50])
            os.write(2, f"\nStopped (most recent call first):\n{places}".encode())
        raise Stopped

    signal.signal(signal.SIGINT, stop)
    try:
        exec(compiled(), vars(main))
        return "0"
    except Stopped:
        return "stopped"
    except SystemExit as end:
        if end.code is not None and not isinstance(end.code, int):
            os.write(2, f"{end.code}\n".encode())
            return "1"
        return str((end.code or 0) & 255)
    except BaseException as error:
        return failure(error)
    finally:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        atexit._run_exitfuncs()
        vars(main).clear()
        for stream in (sys.stdout, sys.__stdout__, sys.stderr):
            if getattr(stream, "closed", True) is False and stream:
                stream.flush()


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
    missing = error.name or "" if isinstance(error, ImportError) else ""
    is_known = missing.split(".")[0] in {*sys.stdlib_module_names, *INSTALLABLE, *REMOVED.split()}
    if is_known and isinstance(error, ModuleNotFoundError):
        return f"unsupported import {missing}"
    if isinstance(error, MemoryError):
        return "out-of-memory"
    own = error.__traceback__ and error.__traceback__.tb_next
    os.write(2, "".join(traceback.format_exception(type(error), error, own, limit=-900)).encode())
    is_the_browsers = isinstance(error, RecursionError) and "Stack overflow" in str(error)
    return "out-of-stack" if is_the_browsers else "1"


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


has_started_a_thread = False
for module in USUAL_MODULES.split():
    importlib.import_module(module)
setattr(threading.Thread, "start", run_at_once)  # noqa: B010
setattr(threading.Thread, "join", lambda *_: None)  # noqa: B010
setattr(threading, "stack_size", lambda *_: 0)  # noqa: B010
# Programs take this for infinity, and here it would be 2**31 - 1.
sys.maxsize = 2**63 - 1
warnings.simplefilter("ignore")
sys.setrecursionlimit(1000 + OWN_FRAMES)
