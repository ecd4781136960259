"""python3 driver.py < cases.txt > answers.txt

player.py has best_move(board). The board is a list of rows, each a list of
"X", "O" and ".". It returns a cell's number, or a row and a column.

What it prints goes to the screen, and not among the answers. A board on which
it raises, exits or hangs is named there too, and gets no answer; the rest still do.
"""

from __future__ import annotations

import importlib
import multiprocessing
import os
import sys
import time
import traceback
from typing import Any

# Seconds for a board, for one with at most one mark, and for all the boards that are lost.
BOARD, OPENING, ALL_LOST = 10, 60, 300


def play(pipe: Any) -> None:
    """Runs in a process of its own. It sends None when it is ready, and for a board that raises."""
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    best_move = importlib.import_module("player").best_move
    pipe.send(None)
    while True:
        case, answer = pipe.recv(), None
        try:
            answer = " ".join(str(best_move([list(row) for row in case.split("/")])).split())
        except (Exception, SystemExit) as error:
            place = traceback.extract_tb(error.__traceback__)[-1]
            print(f"{case}: {error!r} in {os.path.basename(place.filename)}, line {place.lineno}")
        pipe.send(answer)


class Player:
    """The program in a process that can be ended and started again."""

    def __init__(self) -> None:
        self.pipe, theirs = multiprocessing.Pipe()
        self.process = multiprocessing.Process(target=play, args=(theirs,), daemon=True)
        self.process.start()
        theirs.close()
        try:
            self.reply(OPENING)
        except (EOFError, OSError):
            sys.exit("player.py could not be loaded.")

    def reply(self, seconds: int) -> str | None:
        if not self.pipe.poll(seconds):
            raise TimeoutError(f"no answer in {seconds} seconds")
        answer: str | None = self.pipe.recv()
        return answer


def main() -> None:
    cases = sys.stdin.read().split()
    player, lost = Player(), 0.0
    for case in cases:
        start = time.monotonic()
        try:
            player.pipe.send(case)
            answer = player.reply(OPENING if case.count("X") + case.count("O") <= 1 else BOARD)
        except (EOFError, OSError) as error:
            print(f"{case}: {str(error) or 'the program exited'}", file=sys.stderr)
            player.process.kill()
            player, answer = Player(), None
            lost += time.monotonic() - start
        if answer is not None:
            print(case, answer, sep=",", flush=True)
        if lost > ALL_LOST:
            sys.exit("Stopped: too many boards hang or exit.")


if __name__ == "__main__":
    main()
