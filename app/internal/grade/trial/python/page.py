"""Runs a student's program in the page, a slice at a time, through the harness of tictac mark.

It is given a function to send with, and sends "line" for each line of the transcript,
"print" for what the program printed, and "traced" for a recording.
"""

from __future__ import annotations

import contextlib
import io
import os
import random
import runpy
import shutil
import sys
import time
import types
from collections.abc import Callable, Iterator
from typing import Any

import harness
import recorder

SLICE_SECONDS = 0.1
MOST_PRINTS = 20_000
MOST_LIST = 16 << 20


class TooMuchOutput(BaseException):
    """Ends a main program that prints without end."""


class Sink(io.RawIOBase):
    def __init__(self, take: Callable[[bytes], object]) -> None:
        self.take = take

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self.take(bytes(data))
        return len(data)


def stream(take: Callable[[bytes], object]) -> io.TextIOWrapper:
    """Returns a stream that holds nothing back, so that what is printed before a hang is seen."""
    sink: Any = Sink(take)
    return io.TextIOWrapper(sink, encoding="utf-8", errors="replace", newline="\n", write_through=True)


class Snapshot:
    """The interpreter's modules as they were, so that one program leaves nothing in them for the next."""

    def __init__(self) -> None:
        self.modules = dict(sys.modules)
        self.names = [(vars(m), dict(vars(m))) for m in self.modules.values() if isinstance(m, types.ModuleType)]
        self.path = list(sys.path)
        self.recursion_limit = sys.getrecursionlimit()

    def restore(self) -> None:
        for now, then in self.names:
            now.update(then)
            for added in now.keys() - then.keys():
                del now[added]
        for name in sys.modules.keys() - self.modules.keys():
            del sys.modules[name]
        sys.modules.update(self.modules)
        sys.path[:] = self.path
        sys.setrecursionlimit(self.recursion_limit)


class Page:
    def __init__(self, send: Callable[[str, str], object], folder: str = "/work") -> None:
        self.send = send
        self.folder = folder
        self.lines: Iterator[str] = iter(())
        self.room = 0
        self.snapshot = Snapshot()

    def begin(self, task: str, file: str, source: str, calls: str) -> None:
        self.snapshot.restore()
        os.chdir("/")
        shutil.rmtree(self.folder, ignore_errors=True)
        path = self.write(file, source)
        self.room = MOST_PRINTS
        sys.stdin, sys.stdout, sys.stderr = io.StringIO(), stream(self.show), stream(self.show)
        self.lines = self.run_main(path) if task == "list" else harness.answers(task, path, calls.splitlines())

    def advance(self) -> bool:
        """Goes on with the run for a moment, and returns whether there is more."""
        pause = time.monotonic() + SLICE_SECONDS
        for line in self.lines:
            # At once, so that the page knows which call it is that hangs.
            self.send("line", line)
            if time.monotonic() > pause:
                return True
        return False

    def trace(self, task: str, file: str, source: str, call: str) -> None:
        """Makes one call to a fresh copy of the program, and leaves a run that is under way as it was."""
        path = self.write(file, source)
        snapshot, dice = Snapshot(), random.getstate()
        sys.stdin, sys.stdout, sys.stderr = io.StringIO(), stream(len), stream(len)
        with contextlib.ExitStack() as after:
            after.callback(snapshot.restore)
            after.callback(random.setstate, dice)
            lines = harness.answers(task, path, [call])
            next(lines)
            recorder.Recorder(path, lambda recording: self.send("traced", recording)).record(lambda: next(lines, ""))

    def write(self, file: str, source: str) -> str:
        os.makedirs(self.folder, exist_ok=True)
        os.chdir(self.folder)
        with open(file, "w", encoding="utf-8", errors="replace") as program:
            program.write(source)
        return os.path.join(self.folder, file)

    def show(self, printed: bytes) -> None:
        if self.room > 0:
            cut = "\n(The rest is left out.)" if len(printed) >= self.room else ""
            self.send("print", printed[:self.room].decode(errors="replace") + cut)
            self.room -= len(printed)

    def run_main(self, path: str) -> Iterator[str]:
        """Yields how a main program ended, in the harness's words, and then its output."""
        output = bytearray()

        def keep(printed: bytes) -> None:
            self.show(printed)
            if len(output) > MOST_LIST:
                raise TooMuchOutput(f"it printed more than {MOST_LIST >> 20} MiB")
            output.extend(printed)

        sys.stdout = stream(keep)
        ending = "ready"
        try:
            runpy.run_path(path, run_name="__main__")
        except BaseException as error:
            if not isinstance(error, SystemExit) or error.code:
                ending = f"failed\t{harness.describe(error, self.folder)}"
        with contextlib.suppress(Exception, TooMuchOutput):
            sys.stdout.flush()  # the program may have put a buffer there
        yield f"{ending}\n{output.decode(errors='replace')}"
