package io.github.movewright.benchmarks.solver;

import io.github.movewright.benchmarks.solver.FifteenPuzzle.Board;

/** IDA* as the textbook's recursion, which never undoes its last move and checks nothing else. */
final class DeepeningByHand {
  private final FifteenPuzzle puzzle;
  private long bound;
  private long nextBound;
  private boolean found;

  private DeepeningByHand(FifteenPuzzle puzzle) {
    this.puzzle = puzzle;
  }

  /** Returns the fewest moves. */
  static int onRecords(FifteenPuzzle puzzle) {
    DeepeningByHand search = new DeepeningByHand(puzzle);
    return search.deepen(() -> search.visit(puzzle.start(), puzzle.start(), 0));
  }

  /** Returns the fewest moves. */
  static int packed(FifteenPuzzle puzzle) {
    DeepeningByHand search = new DeepeningByHand(puzzle);
    long start = puzzle.pack(puzzle.start());
    return search.deepen(() -> search.visit(start, start, 0));
  }

  private int deepen(Runnable pass) {
    while (!found) {
      bound = nextBound;
      nextBound = Long.MAX_VALUE;
      pass.run();
    }
    return (int) bound;
  }

  private void visit(Board board, Board before, int moves) {
    if (isWithinBound(moves + FifteenPuzzle.manhattan(board))) {
      found = puzzle.isGoal(board);
      for (Board next : puzzle.successors(board)) {
        if (!found && !next.equals(before)) {
          visit(next, board, moves + 1);
        }
      }
    }
  }

  private void visit(long tiles, long before, int moves) {
    if (isWithinBound(moves + FifteenPuzzle.manhattan(tiles))) {
      found = puzzle.isSolved(tiles);
      puzzle.successors(
          tiles,
          (move, next) -> {
            if (!found && next != before) {
              visit(next, tiles, moves + 1);
            }
          });
    }
  }

  private boolean isWithinBound(long promise) {
    if (promise > bound) {
      nextBound = Math.min(nextBound, promise);
    }
    return promise <= bound;
  }
}
