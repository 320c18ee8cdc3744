package io.github.movewright.puzzles.sudoku;

import io.github.movewright.game.FileFormatException;
import io.github.movewright.game.NotatedGame;
import io.github.movewright.game.Settings;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.grid.Cell;
import io.github.movewright.logic.LogicPuzzle;
import io.github.movewright.search.Answer;
import io.github.movewright.view.Advice;
import io.github.movewright.view.Presentation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One Sudoku as a game: fill the blanks so that no row, column or box repeats a digit. A digit that
 * breaks the rule may be written, as on paper, and shows as a {@link Conflict}.
 *
 * <pre>{@code
 * Sudoku game = Sudoku.of(SudokuGrid.parse("1... ..2. .3.. ...4"));
 * SudokuGrid grid = game.play(game.start(), SudokuMove.of(new Cell(1, 0), 2)).orElseThrow();
 * Advice<SudokuMove> next = game.hint(grid).orElseThrow();
 * }</pre>
 */
public final class Sudoku implements NotatedGame<SudokuGrid, SudokuMove> {
  private static final Settings DEFAULTS =
      Settings.empty().with("size", 9).with("difficulty", "medium").with("seed", 0);

  private final SudokuGrid givens;

  private Sudoku(SudokuGrid givens) {
    this.givens = givens;
  }

  /**
   * Returns the game that starts from these givens. They need not have exactly one solution.
   *
   * @throws IllegalArgumentException naming both cells, if two givens are in conflict
   */
  public static Sudoku of(SudokuGrid givens) {
    List<Conflict> conflicts = givens.conflicts();
    if (!conflicts.isEmpty()) {
      throw new IllegalArgumentException(
          "the givens contradict each other: " + givens.describe(conflicts.get(0)));
    }
    return new Sudoku(givens);
  }

  /**
   * Returns the game whose puzzle is the text of the setting {@code givens}; if that has several,
   * {@code number} picks one, from 1. Without givens, a puzzle is generated from {@code size} (9 by
   * default), {@code difficulty} (medium) and {@code seed} (0).
   *
   * @throws IllegalArgumentException naming the setting, if one is unknown or malformed
   */
  public static Sudoku from(Settings settings) {
    Settings all =
        settings.requireOnly("givens", "number", "size", "difficulty", "seed").orElse(DEFAULTS);
    return of(all.has("givens") || all.has("number") ? read(all) : generate(all));
  }

  /** Returns whether a cell is part of the puzzle, and so cannot be changed. */
  public boolean isGiven(Cell cell) {
    return givens.get(cell) != 0;
  }

  /**
   * Returns the easiest next deduction, with its reason in words. If the entries so far lead to no
   * solution, it erases one that is wrong, even one that clashes with nothing. It is stopped after
   * a million guesses.
   */
  public Answer<Advice<SudokuMove>> hint(SudokuGrid grid) {
    return status(grid).isOver()
        ? new Answer.Impossible<>(SudokuRefusal.GAME_OVER.reason())
        : presentation().adviser().orElseThrow().advise(grid);
  }

  /** Returns this Sudoku as a logic puzzle, which can {@linkplain LogicPuzzle#grade grade} it. */
  public LogicPuzzle<Cell, Integer> puzzle() {
    return SudokuRules.of(givens);
  }

  /** Returns this game with its looks, controls and hints. */
  public Presentation<SudokuGrid, SudokuMove> presentation() {
    return SudokuRules.presentation(this);
  }

  /** Returns the givens. */
  @Override
  public SudokuGrid start() {
    return givens;
  }

  /** Returns every change to a cell that is not given, by cell and then by digit. */
  @Override
  public List<SudokuMove> moves(SudokuGrid grid) {
    if (status(grid).isOver()) {
      return List.of();
    }
    List<SudokuMove> moves = new ArrayList<>();
    for (Cell cell : givens.cells().filter(each -> !isGiven(each)).toList()) {
      for (int digit = 0; digit <= grid.size(); digit++) {
        if (digit != grid.get(cell)) {
          moves.add(SudokuMove.of(cell, digit));
        }
      }
    }
    return Collections.unmodifiableList(moves);
  }

  /**
   * Writes or erases, with a {@link Conflict} for each cell that the digit clashes with, or refuses
   * with a {@link SudokuRefusal}.
   */
  @Override
  public Step<SudokuGrid> play(SudokuGrid grid, SudokuMove move) {
    Cell cell = move.cell();
    int digit = move.digit();
    if (status(grid).isOver()) {
      return Step.refused(SudokuRefusal.GAME_OVER);
    }
    if (!grid.shape.contains(cell)) {
      return Step.refused(SudokuRefusal.OFF_GRID);
    }
    if (digit < 0 || digit > grid.size()) {
      return Step.refused(SudokuRefusal.NO_SUCH_DIGIT);
    }
    if (isGiven(cell)) {
      return Step.refused(SudokuRefusal.GIVEN);
    }
    if (digit == grid.get(cell)) {
      return Step.refused(SudokuRefusal.NO_CHANGE);
    }
    Stream<Cell> rivals = digit == 0 ? Stream.empty() : grid.rivals(grid.shape.index(cell), digit);
    return Step.to(grid.with(cell, digit), rivals.map(other -> new Conflict(cell, other)).toList());
  }

  @Override
  public int players() {
    return 1;
  }

  @Override
  public Status status(SudokuGrid grid) {
    if (!grid.keeps(givens)) {
      throw new IllegalArgumentException("the grid " + grid + " lacks givens of " + this);
    }
    return grid.isSolved() ? Status.solved() : Status.playing();
  }

  @Override
  public String id() {
    return "sudoku";
  }

  /** Returns the {@code givens}, written out in full even if they were generated. */
  @Override
  public Settings settings() {
    return Settings.empty().with("givens", givens);
  }

  /** Returns {@code x,y=digit}, with the digit as a number, and 0 to erase. */
  @Override
  public String format(SudokuMove move) {
    return move.toString();
  }

  @Override
  public SudokuMove parse(String text) {
    int equals = text.indexOf('=');
    try {
      return SudokuMove.of(
          Cell.parse(text.substring(0, Math.max(equals, 0))),
          Integer.parseInt(text.substring(equals + 1).strip()));
    } catch (IllegalArgumentException notMove) {
      throw new IllegalArgumentException(
          "expected a move as x,y=digit, such as 2,0=4, but got \"" + text + "\"", notMove);
    }
  }

  @Override
  @SuppressWarnings("exports")
  public boolean equals(@Nullable Object other) {
    return other instanceof Sudoku that && givens.equals(that.givens);
  }

  @Override
  public int hashCode() {
    return givens.hashCode();
  }

  @Override
  public String toString() {
    return "Sudoku " + givens;
  }

  private static SudokuGrid read(Settings settings) {
    for (String name : List.of("size", "difficulty")) {
      if (!settings.text(name).strip().equalsIgnoreCase(DEFAULTS.text(name))) {
        throw new IllegalArgumentException(name + " cannot be set, since the givens are given");
      }
    }
    List<SudokuGrid> puzzles;
    try {
      puzzles = SudokuReader.parse(settings.text("givens"));
    } catch (FileFormatException fault) {
      throw new IllegalArgumentException("givens: " + fault.getMessage(), fault);
    }
    if (puzzles.size() > 1 && !settings.has("number")) {
      throw new IllegalArgumentException(
          "givens has " + puzzles.size() + " puzzles; choose one with the setting number");
    }
    return puzzles.get(
        settings.has("number") ? settings.integer("number", 1, puzzles.size()) - 1 : 0);
  }

  private static SudokuGrid generate(Settings settings) {
    Difficulty difficulty = Difficulty.named(settings.text("difficulty"));
    return SudokuGenerator.of(settings.integer("size", 4, 16), difficulty)
        .random(settings.number("seed"))
        .orElseThrow();
  }
}
