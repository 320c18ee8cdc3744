package io.github.movewright.pencil;

import io.github.movewright.game.Dice;
import io.github.movewright.game.Printable;
import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Grid;
import io.github.movewright.logic.Clue;
import io.github.movewright.logic.Generated;
import io.github.movewright.logic.Hardness;
import io.github.movewright.logic.LogicGenerator;
import io.github.movewright.logic.LogicPuzzle;
import io.github.movewright.logic.RegionMap;
import io.github.movewright.search.Answer;
import io.github.movewright.search.Limits;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;

/** Turns what the generator makes into sheets, and sheets back into rules. */
record SheetMaker<V>(
    Function<Sheet, LogicPuzzle.Builder<Cell, V>> rules,
    Boards boards,
    BiFunction<Sheet, Map<Cell, V>, Map<Cell, String>> clues,
    Genre.ClueRule<V> clueRule,
    Signs<V> signs,
    boolean givens,
    IntFunction<Limits> limits) {
  /** Enough for any level that a size has, and soon spent on one that it lacks. */
  static final long CANDIDATES = 20_000;

  /** The text by which the generator knows a sign. No clue of a sheet can have it. */
  private static final String SIGN = ";";

  private static final int LEAST_REGION = 3;
  private static final int DRAWS_FOR_LARGE_REGIONS = 30;

  /** Where the boards come from. */
  sealed interface Boards {}

  record Plain() implements Boards {}

  record Drawn(BiFunction<Integer, Dice, Grid<Character>> draw) implements Boards {}

  record Regions(IntUnaryOperator count) implements Boards {}

  Answer<List<Sheet>> pack(int size, Hardness level, int count, long seed) {
    if (size < 1 || size > Sheet.LONGEST_SIDE) {
      throw new IllegalArgumentException(
          "a size is from 1 to " + Sheet.LONGEST_SIDE + ", but got " + size);
    }
    Sheet plain = Sheet.of(Grid.filled(size, size, '.'));
    if (boards instanceof Drawn drawn) {
      LogicGenerator<Sheet, Cell, V> generator =
          LogicGenerator.of(dice -> Sheet.of(drawn.draw().apply(size, dice)), this::bare);
      return pack(generator, sheet -> sheet, level, count, seed);
    } else if (boards instanceof Regions regions) {
      int many = regions.count().applyAsInt(size);
      Function<RegionMap<Cell>, Sheet> lettered =
          map -> Sheet.of(Grid.of(size, size, cell -> letterOf(map.regionOf(cell))));
      // A tiny region gives its answer away, which only the easiest puzzles need.
      int least = level == Hardness.EASY ? 1 : Math.min(size * size / many / 2, LEAST_REGION);
      LogicGenerator<RegionMap<Cell>, Cell, V> generator =
          LogicGenerator.of(
              dice -> regions(plain, many, least, dice), map -> bare(lettered.apply(map)));
      LogicGenerator.Change<RegionMap<Cell>, Cell> change =
          (map, doubt, dice) ->
              map.regions().get(map.regionOf(doubt)).size() > least
                  ? map.changedAt(doubt, dice)
                  : map;
      return pack(generator.withChange(change), lettered, level, count, seed);
    }
    return pack(LogicGenerator.of(bare(plain)), puzzle -> plain, level, count, seed);
  }

  LogicPuzzle<Cell, V> puzzle(Sheet sheet) {
    Sheet board = Sheet.of(sheet.board());
    LogicPuzzle.Builder<Cell, V> builder = rules.apply(board);
    LogicPuzzle<Cell, V> bare = builder.build();
    sheet.clues().forEach((at, text) -> addClue(board, at, text, builder));
    sheet.signs().forEach((at, text) -> signs.add(at, text, bare::spotName, builder));
    sheet.givens().forEach((at, text) -> builder.given(at, valueOf(bare, at, text)));
    LogicPuzzle<Cell, V> puzzle = builder.build();
    // The generator would keep a second rule after it took the clue away, unseen by the player.
    if (puzzle.rules().size()
        != bare.rules().size() + sheet.clues().size() + sheet.signs().size()) {
      throw new IllegalStateException("each clue must add exactly one rule");
    }
    return puzzle;
  }

  private <B> Answer<List<Sheet>> pack(
      LogicGenerator<B, Cell, V> generator,
      Function<B, Sheet> sheetOf,
      Hardness level,
      int count,
      long seed) {
    LogicGenerator<B, Cell, V> clued =
        generator.withClues(
            (board, solution, builder) -> {
              Sheet sheet = sheetOf.apply(board);
              clues.apply(sheet, solution).forEach((at, text) -> addClue(sheet, at, text, builder));
              signs
                  .of(solution)
                  .forEach(
                      (at, text) -> {
                        signs.add(at, text, Cell::toString, builder);
                        builder.asClue(at, SIGN);
                      });
            });
    return (givens ? clued.withGivens() : clued)
        .within(limits.apply(count))
        .pack(level, count, seed)
        .map(
            made -> made.stream().map(each -> printed(sheetOf.apply(each.board()), each)).toList());
  }

  private LogicPuzzle<Cell, V> bare(Sheet board) {
    return rules.apply(board).build();
  }

  private void addClue(Sheet board, Cell at, String text, LogicPuzzle.Builder<Cell, V> builder) {
    try {
      clueRule.add(board, at, text, builder);
    } catch (IllegalArgumentException | IndexOutOfBoundsException senseless) {
      throw new IllegalArgumentException(
          "the clue "
              + Printable.quoted(text)
              + " at "
              + at
              + " makes no rule: "
              + senseless.getMessage(),
          senseless);
    }
    builder.asClue(at, text);
  }

  /** Clues that the board's own rules show come back with those rules, so they are left out. */
  private Sheet printed(Sheet board, Generated<?, Cell, V> made) {
    Map<Cell, String> offered = clues.apply(board, made.solution());
    Map<Cell, String> kept = new TreeMap<>();
    for (Clue<Cell> clue : made.puzzle().clues()) {
      if (clue.text().equals(offered.get(clue.at()))) {
        kept.put(clue.at(), clue.text());
      }
    }
    Map<Cell, String> written = new TreeMap<>();
    made.puzzle().givens().forEach((at, value) -> written.put(at, value.toString().strip()));
    Map<Cell, String> between = signs.of(made.solution());
    between.keySet().removeIf(at -> !made.puzzle().clues().contains(new Clue<>(at, SIGN)));
    return new Sheet(board.board(), kept, written, between);
  }

  private static RegionMap<Cell> regions(Sheet plain, int count, int least, Dice dice) {
    for (int draws = 1; ; draws++) {
      RegionMap<Cell> map =
          RegionMap.random(plain.cells(), count, (one, other) -> one.distanceTo(other) == 1, dice);
      if (draws == DRAWS_FOR_LARGE_REGIONS
          || map.regions().stream().allMatch(region -> region.size() >= least)) {
        return map;
      }
    }
  }

  private static <V> V valueOf(LogicPuzzle<Cell, V> puzzle, Cell at, String text) {
    return puzzle.values().stream()
        .filter(value -> value.toString().strip().equals(text))
        .findFirst()
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "the given at "
                        + at
                        + " must be one of "
                        + puzzle.values()
                        + ", but is "
                        + Printable.quoted(text)));
  }

  /** After the alphabet come the letters of Latin Extended, which any file can hold. */
  private static char letterOf(int region) {
    return (char) (region < 26 ? 'A' + region : 0x100 + region);
  }
}
