"""Puts calls to a student's Python program, and says what came of each.

The lines that it reads and writes are described in harness.go.
"""

from __future__ import annotations

import inspect
import itertools
import json
import math
import os
import random
import sys
import traceback
import types
from collections.abc import Callable, Iterable, Iterator
from typing import Any

CS50_FUNCTIONS = ["initial_state", "player", "actions", "result", "winner", "terminal", "utility", "minimax"]
MOST_TEXT = 200
MOST_JSON = 400
SPACES = dict.fromkeys([*range(32), 127], " ")


class Unfit(Exception):
    """The program lacks what the task calls."""


def named(owner: object, *names: str) -> Any:
    for name in names:
        if callable(found := getattr(owner, name, None)):
            return found
    raise Unfit(f"The program does not define {names[0]}.")


def ticsolver(program: types.ModuleType) -> Callable[..., list[str]]:
    names = ("whoWins", "who_wins")
    solver: Any = getattr(program, "TicSolver", None)
    if not any(hasattr(solver or program, name) for name in names):
        raise Unfit("The program has no class TicSolver with a method whoWins.")
    function = named(solver or program, *names)
    # A method that takes the board alone is static, whether or not it says so.
    needs_instance = solver is not None and len(inspect.signature(function).parameters) != 1

    def ask(board: str) -> list[str]:
        who_wins = named(solver(), *names) if needs_instance else function
        return [one_line(str(who_wins(board.split("/"))))]

    return ask


def moves(program: types.ModuleType) -> Callable[..., list[str]]:
    best_move = named(program, "best_move")
    return lambda board: [one_line(str(best_move([list(row) for row in board.split("/")])))]


def cs50(program: types.ModuleType) -> Callable[..., list[str]]:
    if not any(hasattr(program, name) for name in CS50_FUNCTIONS):
        raise Unfit("The program defines none of the assignment's functions.")

    def ask(cells: str, function: str, row: str, column: str) -> list[str]:
        before = [[None if cell == "." else cell for cell in line] for line in cells.split("/")]
        board = [line.copy() for line in before]
        arguments: dict[str, list[Any]] = {"initial_state": [], "result": [board, (int(row), int(column))]}
        value = named(program, function)(*arguments.get(function, [board]))
        data = json.dumps(plain(value))
        mutated = "mutated" if board != before else ""
        return [one_line(repr(value)), data if len(data) <= MOST_JSON else "{}", mutated]

    return ask


TASKS = {"ticsolver": ticsolver, "moves": moves, "cs50": cs50}


def plain(value: Any, depth: int = 3) -> Any:
    """Returns a value as JSON can hold it, with {} for what it cannot."""
    if value is None or isinstance(value, (str, int)):
        return value
    if isinstance(value, float):
        return value if math.isfinite(value) else {}
    if depth > 0 and hasattr(value, "tolist"):  # NumPy
        return plain(value.tolist(), depth - 1)
    if depth > 0 and isinstance(value, Iterable):
        return [plain(item, depth - 1) for item in itertools.islice(value, 20)]
    return {}


def one_line(text: str) -> str:
    return text[:MOST_TEXT].translate(SPACES)


def describe(error: BaseException, folder: str) -> str:
    """Returns an exception in one line, with the last place in the student's files."""
    if isinstance(error, Unfit):
        return str(error)
    places = [(frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(error.__traceback__)]
    message = str(error)
    if isinstance(error, SyntaxError) and error.filename and error.lineno:
        message, places = error.msg, [(error.filename, error.lineno)]
    text = one_line(f"{type(error).__name__}: {message}" if message else type(error).__name__)
    for file, line in reversed(places):
        if file.startswith(folder + os.sep) and file != describe.__code__.co_filename:
            return f"{text} ({one_line(os.path.basename(file))}, line {line})"
    return text


def load(path: str) -> tuple[types.ModuleType, str]:
    """Runs a file as a module. Returns it, and the exception that cut it short, if any."""
    folder, name = os.path.split(path)
    program = types.ModuleType(os.path.splitext(name)[0])
    program.__file__ = path
    sys.modules[program.__name__] = program
    sys.path.insert(0, folder)
    # Its folder may be a package, as in "from src.rules import won" and "from .rules import won".
    parent, program.__package__ = os.path.split(folder)
    sys.path.append(parent)
    sys.argv = [path]
    random.seed(0)  # so that a program that chooses at random gets the same mark twice
    try:
        with open(path, encoding="utf-8-sig") as source:
            exec(compile(source.read(), path, "exec", dont_inherit=True), vars(program))
    except BaseException as error:
        return program, describe(error, folder)
    return program, ""


def answers(task: str, path: str, calls: Iterable[str]) -> Iterator[str]:
    """Loads the program at an absolute path, and yields a line for that and for each call."""
    program, trouble = load(path)
    try:
        ask = TASKS[task](program)
    except Unfit as unfit:
        yield f"failed\t{trouble or unfit}"
        return
    # A trial at the foot of the file may fail, as input() does, and leave the rest whole.
    yield f"ready\t{trouble}"
    for call in calls:
        number, *arguments = call.split()
        try:
            outcome = ["returned", *ask(*arguments)]
        except SystemExit as stop:
            outcome = ["exited", describe(stop, os.path.dirname(path))]
        except BaseException as error:
            outcome = ["raised", describe(error, os.path.dirname(path))]
        yield "\t".join([number, *outcome])


def main(calls_file: str, answers_file: str, task: str, path: str) -> None:
    prints = sys.stdout
    with open(calls_file, encoding="utf-8") as calls, open(answers_file, "ab", buffering=0) as channel:
        for line in answers(task, os.path.abspath(path), calls):
            if not prints.closed:
                prints.flush()
            channel.write(f"{line}\n".encode(errors="replace"))
    os._exit(0)  # without waiting for the program's threads


if __name__ == "__main__":
    main(*sys.argv[1:])
