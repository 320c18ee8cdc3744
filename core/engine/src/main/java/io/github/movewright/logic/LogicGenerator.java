package io.github.movewright.logic;

import static java.util.Objects.requireNonNull;

import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import io.github.movewright.game.RuleException;
import io.github.movewright.search.Answer;
import io.github.movewright.search.Limits;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Makes logic puzzles. You say how to draw a board and which clues a solution gives. Each puzzle
 * has one solution, is of the level that you ask for, and has no idle clue: without any one, the
 * steps of that level would not finish it.
 *
 * <pre>{@code
 * List<String> runners = List.of("Ann", "Bo", "Cy");
 * LogicPuzzle<String, Integer> race =
 *     LogicPuzzle.builder(runners, List.of(1, 2, 3)).different("no two tie", runners).build();
 * LogicPuzzle<String, Integer> riddle =
 *     LogicGenerator.of(race).withGivens().random(Hardness.EASY, 7).orElseThrow().puzzle();
 * System.out.println(riddle.givens().size()); // 2
 * }</pre>
 *
 * <p>A seed gives the same puzzle on every run, in a web page too, as long as your functions are
 * pure and take all their chance from the dice. What one of them throws comes out as a {@link
 * RuleException}. A generator is immutable and safe to share.
 *
 * @param <B> a board: any value from which you can state the rules
 * @param <S> a spot
 * @param <V> a value
 */
public final class LogicGenerator<B, S, V> {
  private static final Limits DEFAULT_LIMITS = Limits.states(100_000);

  private final Recipe<B, S, V> recipe;
  private final Limits limits;

  /**
   * Says which clues a solution gives.
   *
   * @param <B> a board
   * @param <S> a spot
   * @param <V> a value
   */
  @FunctionalInterface
  public interface Clues<B, S, V> {
    /** Adds every clue that might be shown, as rules and givens that the solution keeps. */
    void add(B board, Map<S, V> solution, LogicPuzzle.Builder<S, V> clues);
  }

  /**
   * Changes a board a little.
   *
   * @param <B> a board
   * @param <S> a spot
   */
  @FunctionalInterface
  public interface Change<B, S> {
    /** Returns the board changed at or near a spot that deduction leaves open, or else as it is. */
    B apply(B board, S doubt, Dice dice);
  }

  /** All that the user has said of how to make a puzzle. */
  record Recipe<B, S, V>(
      Function<? super Dice, ? extends B> draw,
      Function<? super B, LogicPuzzle<S, V>> rules,
      boolean oneBoard,
      @Nullable Clues<B, S, V> clues,
      boolean givens,
      @Nullable Change<B, S> change) {}

  private LogicGenerator(Recipe<B, S, V> recipe, Limits limits) {
    this.recipe = recipe;
    this.limits = limits;
  }

  /** Returns a generator for the boards that a function draws. A board's own rules all stay. */
  public static <B, S, V> LogicGenerator<B, S, V> of(
      Function<? super Dice, ? extends B> draw, Function<? super B, LogicPuzzle<S, V>> rules) {
    requireNonNull(draw, "draw");
    requireNonNull(rules, "rules");
    return new LogicGenerator<>(
        new Recipe<>(draw, rules, false, null, false, null), DEFAULT_LIMITS);
  }

  /** Returns a generator for a board that is always the same, as Sudoku's is. */
  public static <S, V> LogicGenerator<LogicPuzzle<S, V>, S, V> of(LogicPuzzle<S, V> rules) {
    requireNonNull(rules, "rules");
    return new LogicGenerator<>(
        new Recipe<>(dice -> rules, board -> board, true, null, false, null), DEFAULT_LIMITS);
  }

  /** Returns this generator with the clues that a solution gives. Idle ones are taken away. */
  public LogicGenerator<B, S, V> withClues(Clues<B, S, V> clues) {
    return with(requireNonNull(clues, "clues"), recipe.givens, recipe.change);
  }

  /** Returns this generator free to give any spot's value. Givens go before other clues do. */
  public LogicGenerator<B, S, V> withGivens() {
    return with(recipe.clues, true, recipe.change);
  }

  /**
   * Returns this generator with a way to change a board whose clues leave spots in doubt, as a
   * shape of regions mostly does. A change is kept unless it leaves more in doubt.
   */
  public LogicGenerator<B, S, V> withChange(Change<B, S> change) {
    return with(recipe.clues, recipe.givens, requireNonNull(change, "change"));
  }

  private LogicGenerator<B, S, V> with(
      @Nullable Clues<B, S, V> clues, boolean givens, @Nullable Change<B, S> change) {
    return new LogicGenerator<>(
        new Recipe<>(recipe.draw, recipe.rules, recipe.oneBoard, clues, givens, change), limits);
  }

  /**
   * Returns this generator with other limits on each call. They replace the default of 100,000
   * states, where a state is one candidate: a board that is drawn or changed. Progress, and a
   * stopped answer, say in words what became of the boards.
   */
  public LogicGenerator<B, S, V> within(Limits limits) {
    return new LogicGenerator<>(recipe, requireNonNull(limits, "limits"));
  }

  /**
   * Makes a puzzle of this level. The answer is impossible if the only board has no solution.
   *
   * @throws IllegalArgumentException for {@link Hardness#GUESSWORK}, or if a clue does not hold for
   *     its own solution
   */
  public Answer<Generated<B, S, V>> random(Hardness level, long seed) {
    return pack(level, 1, seed).map(pack -> pack.get(0));
  }

  /**
   * Makes so many different puzzles of this level, in order of rising {@link Grade#effort}.
   *
   * @throws IllegalArgumentException if the size is less than 1, and as {@link #random} does
   */
  public Answer<List<Generated<B, S, V>>> pack(Hardness level, int size, long seed) {
    if (requireNonNull(level, "level") == Hardness.GUESSWORK) {
      throw new IllegalArgumentException("no puzzle that needs guesswork is generated");
    }
    if (size < 1) {
      throw new IllegalArgumentException("a pack has at least 1 puzzle, not " + size);
    }
    CandidateMeter meter = new CandidateMeter(limits);
    Drafting<B, S, V> drafting = new Drafting<>(recipe, level, Chance.seeded(seed).dice(), meter);
    meter.describeProgress(() -> drafting.progress(size));
    return meter.run(() -> drafting.pack(size));
  }
}
