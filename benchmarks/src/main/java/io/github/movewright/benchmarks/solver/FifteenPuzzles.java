package io.github.movewright.benchmarks.solver;

import io.github.movewright.benchmarks.Agreement;
import io.github.movewright.benchmarks.Inputs;
import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The puzzles of the file given as {@code --tiles}, or else seeded ones. */
final class FifteenPuzzles {
  private static final List<Integer> EASY_LINES = List.of(12, 42, 55, 79);
  private static final int SEEDED = 4;
  private static final int SHUFFLES = 90;

  private FifteenPuzzles() {}

  static List<FifteenPuzzle> all() {
    return Inputs.tiles().map(FifteenPuzzles::read).orElseGet(FifteenPuzzles::seeded);
  }

  /** Returns four that A* solves with the Manhattan distance: of Korf's hundred, the easiest. */
  static List<FifteenPuzzle> easy() {
    List<FifteenPuzzle> all = all();
    if (Inputs.tiles().isEmpty()) {
      return all;
    }
    Agreement.require("puzzles in " + Inputs.tiles().orElseThrow(), 100, all.size());
    return EASY_LINES.stream().map(line -> all.get(line - 1)).toList();
  }

  /** Returns the lengths of the best solutions. */
  static List<Integer> fewestMoves(List<FifteenPuzzle> puzzles) {
    return puzzles.stream().map(FifteenPuzzle::fewestMoves).toList();
  }

  private static List<FifteenPuzzle> read(Path file) {
    try {
      return Files.readAllLines(file).stream()
          .filter(line -> !line.isBlank())
          .map(FifteenPuzzles::parse)
          .toList();
    } catch (IOException unreadable) {
      throw new UncheckedIOException(unreadable);
    }
  }

  private static FifteenPuzzle parse(String line) {
    if (!line.strip().matches("\\d{1,2}(\\s+\\d{1,2}){16}")) {
      throw new IllegalArgumentException("expected the fewest moves and 16 tiles, but got " + line);
    }
    int[] numbers = Stream.of(line.strip().split("\\s+")).mapToInt(Integer::parseInt).toArray();
    List<Integer> sorted = Arrays.stream(numbers).skip(1).sorted().boxed().toList();
    Agreement.require("the tiles of " + line, IntStream.range(0, 16).boxed().toList(), sorted);
    long tiles = 0;
    for (int square = 0; square < 16; square++) {
      tiles |= (long) numbers[1 + square] << (4 * square);
    }
    return new FifteenPuzzle(tiles, numbers[0]);
  }

  // No published length exists for these, so the search by hand supplies it.
  private static List<FifteenPuzzle> seeded() {
    Dice dice = Chance.seeded(1).dice();
    FifteenPuzzle rules = new FifteenPuzzle(FifteenPuzzle.GOAL, 0);
    List<FifteenPuzzle> puzzles = new ArrayList<>();
    while (puzzles.size() < SEEDED) {
      FifteenPuzzle.Board board = rules.start();
      for (int i = 0; i < SHUFFLES; i++) {
        board = dice.pick(rules.successors(board));
      }
      int fewest = DeepeningByHand.onRecords(new FifteenPuzzle(board.tiles(), 0));
      puzzles.add(new FifteenPuzzle(board.tiles(), fewest));
    }
    return puzzles;
  }
}
