"""The canonical list, as a student might print it. The tests edit it to give it bugs."""
LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]
boards = set()


def images(board):
    for _ in range(4):
        board = "".join(board[i] for i in (6, 3, 0, 7, 4, 1, 8, 5, 2))
        yield board
        yield board[6:] + board[3:6] + board[:3]


def explore(board, mark):
    board = min(images(board))
    if board in boards:
        return
    boards.add(board)
    if any(board[a] == board[b] == board[c] != " " for a, b, c in LINES):
        return
    for i in range(9):
        if board[i] == " ":
            explore(board[:i] + mark + board[i + 1:], "O" if mark == "X" else "X")


explore(" " * 9, "X")
print("\n".join(sorted(boards)))
