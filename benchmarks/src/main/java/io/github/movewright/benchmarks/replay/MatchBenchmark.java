package io.github.movewright.benchmarks.replay;

import io.github.movewright.benchmarks.Agreement;
import io.github.movewright.benchmarks.Figure;
import io.github.movewright.benchmarks.Footprint;
import io.github.movewright.benchmarks.Row;
import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Direction;
import io.github.movewright.match.Match;
import io.github.movewright.match.MatchReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** Seeks in, saves and loads a long match. Saving includes the flush to the disk. */
@State(Scope.Benchmark)
public class MatchBenchmark {
  private static final Wander GAME = new Wander();

  @Param({"100000", "1000000"})
  public int moves;

  private final Dice dice = Chance.seeded(6).dice();
  private Match<Cell, Direction> match;
  private Path file;

  /** Measures a match of a million moves, with its snapshots. The moves are enum constants. */
  @Figure("A move, in a match of a million")
  public static String bytesAMove() {
    return String.format(Locale.ROOT, "%.1f bytes", Footprint.of(() -> played(1_000_000)) / 1e6);
  }

  @Setup
  public void play() throws IOException {
    match = played(moves);
    file = Files.createTempFile("movewright", ".replay");
    save();
    Agreement.require("the loaded state", match.state(), load().state());
  }

  @TearDown
  public void deleteFile() throws IOException {
    Files.delete(file);
  }

  @Benchmark
  @Row("Seeking in a match of %s moves")
  public Cell seek() {
    match.seekMove(dice.below(moves + 1));
    return match.state();
  }

  @Benchmark
  @Row("Saving a match of %s moves")
  public void save() throws IOException {
    match.save(file);
  }

  @Benchmark
  @Row("Loading a match of %s moves")
  public Match<Cell, Direction> load() throws IOException {
    return MatchReader.of(GAME).read(file);
  }

  private static Match<Cell, Direction> played(int moves) {
    Dice dice = Chance.seeded(5).dice();
    Match<Cell, Direction> match = Match.of(GAME);
    for (int move = 0; move < moves; move++) {
      match.advance(dice.below(10));
      match.play(dice.pick(GAME.moves(match.state())));
    }
    return match;
  }
}
