"""Records the calls to a student's own functions. It only observes: package trace does the judging."""

from __future__ import annotations

import dis
import enum
import inspect
import json
import reprlib
import sys
from collections.abc import Callable, Iterator
from types import CodeType, FrameType
from typing import Any

MOST_CALLS = 1500
MOST_DEPTH = 40
MOST_STEPS = 400_000


class Enough(BaseException):
    """Ends a call that has reached a limit."""


class Brief(reprlib.Repr):
    def __init__(self) -> None:
        super().__init__()
        self.maxlist = self.maxtuple = self.maxset = 9
        self.maxlevel = 2

    def repr_instance(self, x: Any, level: int) -> str:
        has_own_text = any("__repr__" in vars(kind) for kind in type(x).__mro__[:-1])
        return super().repr_instance(x, level) if has_own_text else f"<{type(x).__name__}>"


def brief(value: object) -> str:
    return Brief().repr(value)[:200]


def cells_of(value: Any) -> str:
    """Returns the nine cells of what has the shape of a board, with tabs between them, or else ""."""
    if type(value) is dict and len(value) == 9:
        value = [value[key] for key in sorted(value, key=repr)]
    if not isinstance(value, (str, list, tuple)) or len(value) not in (3, 9):
        return ""
    if len(value) == 3 and all(isinstance(row, (str, list, tuple)) and len(row) == 3 for row in value):
        value = [cell for row in value for cell in row]
    if len(value) != 9 or not all(cell is None or isinstance(cell, (str, int, enum.Enum)) for cell in value):
        return ""
    cells = [str(cell)[:20] for cell in value]
    return "\t".join(cells) if len(set(cells)) <= 4 else ""


def parts_of(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from parts_of(constant)


class Names:
    """Finds the names that a function of a program uses, itself or through the functions that it names."""

    def __init__(self, path: str) -> None:
        self.own: dict[str, set[str]] = {}
        with open(path, encoding="utf-8-sig") as source:
            for code in parts_of(compile(source.read(), path, "exec", dont_inherit=True)):
                self.own.setdefault(code.co_name, set()).update(*(part.co_names for part in parts_of(code)))

    def used_by(self, function: str) -> set[str]:
        used: set[str] = set()
        waiting = [function]
        while waiting:
            fresh = self.own.get(waiting.pop(), set()) - used
            used |= fresh
            waiting += fresh
        return used


def holders(frame: FrameType, used: set[str]) -> Iterator[tuple[str, object]]:
    """Yields the places where a call's board may be, the likeliest first.

    A solver often keeps the board that it started from, so a field of self counts last, and only if it is used.
    """
    given, named = dict(frame.f_locals), frame.f_code.co_names
    yield from given.items()
    for owner in sorted(given, key=lambda owner: owner == "self"):
        fields = getattr(given[owner], "__dict__", {})
        for name in sorted(fields, key=lambda name: (name not in named, name not in used)):
            if name in used or owner != "self":
                yield f"{owner}.{name}", fields[name]
    for name in named:
        yield name, frame.f_globals.get(name)


def arguments_of(frame: FrameType) -> list[str]:
    given = inspect.getargvalues(frame)
    names = [name for name in [*given.args, given.varargs, given.keywords] if name and name != "self"]
    return [f"{name}={brief(given.locals.get(name))}" for name in names]


def is_function(frame: FrameType) -> bool:
    """Leaves out lambdas, comprehensions, generators and the bodies of classes."""
    flags = frame.f_code.co_flags
    return bool(flags & inspect.CO_OPTIMIZED) and not flags & inspect.CO_GENERATOR and frame.f_code.co_name[0] != "<"


class Recorder:
    def __init__(self, path: str, send: Callable[[str], object]) -> None:
        self.path = path
        self.send = send
        self.names = Names(path)
        self.calls: list[dict[str, Any]] = []
        # The calls that have not ended: each one's frame, number and board.
        self.stack: list[tuple[FrameType, int, object]] = []
        self.steps = 0
        self.sent = False

    def record(self, call: Callable[[], str]) -> None:
        sys.settrace(self.enter)
        try:
            answer = call()
        finally:
            sys.settrace(None)
        self.finish(answer, "")

    def finish(self, answer: str, limit: str) -> None:
        if not self.sent:
            self.sent = True
            full = len(self.calls) == MOST_CALLS
            self.send(json.dumps({"calls": self.calls, "answer": answer, "limit": limit, "full": full}))

    def give_up(self, limit: str) -> None:
        for frame, number, _ in self.stack:
            self.calls[number]["line"] = frame.f_lineno
        self.finish("", limit)  # now, since the program may catch anything
        raise Enough

    def enter(self, frame: FrameType, event: str, _: Any) -> Any:
        if frame.f_code.co_filename != self.path:
            return None
        if len(self.stack) == MOST_DEPTH:
            self.give_up("depth")
        if is_function(frame) and len(self.calls) < MOST_CALLS:
            places = holders(frame, self.names.used_by(frame.f_code.co_name))
            holder, board = next(((name, value) for name, value in places if cells_of(value)), ("", None))
            self.calls.append({
                "parent": self.stack[-1][1] if self.stack else -1,
                "from": self.stack[-1][0].f_lineno if self.stack else 0,
                "function": frame.f_code.co_name, "line": frame.f_lineno, "arguments": arguments_of(frame),
                "holder": holder, "before": cells_of(board), "callersBefore": self.callers_cells(),
            })
            self.stack.append((frame, len(self.calls) - 1, board))
        return self.step

    def callers_cells(self) -> str:
        """Returns the board, as it now stands, of the latest call under way that has one."""
        return next((cells_of(board) for _, _, board in reversed(self.stack) if board is not None), "")

    def step(self, frame: FrameType, event: str, value: Any) -> Any:
        self.steps += 1
        if self.steps > MOST_STEPS:
            self.give_up("steps")
        if event != "line" and self.stack and self.stack[-1][0] is frame:
            if event == "exception":
                self.calls[self.stack[-1][1]]["text"] = value[0].__name__
            else:
                self.leave(frame, value)
        return self.step

    def leave(self, frame: FrameType, value: object) -> None:
        _, number, board = self.stack.pop()
        call = self.calls[number]
        call.update(line=frame.f_lineno, after=cells_of(board), callersAfter=self.callers_cells(), ending="raised")
        # An exception leaves a frame by the same event, with None for a value.
        if dis.opname[frame.f_code.co_code[frame.f_lasti]].startswith("RETURN"):
            call.update(ending="returned", text=brief(value))
