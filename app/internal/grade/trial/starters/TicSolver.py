class TicSolver:
    def whoWins(self, board: list[str]) -> str:
        """The board is three rows, such as ["OX.", "...", "..."]. O starts.

        Return "FIRST", "SECOND", "DRAW" or "INVALID".
        """
        raise NotImplementedError("write whoWins here")
