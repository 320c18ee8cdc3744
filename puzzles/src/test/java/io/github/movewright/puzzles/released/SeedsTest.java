package io.github.movewright.puzzles.released;

import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import io.github.movewright.game.Settings;
import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Direction;
import io.github.movewright.grid.Grid;
import io.github.movewright.match.Match;
import io.github.movewright.place.CellRules;
import io.github.movewright.place.Placement;
import io.github.movewright.place.Placer;
import io.github.movewright.puzzles.hunt.Hunt;
import io.github.movewright.puzzles.hunt.HuntState;
import io.github.movewright.puzzles.sudoku.Difficulty;
import io.github.movewright.puzzles.sudoku.SudokuGenerator;
import io.github.movewright.puzzles.sudoku.SudokuGrid;
import io.github.movewright.puzzles.sudoku.SudokuSolver;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A seed gives what it gave in the release. */
class SeedsTest {
  private final Recording recording = new Recording();

  @Test
  void dice() {
    for (long seed : new long[] {0, 1, 7, -1, Long.MAX_VALUE}) {
      Dice dice = Chance.seeded(seed).dice();
      List<Integer> ten = IntStream.range(0, 10).boxed().toList();
      recording.add("seed", seed);
      recording.add("  bits", dice.bits());
      recording.add(
          "  below", Stream.of(1, 2, 6, 1000, Integer.MAX_VALUE).map(dice::below).toList());
      recording.add("  fraction", Double.toHexString(dice.fraction()));
      recording.add("  pick", dice.pick(ten));
      recording.add("  shuffled", dice.shuffled(ten));
      recording.add("  rest", dice.rest().dice().bits());
    }
    recording.assertSameAs("dice.txt");
  }

  @Test
  void placements() {
    for (int size : new int[] {3, 8, 20}) {
      place(
          size + " queens",
          board(size).add("queen", size).pair("peace", (a, p, b, q) -> !attacks(p, q)));
    }
    place(
        "level",
        board(9)
            .add("hero", 1)
            .add("guard", 3)
            .add("gem", 4)
            .where("left", "hero"::equals, CellRules.inside(new Cell(0, 0), new Cell(0, 8)))
            .pair("safe", "hero"::equals, "guard"::equals, CellRules.apartMoreThan(5))
            .pair("lines", "guard"::equals, "guard"::equals, CellRules.notInOneRowOrColumn()));
    place(
        "tight",
        board(10)
            .add("a", 4)
            .add("b", 4)
            .add("c", 4)
            .pair("apart", item -> true, item -> true, CellRules.apartAtLeast(3)));
    place(
        "wide",
        board(70)
            .add("tree", 25)
            .pair("apart", item -> true, item -> true, CellRules.apartAtLeast(9)));
    place("no rules", board(4).add("a", 2).add("b", 3));
    recording.assertSameAs("placements.txt");
  }

  @Test
  void placementsUnderCountingRules() {
    place(
        "shares",
        board(8)
            .add("gem", 6)
            .add("guard", 2)
            .atLeast("top", 3, "gem"::equals, cell -> cell.y() == 0)
            .atMost("left", 1, item -> true, cell -> cell.x() < 3)
            .pair("apart", item -> true, item -> true, CellRules.apartAtLeast(2)));
    place(
        "whole",
        board(4)
            .add("gem", 3)
            .whole("odd", all -> all.asMap().keySet().stream().mapToInt(Cell::x).sum() == 7));
    recording.assertSameAs("1.1/placements.txt");
  }

  @Test
  void sudokus() {
    for (int size : new int[] {4, 6, 9, 16}) {
      for (Difficulty difficulty :
          size == 16 ? List.of(Difficulty.EASY) : List.of(Difficulty.values())) {
        for (int seed = 0; seed < (size == 16 ? 1 : 3); seed++) {
          if (size > 4 || difficulty == Difficulty.EASY) {
            recording.add(
                size + " " + difficulty + " seed " + seed,
                Recording.show(
                    SudokuGenerator.of(size, difficulty).random(seed), SeedsTest::digits));
          }
        }
      }
      recording.add(
          size + " empty, solved",
          Recording.show(
              SudokuSolver.of(SudokuGrid.empty(size)).solve(), found -> digits(found.grid())));
    }
    recording.assertSameAs("sudokus.txt");
  }

  @Test
  void hunts() {
    Settings usual = Settings.empty();
    for (Settings settings :
        List.of(
            usual,
            usual
                .with("bots", 8)
                .with("share-lines", true)
                .with("player-gap", 2)
                .with("line-of-sight", true),
            usual
                .with("width", 41)
                .with("height", 21)
                .with("strategy", "wander")
                .with("treasures", 20))) {
      for (int seed = 0; seed < 3; seed++) {
        Match<HuntState, Direction> match = Match.of(Hunt.from(settings.with("seed", seed)));
        recording.add(settings.asMap() + " seed " + seed, "\n" + match.state().field());
        for (int i = 0; i < 3; i++) {
          match.advance(100);
          recording.add("  tick " + match.time(), match.state().players());
        }
      }
    }
    recording.assertSameAs("hunts.txt");
  }

  private void place(String name, Placer.Builder<String, Cell> builder) {
    Placer<String, Cell> placer = builder.build();
    recording.add(name + ", first", Recording.show(placer.first(), Placement::asMap));
    for (int seed = 0; seed < 4; seed++) {
      recording.add(name + ", seed " + seed, Recording.show(placer.random(seed), Placement::asMap));
    }
  }

  private static Placer.Builder<String, Cell> board(int size) {
    return Placer.builder(Grid.filled(size, size, 0).cells().toList());
  }

  private static boolean attacks(Cell p, Cell q) {
    return p.x() == q.x() || p.y() == q.y() || Math.abs(p.x() - q.x()) == Math.abs(p.y() - q.y());
  }

  private static String digits(SudokuGrid grid) {
    return String.join("", grid.cells().map(cell -> Integer.toString(grid.get(cell), 17)).toList());
  }
}
