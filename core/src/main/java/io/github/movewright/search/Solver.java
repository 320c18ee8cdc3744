package io.github.movewright.search;

import static java.util.Objects.requireNonNull;

import io.github.movewright.game.CostedGame;
import io.github.movewright.game.Game;
import io.github.movewright.game.Packing;
import io.github.movewright.game.RealTimeGame;
import io.github.movewright.internal.LazyStream;
import java.math.BigInteger;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToLongBiFunction;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the best ways to solve a puzzle. A solver is immutable and safe to share; each question is
 * a search of its own. Whatever a rule throws comes out as a {@link
 * io.github.movewright.game.RuleException}.
 *
 * <pre>{@code
 * Solver<Integer, Integer> doubling = Solver.of(1, n -> List.of(n + 1, 2 * n), n -> n == 10);
 * System.out.println(doubling.shortest().orElseThrow().states()); // [1, 2, 4, 5, 10]
 * }</pre>
 *
 * @param <S> a state
 * @param <M> a move
 */
public final class Solver<S, M> {
  private final Puzzle<S, M> puzzle;
  private final S start;
  private final Limits limits;
  private final @Nullable Function<? super S, ?> key;
  private final @Nullable ToLongFunction<? super S> estimate;

  private Solver(
      Puzzle<S, M> puzzle,
      S start,
      Limits limits,
      @Nullable Function<? super S, ?> key,
      @Nullable ToLongFunction<? super S> estimate) {
    this.puzzle = puzzle;
    this.start = requireNonNull(start, "the state to start from is null");
    this.limits = requireNonNull(limits, "limits");
    this.key = key;
    this.estimate = estimate;
  }

  /**
   * Returns a solver that looks for a solved state of a turn-based game, from its start.
   *
   * @throws IllegalArgumentException if the game is a real-time one
   */
  public static <S, M> Solver<S, M> of(Game<S, M> game) {
    if (game instanceof RealTimeGame) {
      throw new IllegalArgumentException(
          "the solver needs a turn-based game, but " + game.getClass().getName() + " has a clock");
    }
    ToLongBiFunction<S, M> cost =
        game instanceof CostedGame<S, M> costed ? Costs.checked(costed::cost) : Costs.uniform();
    GameRules<S, M> rules = new GameRules<>(game);
    Puzzle<S, M> puzzle = new Puzzle<>(rules, cost, rules::packing);
    return new Solver<>(puzzle, rules.start(), Limits.none(), null, null);
  }

  /**
   * Returns a solver that needs no game. Each of its moves is the state that the move leads to, so
   * a successor that is listed twice is one move.
   */
  public static <S> Solver<S, S> of(
      S start,
      Function<? super S, ? extends Iterable<? extends S>> successors,
      Predicate<? super S> goal) {
    Rules<S, S> rules =
        new FunctionRules<>(
            requireNonNull(successors, "successors"), requireNonNull(goal, "goal"), false);
    return new Solver<>(
        new Puzzle<>(rules, Costs.uniform(), Optional::empty), start, Limits.none(), null, null);
  }

  /** Returns this solver with another state to start from. */
  public Solver<S, M> from(S state) {
    return new Solver<>(puzzle, state, limits, key, estimate);
  }

  /** Returns this solver with other limits on each search. */
  public Solver<S, M> within(Limits limits) {
    return new Solver<>(puzzle, start, limits, key, estimate);
  }

  /**
   * Returns this solver searching only one of all the states with an equal key. Such states must be
   * symmetric: alike in being solved, and in the keys and costs that their moves lead to. Solutions
   * and counts are still those of the real states.
   */
  public Solver<S, M> withKey(Function<? super S, ?> key) {
    return new Solver<>(puzzle, start, limits, requireNonNull(key, "key"), estimate);
  }

  /**
   * Returns this solver using A* for {@link #cheapest()} and {@link #hint}. The answer is still the
   * cheapest as long as the estimate never exceeds the true cost from a state to a goal.
   */
  public Solver<S, M> withEstimate(ToLongFunction<? super S> estimate) {
    return new Solver<>(puzzle, start, limits, key, requireNonNull(estimate, "estimate"));
  }

  /** Finds a solution with the fewest moves: the first, in the order that the moves are listed. */
  public Answer<Solution<S, M>> shortest() {
    return search(
        budget -> {
          Space<S, M> space = fastestSpace(puzzle.rules, budget);
          return BreadthFirst.nearestGoal(space).map(goal -> space.solution(goal, puzzle.cost));
        });
  }

  /** Finds a solution of least cost, by a {@link CostedGame}'s own costs or else 1 a move. */
  public Answer<Solution<S, M>> cheapest() {
    return cheapestBy(puzzle.cost);
  }

  /** Finds a solution of least cost, where a move's cost, never negative, depends on it alone. */
  public Answer<Solution<S, M>> cheapest(ToLongFunction<? super M> cost) {
    requireNonNull(cost, "cost");
    return cheapest((state, move) -> cost.applyAsLong(move));
  }

  /** Finds a solution of least cost, where a move's cost also depends on the state before it. */
  public Answer<Solution<S, M>> cheapest(ToLongBiFunction<? super S, ? super M> cost) {
    return cheapestBy(Costs.checked(requireNonNull(cost, "cost")));
  }

  /** Counts the different sequences of fewest moves. A puzzle with no solution has 0. */
  public Answer<BigInteger> countShortest() {
    return search(
        budget ->
            Layers.explore(fastestSpace(puzzle.rules.withoutRepeats(), budget))
                .map(Layers::solutions));
  }

  /**
   * Returns every solution with the fewest moves, lazily. The stream throws {@link
   * SearchStoppedException} if it reaches a limit.
   */
  public Stream<Solution<S, M>> allShortest() {
    return LazyStream.of(() -> search(this::shortestSolutions).orElseThrow()::next);
  }

  /**
   * Finds the first move of a best solution: the cheapest if the game has costs, else the shortest.
   * In a solved state the answer is impossible.
   */
  public Answer<M> hint() {
    boolean plain = Costs.isUniform(puzzle.cost) && estimate == null;
    return (plain ? shortest() : cheapest())
        .flatMap(
            best ->
                best.moves().isEmpty()
                    ? new Answer.Impossible<>("already solved")
                    : new Answer.Found<>(best.moves().get(0)));
  }

  /** Explores every state that can be reached without passing through a goal. */
  public Answer<StateGraph<S, M>> graph() {
    return search(
        budget ->
            StateGraph.explore(objectSpace(puzzle.rules.withoutRepeats(), budget), puzzle.cost));
  }

  private Answer<Solution<S, M>> cheapestBy(ToLongBiFunction<S, M> cost) {
    return search(
        budget -> {
          ObjectSpace<S, M> space = objectSpace(puzzle.rules, budget);
          return new CheapestFirst<>(space, cost, estimate == null ? state -> 0 : estimate)
              .cheapestGoal()
              .map(goal -> space.cheapestSolution(goal, cost));
        });
  }

  private Answer<ShortestSolutions<S, M>> shortestSolutions(Budget budget) {
    Rules<S, M> rules = puzzle.rules.withoutRepeats();
    Space<S, M> space = fastestSpace(rules, budget);
    return Layers.explore(space)
        .map(layers -> new ShortestSolutions<>(space, layers, rules, puzzle.cost));
  }

  private Space<S, M> fastestSpace(Rules<S, M> rules, Budget budget) {
    Optional<Packing<S, M>> packing = key == null ? puzzle.packing.get() : Optional.empty();
    return packing.isPresent()
        ? new PackedSpace<>(packing.get(), start, budget)
        : objectSpace(rules, budget);
  }

  private ObjectSpace<S, M> objectSpace(Rules<S, M> rules, Budget budget) {
    return new ObjectSpace<>(rules, key, start, budget);
  }

  // The budget watches the heap, but a single huge state can exhaust it between two looks. All
  // that the search held is unreachable by the time the error arrives here.
  private <T> Answer<T> search(Function<Budget, Answer<T>> search) {
    Budget budget = limits.start();
    try {
      return search.apply(budget);
    } catch (OutOfMemoryError full) {
      budget.stop(Limit.MEMORY);
      return budget.stopped();
    }
  }

  private record Puzzle<S, M>(
      Rules<S, M> rules, ToLongBiFunction<S, M> cost, Supplier<Optional<Packing<S, M>>> packing) {}
}
