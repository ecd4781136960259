def really_different_boards() -> list[str]:
    """Return every really different board, in sorted order.

    A board is nine characters, row by row: "X", "O" or a space.
    X starts.
    """
    raise NotImplementedError("write the search here")


if __name__ == "__main__":
    for board in really_different_boards():
        print(board)
