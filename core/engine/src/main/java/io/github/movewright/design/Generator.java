package io.github.movewright.design;

import static java.util.Objects.requireNonNull;

import io.github.movewright.game.Dice;
import io.github.movewright.game.Game;
import io.github.movewright.game.RuleException;
import io.github.movewright.search.Answer;
import io.github.movewright.search.Budget;
import io.github.movewright.search.Limits;
import io.github.movewright.search.Solver;
import io.github.movewright.search.internal.ThreadWorkers;
import io.github.movewright.search.internal.Workers;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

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
 * functions are pure and take all their chance from the dice. Whatever one of them or a level's
 * rule throws comes out as a {@link RuleException} that names the seed. A level with no solution,
 * or one that is solved at its start, is never returned. A generator is immutable and safe to
 * share.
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
   * pruning, or no game at all. Its limits are replaced by those of {@link #eachWithin}.
   */
  public static <G> Generator<G> of(
      Function<? super Dice, ? extends G> draw,
      Function<? super G, ? extends Solver<?, ?>> solver) {
    CandidateRater<G> rater =
        new CandidateRater<>(
            requireNonNull(draw, "draw"),
            null,
            requireNonNull(solver, "solver"),
            FOR_EACH,
            List.of());
    return new Generator<>(rater, EFFORT, IN_ALL, Workers::callerAlone);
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
   * change is kept if it meets more of the wishes, or as many with no fewer {@link Rating#bits}.
   * One candidate in eight is still drawn afresh.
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
    return find(seed, 1, 1).map(levels -> levels.get(0));
  }

  /** Finds the level with the most bits among the candidates that meet every wish. */
  public Answer<Level<G>> hardest(long seed) {
    return find(seed, effort, 1).map(levels -> levels.get(levels.size() - 1));
  }

  /**
   * Finds levels that meet every wish, with strictly rising {@link Rating#bits} spread evenly from
   * the easiest that it found to the hardest. If the candidates of its {@linkplain #withEffort
   * effort} hold too few such levels, it tries more until it has enough or reaches a limit.
   *
   * @throws IllegalArgumentException if the size is less than 1
   */
  public Answer<List<Level<G>>> pack(int size, long seed) {
    return find(seed, effort, positive(size, "levels")).map(levels -> spread(levels, size));
  }

  private Answer<List<Level<G>>> find(long seed, int candidates, int levels) {
    Budget budget = limits.start();
    try (Workers started = workers.get()) {
      return budget.run(
          () -> new LevelSearch<>(rater, seed, budget, started).find(candidates, levels));
    }
  }

  private Generator<G> with(CandidateRater<G> changed) {
    return new Generator<>(changed, effort, limits, workers);
  }

  /** Picks the level nearest to each even step of bits, leaving enough for the steps to come. */
  private static <G> List<Level<G>> spread(List<Level<G>> rising, int size) {
    double[] bits = rising.stream().mapToDouble(level -> level.rating().bits()).toArray();
    List<Level<G>> pack = new ArrayList<>();
    int next = 0;
    for (int left = size; left > 0; left--) {
      double share = size == 1 ? 0.5 : (double) (size - left) / (size - 1);
      double wanted = bits[0] + share * (bits[bits.length - 1] - bits[0]);
      while (next + left < bits.length && bits[next + 1] - wanted < wanted - bits[next]) {
        next++;
      }
      pack.add(rising.get(next++));
    }
    return List.copyOf(pack);
  }

  private static int positive(int count, String what) {
    if (count < 1) {
      throw new IllegalArgumentException(
          "the number of " + what + " must be at least 1, but is " + count);
    }
    return count;
  }
}
