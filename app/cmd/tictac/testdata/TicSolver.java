// A solver as a student might write it. The tests edit it to give it bugs.
public class TicSolver {
    private static final int[][] LINES = {
        {0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6},
    };
    private char[] cells;

    public String whoWins(String[] board) {
        cells = String.join("", board).toCharArray();
        int lead = count('O') - count('X');
        if (lead < 0 || lead > 1 || won('O') && won('X')) return "INVALID";
        if (won('O') && lead == 0 || won('X') && lead == 1) return "INVALID";
        return new String[] {"SECOND", "DRAW", "FIRST"}[1 + value(lead == 0)];
    }

    private int value(boolean firstMoves) {
        if (won('O')) return 1;
        if (won('X')) return -1;
        if (count('.') == 0) return 0;
        int best = firstMoves ? -1 : 1;
        for (int i = 0; i < 9; i++) {
            if (cells[i] != '.') continue;
            cells[i] = firstMoves ? 'O' : 'X';
            int after = value(!firstMoves);
            cells[i] = '.';
            best = firstMoves ? Math.max(best, after) : Math.min(best, after);
        }
        return best;
    }

    private boolean won(char mark) {
        for (int[] line : LINES) {
            if (cells[line[0]] == mark && cells[line[1]] == mark && cells[line[2]] == mark) return true;
        }
        return false;
    }

    private int count(char mark) {
        int found = 0;
        for (char cell : cells) {
            if (cell == mark) found++;
        }
        return found;
    }
}
