"""Holds a Python process on Linux to some of Windows' rules, and reports each breach.

Libraries choose their own way by platform, so only our code is denied the Unix calls.
"""

import builtins
import io
import os
import re
import signal
import sys
from asyncio.unix_events import _UnixSelectorEventLoop as UnixLoop
from pathlib import Path

import psutil

ROOT = Path(__file__).resolve().parents[3]
OURS = tuple(str(ROOT / package) for package in ("labirynt", "campaigns", "rules"))
MODULES = {"fcntl", "grp", "pty", "pwd", "resource", "syslog", "termios", "tty"}
DATA = os.environ.get("LABIRYNT_DATA_DIR", "")


def breach(what):
    os.write(2, f"NOT ON WINDOWS: {what}\n".encode())


def is_ours(frame):
    """Whether the nearest caller outside the standard library is our code."""
    while frame:
        name = frame.f_code.co_filename
        if name.startswith(OURS) or "site-packages" in name or name == "<string>":
            return "site-packages" not in name
        frame = frame.f_back
    return False


def audit(event, arguments):
    if event == "open" and isinstance(arguments[0], (str, Path)):
        path = Path(arguments[0])
        if DATA in str(path) and re.search(r'[<>:"|?*]|[. ]$', path.name):
            breach(f"the name {path.name}")
    elif event in ("os.rename", "os.remove"):
        paths = [Path(each).resolve() for each in arguments if isinstance(each, (str, Path))]
        for held in psutil.Process().open_files():
            if any(Path(held.path).is_relative_to(path) for path in paths):
                breach(f"moving or deleting the open file {held.path}")
    elif event in ("os.fork", "os.chown", "os.killpg", "os.symlink") or event.startswith("fcntl."):
        breach(event)


def watched_import(name, *arguments, real=builtins.__import__, **options):
    if name in MODULES and sys._getframe(1).f_code.co_filename.startswith((*OURS, "<string>")):
        breach(f"import {name}")
    return real(name, *arguments, **options)


def watched_open(file, mode="r", buffering=-1, encoding=None, *rest, real=io.open, **options):
    if "b" not in mode and encoding in (None, "locale") and is_ours(sys._getframe(1)):
        breach(f"{file} opened in the local code page")
    return real(file, mode, buffering, encoding, *rest, **options)


def withhold(module, *names):
    held = {name: vars(module).pop(name) for name in names if name in vars(module)}

    def fetch(name):
        if name not in held:
            raise AttributeError(name)
        if sys._getframe(1).f_code.co_filename.startswith((*OURS, "<string>")):
            breach(f"{module.__name__}.{name}")
        return held[name]

    module.__getattr__ = fetch


def no_signal_handlers(*_):
    raise NotImplementedError


withhold(os, "geteuid", "getuid", "getloadavg", "nice", "setsid", "statvfs", "uname", "O_DIRECTORY")
withhold(signal, "SIGALRM", "SIGHUP", "SIGKILL", "SIGQUIT", "SIGUSR1", "alarm", "setitimer")
sys.modules["uvloop"] = None
UnixLoop.add_signal_handler = no_signal_handlers
builtins.__import__ = watched_import
builtins.open = io.open = watched_open
sys.addaudithook(audit)
