"""A player as a student might write it. The tests edit it to give it bugs."""
from functools import cache

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


@cache
def score(cells, move):
    mark = "O" if cells.count("O") == cells.count("X") else "X"
    cells = cells[:move] + mark + cells[move + 1:]
    if any(all(cells[i] == mark for i in line) for line in LINES):
        return 1 + cells.count(".")
    return -max((score(cells, i) for i in range(9) if cells[i] == "."), default=0)


def best_move(board):
    cells = "".join(cell for row in board for cell in row)
    return divmod(max((i for i in range(9) if cells[i] == "."), key=lambda i: score(cells, i)), 3)
