package io.github.movewright.benchmarks.tetromino;

import io.github.movewright.benchmarks.Agreement;
import io.github.movewright.benchmarks.Baseline;
import io.github.movewright.benchmarks.Row;
import io.github.movewright.game.Step;
import io.github.movewright.grid.Cell;
import io.github.movewright.puzzles.tetromino.Field;
import io.github.movewright.puzzles.tetromino.Kind;
import java.util.Arrays;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/**
 * A move, a drop and an erase on a field with ten times the usual sides, against the usual field.
 * Both are half full. The two lines to erase are near the floor, so the whole pile moves down.
 */
@State(Scope.Benchmark)
public class TetrominoBenchmark {
  private Field usual = halfFull(10, 20);
  private Field large = halfFull(100, 200);

  @Setup
  public void check() {
    for (Field field : new Field[] {usual, large}) {
      Agreement.require("moved", true, field.left(0).isAccepted());
      Agreement.require("settled", 1, field.drop(0).events(Field.Settled.class).size());
      Agreement.require("lines", 2, field.eraseLines().events().size());
    }
  }

  @Benchmark
  @Row(value = "Tetromino: a move on 100 by 200", against = "moveOn10By20")
  public Step<Field> move() {
    return large.left(0);
  }

  @Benchmark
  @Baseline("10 by 20")
  public Step<Field> moveOn10By20() {
    return usual.left(0);
  }

  @Benchmark
  @Row(value = "Tetromino: a drop on 100 by 200", against = "dropOn10By20")
  public Step<Field> drop() {
    return large.drop(0);
  }

  @Benchmark
  @Baseline("10 by 20")
  public Step<Field> dropOn10By20() {
    return usual.drop(0);
  }

  @Benchmark
  @Row(value = "Tetromino: erasing two lines on 100 by 200", against = "eraseOn10By20")
  public Step<Field> erase() {
    return large.eraseLines();
  }

  @Benchmark
  @Baseline("10 by 20")
  public Step<Field> eraseOn10By20() {
    return usual.eraseLines();
  }

  private static Field halfFull(int width, int height) {
    String[] rows = new String[height / 2];
    Arrays.fill(rows, "j".repeat(width - 1) + ".");
    rows[rows.length - 1] = "l".repeat(width);
    rows[rows.length - 3] = "l".repeat(width);
    return Field.of(width, height)
        .withSettled(rows)
        .spawn(Kind.T, new Cell(width / 2, 0))
        .orElseThrow();
  }
}
