package io.github.movewright.benchmarks.inarow;

import io.github.movewright.game.Dice;
import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Grid;
import io.github.movewright.puzzles.inarow.Board;
import io.github.movewright.puzzles.inarow.InARow;
import io.github.movewright.puzzles.inarow.Mark;
import java.util.ArrayList;
import java.util.List;

/**
 * Extends its longest line or blocks the other's, whichever is longer, and its own when they are
 * equal. A line counts by its marks in the best stretch that can still become a run, so gaps are
 * seen and dead lines are not. Among equal cells it takes the one that lies in most such stretches.
 */
final class GreedyPlayer {
  private static final int[][] AXES = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};

  private GreedyPlayer() {}

  static Cell choose(InARow game, Board board, Mark own, Dice dice) {
    List<Cell> best = new ArrayList<>();
    long highest = -1;
    for (Cell cell : game.moves(board)) {
      long urge = urge(board.marks(), cell, own, game.run());
      if (urge > highest) {
        highest = urge;
        best.clear();
      }
      if (urge == highest) {
        best.add(cell);
      }
    }
    return dice.pick(best);
  }

  // Each rank outweighs all the twenty stretches of a lower one.
  private static long urge(Grid<Mark> marks, Cell cell, Mark own, int run) {
    Mark other = own == Mark.X ? Mark.O : Mark.X;
    long urge = 0;
    for (int[] axis : AXES) {
      for (int back = 0; back < run; back++) {
        Cell first = cell.plus(-back * axis[0], -back * axis[1]);
        if (marks.contains(first)
            && marks.contains(first.plus((run - 1) * axis[0], (run - 1) * axis[1]))) {
          int ours = count(marks, first, axis, run, own);
          int theirs = count(marks, first, axis, run, other);
          if (ours == 0 || theirs == 0) {
            urge += 1L << (5 * (theirs == 0 ? 2 * ours : 2 * theirs - 1));
          }
        }
      }
    }
    return urge;
  }

  private static int count(Grid<Mark> marks, Cell first, int[] axis, int run, Mark mark) {
    int count = 0;
    for (int step = 0; step < run; step++) {
      count += marks.get(first.plus(step * axis[0], step * axis[1])) == mark ? 1 : 0;
    }
    return count;
  }
}
