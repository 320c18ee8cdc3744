package io.github.movewright.benchmarks.sudoku;

import io.github.movewright.benchmarks.Agreement;
import io.github.movewright.benchmarks.Baseline;
import io.github.movewright.benchmarks.Row;
import io.github.movewright.game.Settings;
import io.github.movewright.game.Step;
import io.github.movewright.puzzles.sudoku.Sudoku;
import io.github.movewright.puzzles.sudoku.SudokuMove;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** One digit written into the usual grid and into the largest, taking every move in turn. */
@State(Scope.Thread)
public class EntryBenchmark {
  private final Puzzle usual = new Puzzle(9);
  private final Puzzle large = new Puzzle(16);

  @Setup
  public void check() {
    Agreement.require("whether the move is accepted", true, on9By9().isAccepted());
    Agreement.require("whether the move is accepted", true, on16By16().isAccepted());
  }

  @Benchmark
  @Row(value = "Sudoku: a move on 16 by 16", against = "on9By9")
  public Step<?> on16By16() {
    return large.playOne();
  }

  @Benchmark
  @Baseline("9 by 9")
  public Step<?> on9By9() {
    return usual.playOne();
  }

  private static final class Puzzle {
    private final Sudoku game;
    private final List<SudokuMove> moves;
    private int next;

    Puzzle(int size) {
      game = Sudoku.from(Settings.empty().with("size", size).with("difficulty", "easy"));
      moves = game.moves(game.start());
    }

    Step<?> playOne() {
      next = next + 1 == moves.size() ? 0 : next + 1;
      return game.play(game.start(), moves.get(next));
    }
  }
}
