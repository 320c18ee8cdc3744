package io.github.movewright.benchmarks.logic;

import io.github.movewright.benchmarks.Agreement;
import io.github.movewright.benchmarks.Baseline;
import io.github.movewright.benchmarks.Row;
import io.github.movewright.logic.Hardness;
import io.github.movewright.pencil.Genre;
import io.github.movewright.pencil.Sheet;
import io.github.movewright.puzzles.pencil.Binary;
import io.github.movewright.puzzles.pencil.LightUp;
import io.github.movewright.puzzles.pencil.Towers;
import java.io.IOException;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.Blackhole;

/**
 * Making puzzles one by one from fresh seeds, beside Tatham's generators, which are in C and each
 * written for one genre. Ours are of the level whose grades are nearest to his. A batch takes him
 * about half a second, so that starting his program counts for little.
 */
@State(Scope.Thread)
public class LogicGeneratorBenchmark {
  private static final int SAMPLE = 9;
  private static final Map<String, Genre<?>> GENRES =
      Map.of("lightup", LightUp.GENRE, "unruly", Binary.GENRE, "towers", Towers.GENRE);

  /** How many puzzles, of which of his games, with which of his parameters. */
  @Param({
    "400 lightup 10x10b20s2d0",
    "16 lightup 10x10b20s2d2",
    "4 lightup 14x14b20s2d2",
    "500 unruly 10x10dt",
    "300 unruly 10x10dn",
    "70 unruly 14x14dn",
    "400 towers 6de",
    "20 towers 6dx",
    "600 solo 3x3db",
    "16 solo 3x3de"
  })
  public String batch = "";

  private int count;
  private String game = "";
  private String parameters = "";
  private Genre<?> genre = PlainSudoku.GENRE;
  private int size;
  private Hardness level = Hardness.EASY;
  private long seed;

  @Setup
  public void prepare(BenchmarkParams running) throws IOException {
    String[] words = batch.split(" ", -1);
    count = Integer.parseInt(words[0]);
    game = words[1];
    parameters = words[2];
    genre = GENRES.getOrDefault(game, PlainSudoku.GENRE);
    size = game.equals("solo") ? 9 : Integer.parseInt(parameters.split("\\D", 2)[0]);
    if (running.getBenchmark().endsWith("ours")) {
      level = nearestLevel();
    }
  }

  @Benchmark
  @Row(value = "Generating logic puzzles", against = "tatham", mean = true)
  public void ours(Blackhole sink) {
    for (int made = 0; made < count; made++) {
      sink.consume(genre.random(size, level, ++seed).orElseThrow());
    }
  }

  @Benchmark
  @Baseline("Tatham")
  public List<String> tatham() throws IOException {
    return Tatham.generate(game, parameters, count, ++seed);
  }

  private Hardness nearestLevel() throws IOException {
    double his =
        effort(
            Tatham.generate(game, parameters, SAMPLE, 0).stream()
                .map(line -> Tatham.sheetOf(game, size, line))
                .toList());
    Map<Hardness, Double> ours = new EnumMap<>(Hardness.class);
    for (Hardness each : List.of(Hardness.EASY, Hardness.MEDIUM, Hardness.HARD, Hardness.EXPERT)) {
      ours.put(each, effort(genre.pack(size, each, SAMPLE, 0).orElseThrow()));
      if (ours.getOrDefault(each, 0.0) >= his) {
        break;
      }
    }
    Hardness nearest =
        ours.entrySet().stream()
            .min(Comparator.comparingDouble(each -> Math.abs(Math.log(each.getValue() / his))))
            .orElseThrow()
            .getKey();
    System.err.println(
        "His puzzles take an effort of " + his + ", and ours " + ours + ": " + nearest);
    return nearest;
  }

  /** Returns the median effort, after checking that Choco finds the same one solution to each. */
  private double effort(List<Sheet> sheets) {
    for (Sheet sheet : sheets) {
      List<Integer> solution = LogicSolverBenchmark.onlySolution(genre.puzzle(sheet));
      Agreement.require(sheet.toString(), false, solution.isEmpty());
      Agreement.require(
          sheet.toString(), solution, new ChocoPuzzle(genre, sheet, false).onlySolution());
    }
    return sheets.stream()
        .mapToDouble(sheet -> genre.puzzle(sheet).grade().orElseThrow().effort())
        .sorted()
        .toArray()[sheets.size() / 2];
  }
}
