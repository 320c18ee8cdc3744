package io.github.movewright.benchmarks.inarow;

import io.github.movewright.benchmarks.Agreement;
import io.github.movewright.benchmarks.Baseline;
import io.github.movewright.benchmarks.Row;
import io.github.movewright.game.Chance;
import io.github.movewright.game.Step;
import io.github.movewright.grid.Cell;
import io.github.movewright.puzzles.inarow.Board;
import io.github.movewright.puzzles.inarow.InARow;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** One move on boards of two sizes, each a third full, taking every empty cell in turn. */
@State(Scope.Thread)
public class MoveBenchmark {
  private final MiddleGame usual = new MiddleGame(15);
  private final MiddleGame large = new MiddleGame(150);

  @Setup
  public void check() {
    Agreement.require("whether the move is accepted", true, on15By15().isAccepted());
    Agreement.require("whether the move is accepted", true, on150By150().isAccepted());
  }

  @Benchmark
  @Row(value = "Five in a row: a move on 150 by 150", against = "on15By15")
  public Step<Board> on150By150() {
    return large.playOne();
  }

  @Benchmark
  @Baseline("15 by 15")
  public Step<Board> on15By15() {
    return usual.playOne();
  }

  private static final class MiddleGame {
    private final InARow game;
    private final List<Cell> moves;
    private Board board;
    private int next;

    MiddleGame(int side) {
      game = InARow.of(side, side, 5);
      board = game.start();
      for (Cell cell : shuffledMoves().subList(0, side * side / 3)) {
        Board after = game.play(board, cell).orElseThrow();
        board = game.status(after).isOver() ? board : after;
      }
      moves = shuffledMoves();
    }

    Step<Board> playOne() {
      next = next + 1 == moves.size() ? 0 : next + 1;
      return game.play(board, moves.get(next));
    }

    private List<Cell> shuffledMoves() {
      return Chance.seeded(1).dice().shuffled(game.moves(board));
    }
  }
}
