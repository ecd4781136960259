class TicSolver:
    def whoWins(self, board: list[str]) -> str:
        """Return "FIRST", "SECOND", "DRAW" or "INVALID".

        The board is three rows, such as ["OX.", "...", "..."].
        O starts.
        """
        raise NotImplementedError("write whoWins here")
