"""Paste your tictactoe.py over this file, or fill it in."""

from typing import Optional

X = "X"
O = "O"
EMPTY = None

Board = list[list[Optional[str]]]  # 3 rows of X, O or EMPTY
Action = tuple[int, int]  # a row and a column, each 0 to 2


def initial_state() -> Board:
    """Return the empty board."""
    raise NotImplementedError


def player(board: Board) -> str:
    """Return X or O: whose turn it is. X starts."""
    raise NotImplementedError


def actions(board: Board) -> set[Action]:
    """Return the empty cells."""
    raise NotImplementedError


def result(board: Board, action: Action) -> Board:
    """Return a new board with the move made.

    Raise an exception if the move is not allowed.
    """
    raise NotImplementedError


def winner(board: Board) -> Optional[str]:
    """Return the player who has three in a line, or None."""
    raise NotImplementedError


def terminal(board: Board) -> bool:
    """Return whether the game is over."""
    raise NotImplementedError


def utility(board: Board) -> int:
    """Return 1 if X has won, -1 if O has, and 0 for a draw."""
    raise NotImplementedError


def minimax(board: Board) -> Optional[Action]:
    """Return a best move, or None if the game is over."""
    raise NotImplementedError
