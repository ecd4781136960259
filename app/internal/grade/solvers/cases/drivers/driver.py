# python3 driver.py < cases.txt > answers.txt
# player.py has best_move(board). The board is a list of rows, each a list of
# "X", "O" and ".". It returns a cell's number, or a row and a column.
import sys

from player import best_move

for case in sys.stdin.read().split():
    board = [list(row) for row in case.split("/")]
    print(case, best_move(board), sep=",")
