def really_different_boards() -> list[str]:
    """Return every really different board, in sorted order. X starts.

    A board is nine characters, row by row, each "X", "O" or a space.
    """
    raise NotImplementedError("write really_different_boards here")


if __name__ == "__main__":
    for board in really_different_boards():
        print(board)
