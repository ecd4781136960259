// A solver as a student might write it. The tests edit it to give it bugs.
#include <iostream>
#include <string>
#include <vector>
using namespace std;

const int LINES[8][3] = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}};

class TicSolver {
  char cells[10] = "";

  bool won(char mark) {
    for (auto& line : LINES)
      if (cells[line[0]] == mark && cells[line[1]] == mark && cells[line[2]] == mark) return true;
    return false;
  }

  int value(bool firstMoves) {
    if (won('O')) return 1;
    if (won('X')) return -1;
    int sign = firstMoves ? 1 : -1, best = -2;
    for (int i = 0; i < 9 && best < 1; i++) {
      if (cells[i] != '.') continue;
      cells[i] = firstMoves ? 'O' : 'X';
      best = max(best, sign * value(!firstMoves));
      cells[i] = '.';
    }
    return best == -2 ? 0 : sign * best;
  }

 public:
  string whoWins(vector<string> board) {
    (board[0] + board[1] + board[2]).copy(cells, 9);
    int lead = 0;
    for (char cell : cells) lead += (cell == 'O') - (cell == 'X');
    if (lead < 0 || lead > 1 || (won('O') && lead == 0) || (won('X') && lead == 1)) return "INVALID";
    const char* names[] = {"SECOND", "DRAW", "FIRST"};
    return names[1 + value(lead == 0)];
  }
};
