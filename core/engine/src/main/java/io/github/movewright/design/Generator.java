package io.github.movewright.design;

import static java.util.Objects.requireNonNull;

import io.github.movewright.game.Dice;
import io.github.movewright.game.Game;
import io.github.movewright.game.RuleException;
import io.github.movewright.grid.Grid;
import io.github.movewright.search.Answer;
import io.github.movewright.search.Budget;
import io.github.movewright.search.Limits;
import io.github.movewright.search.Solver;
import io.github.movewright.search.internal.ThreadWorkers;
import io.github.movewright.search.internal.Workers;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;

/**
 * Finds good levels of any one-player puzzle. You say how to draw a level from {@link Dice} and
 * which conditions, called wishes, it must meet; the generator rates each candidate and keeps those
 * that will do.
 *
 * <pre>{@code
 * Generator<Integer> targets =
 *     Generator.of(
 *             dice -> 2 + dice.below(500),
 *             goal -> Solver.of(1, n -> n < goal ? List.of(n + 1, 2 * n) : List.of(), goal::equals))
 *         .where("long enough", rating -> rating.moves() >= 6);
 * System.out.println(targets.pack(5, 7).orElseThrow().size()); // 5
 * }</pre>
 *
 * <p>A seed gives the same result on every run and on any number of threads, as long as your
 * functions are pure and take all their chance from the dice; a later release may give another.
 * Whatever one of them or a level's rule throws comes out as a {@link RuleException} that names the
 * seed. A level with no solution, or one that is solved at its start, is never returned. A
 * generator is immutable and safe to share.
 *
 * @param <G> a level: a game, or any value from which you can make a solver
 */
public final class Generator<G> {
  private static final int EFFORT = 2_000;
  private static final Limits IN_ALL = Limits.states(100_000);
  private static final Limits FOR_EACH = Limits.states(50_000);

  private final CandidateRater<G> rater;
  private final int effort;
  private final Limits limits;
  private final Supplier<Workers> workers;

  private Generator(CandidateRater<G> rater, int effort, Limits limits, Supplier<Workers> workers) {
    this.rater = rater;
    this.effort = effort;
    this.limits = requireNonNull(limits, "limits");
    this.workers = workers;
  }

  /** Returns a generator of the games that a function draws. */
  public static <G extends Game<?, ?>> Generator<G> of(Function<? super Dice, ? extends G> draw) {
    return Generator.<G>of(draw, game -> Solver.of((Game<?, ?>) game));
  }

  /**
   * Returns a generator that rates each level by a solver of yours, which may have a key, costs or
   * pruning, or no game at all. Its limits are replaced by those of {@link #eachWithin}. A key is
   * tested on the levels that are chosen, and on few others.
   */
  public static <G> Generator<G> of(
      Function<? super Dice, ? extends G> draw,
      Function<? super G, ? extends Solver<?, ?>> solver) {
    CandidateRater<G> rater =
        new CandidateRater<>(
            requireNonNull(draw, "draw"),
            null,
            requireNonNull(solver, "solver"),
            level -> level.rating().moves(),
            FOR_EACH,
            List.of());
    return new Generator<>(rater, EFFORT, IN_ALL, Workers::callerAlone);
  }

  /**
   * Returns a generator of the pictures that a function draws, less those that a format refuses.
   */
  public static Generator<Grid<Character>> ofPictures(
      LevelFormat<?> format, Function<? super Dice, Grid<Character>> draw) {
    requireNonNull(format, "format");
    return of(
        draw,
        picture -> {
          Game<?, ?> game;
          try {
            game = format.game(picture);
          } catch (IllegalArgumentException refused) {
            throw new CandidateRater.RefusedPicture(refused);
          }
          return Solver.of(game);
        });
  }

  /**
   * Returns this generator with your own measure of how hard a level is, by which it climbs and
   * orders a pack. The default is the {@linkplain Rating#moves length} of a best solution. {@link
   * Rating#bits} break ties.
   */
  public Generator<G> withScore(ToDoubleFunction<? super Level<G>> score) {
    return with(rater.withScore(requireNonNull(score, "score")));
  }

  /**
   * Returns this generator with one more wish, whose name appears in reports. Wishes are asked in
   * the order that they were added, until one says no.
   */
  public Generator<G> where(String name, Predicate<? super Rating> wish) {
    requireNonNull(wish, "wish");
    return whereLevel(name, level -> wish.test(level.rating()));
  }

  /** Returns this generator with one more wish, which may look at the puzzle itself too. */
  public Generator<G> whereLevel(String name, Predicate<? super Level<G>> wish) {
    return with(rater.withWish(requireNonNull(name, "name"), requireNonNull(wish, "wish")));
  }

  /**
   * Returns this generator with a way to change a level a little, by which it climbs to hard levels
   * that drawing alone would not find. It holds 32 levels and tries one change of each in turn. A
   * change is kept if it meets more of the wishes, or as many and is no easier. One candidate in
   * eight is still drawn afresh.
   */
  public Generator<G> withChange(BiFunction<? super G, ? super Dice, ? extends G> change) {
    return with(rater.withChange(requireNonNull(change, "change")));
  }

  /**
   * Returns this generator trying so many candidates before {@link #hardest} and {@link #pack}
   * choose among them, or as many as the limit on states allows. The default is 2,000. Effort says
   * when to stop looking for better levels, and {@link #within} when to give up; {@link #random}
   * ignores it.
   *
   * @throws IllegalArgumentException if the number is less than 1
   */
  public Generator<G> withEffort(int candidates) {
    return new Generator<>(rater, positive(candidates, "candidates"), limits, workers);
  }

  /**
   * Returns this generator with other limits on the search for each candidate's rating. One that
   * reaches them is turned down. The default is 50,000 states. With a limit on time, a seed no
   * longer gives the same result on every run.
   */
  public Generator<G> eachWithin(Limits limits) {
    return with(rater.within(requireNonNull(limits, "limits")));
  }

  /**
   * Returns this generator with other limits on each call of {@link #random}, {@link #hardest} or
   * {@link #pack}. They replace the default of 100,000 states, where a state is one candidate.
   * Progress, and a stopped answer, say {@linkplain io.github.movewright.search.Progress#words in
   * words} which wish turned most candidates down.
   */
  public Generator<G> within(Limits limits) {
    return new Generator<>(rater, effort, limits, workers);
  }

  /**
   * Returns this generator using so many threads, of which the caller's is one and the default.
   * Your functions are then called from all of them, but never after the answer is returned;
   * progress is still reported on the caller's. A climb keeps at most 32 busy. Code for a web page
   * must not call this.
   *
   * @throws IllegalArgumentException if the number is less than 1
   */
  public Generator<G> withThreads(int threads) {
    int helpers = Math.min(positive(threads, "threads"), LevelSearch.DRAWS_AHEAD) - 1;
    return new Generator<>(
        rater,
        effort,
        limits,
        () -> helpers == 0 ? Workers.callerAlone() : new ThreadWorkers(helpers));
  }

  /** Finds the first level that meets every wish. */
  public Answer<Level<G>> random(long seed) {
    return find(seed, search -> search.hardest(1));
  }

  /**
   * Finds the level with the highest {@linkplain #withScore score} among the candidates that meet
   * every wish.
   */
  public Answer<Level<G>> hardest(long seed) {
    return find(seed, search -> search.hardest(effort));
  }

  /**
   * Finds levels that meet every wish, with {@linkplain #withScore scores} spread evenly from the
   * easiest that it found to the hardest. No two are near copies, or share one of their first 1,000
   * best solutions. If the candidates of its {@linkplain #withEffort effort} hold too few such
   * levels, it tries more until it has enough or reaches a limit.
   *
   * <p>Pictures are near copies if, however turned or mirrored, they differ in under half as many
   * cells as is usual, or in under three. Other levels are if under 16 changes lie between them.
   *
   * @throws IllegalArgumentException if the size is less than 1
   */
  public Answer<List<Level<G>>> pack(int size, long seed) {
    positive(size, "levels");
    return find(seed, search -> search.pack(effort, size));
  }

  private <T> Answer<T> find(long seed, Function<LevelSearch<G>, Answer<T>> search) {
    Budget budget = limits.start();
    try (Workers started = workers.get()) {
      return budget.run(() -> search.apply(new LevelSearch<>(rater, seed, budget, started)));
    }
  }

  private Generator<G> with(CandidateRater<G> changed) {
    return new Generator<>(changed, effort, limits, workers);
  }

  private static int positive(int count, String what) {
    if (count < 1) {
      throw new IllegalArgumentException(
          "the number of " + what + " must be at least 1, but is " + count);
    }
    return count;
  }
}
