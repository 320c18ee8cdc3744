package io.github.movewright.search;

import static java.util.Objects.requireNonNull;

import io.github.movewright.game.CostedGame;
import io.github.movewright.game.Game;
import io.github.movewright.game.RealTimeGame;
import io.github.movewright.internal.LazyStream;
import io.github.movewright.search.internal.solve.PuzzleSearch;
import io.github.movewright.search.internal.solve.SearchProblem;
import java.math.BigInteger;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToLongBiFunction;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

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
  private final SearchProblem<S, M> problem;
  private final Limits limits;

  private Solver(SearchProblem<S, M> problem, Limits limits) {
    this.problem = problem;
    this.limits = requireNonNull(limits, "limits");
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
    return new Solver<>(SearchProblem.of(game), Limits.none());
  }

  /**
   * Returns a solver that needs no game. Each of its moves is the state that the move leads to, so
   * a successor that is listed twice is one move.
   */
  public static <S> Solver<S, S> of(
      S start,
      Function<? super S, ? extends Iterable<? extends S>> successors,
      Predicate<? super S> goal) {
    requireNonNull(successors, "successors");
    requireNonNull(goal, "goal");
    return new Solver<>(SearchProblem.of(start, successors, goal), Limits.none());
  }

  /** Returns this solver with another state to start from. */
  public Solver<S, M> from(S state) {
    return new Solver<>(problem.from(state), limits);
  }

  /** Returns this solver with other limits on each search. */
  public Solver<S, M> within(Limits limits) {
    return new Solver<>(problem, limits);
  }

  /**
   * Returns this solver searching only one of all the states with an equal key. Such states must be
   * symmetric: alike in being solved, and in the keys and costs that their moves lead to. Solutions
   * and counts are still those of the real states.
   */
  public Solver<S, M> withKey(Function<? super S, ?> key) {
    return new Solver<>(problem.withKey(requireNonNull(key, "key")), limits);
  }

  /**
   * Returns this solver using A* for {@link #cheapest()} and {@link #hint}. The answer is still the
   * cheapest as long as the estimate never exceeds the true cost from a state to a goal.
   */
  public Solver<S, M> withEstimate(ToLongFunction<? super S> estimate) {
    return new Solver<>(problem.withEstimate(requireNonNull(estimate, "estimate")), limits);
  }

  /** Finds a solution with the fewest moves: the first, in the order that the moves are listed. */
  public Answer<Solution<S, M>> shortest() {
    return ask(PuzzleSearch::shortest).map(Solution::new);
  }

  /** Finds a solution of least cost, by a {@link CostedGame}'s own costs or else 1 a move. */
  public Answer<Solution<S, M>> cheapest() {
    return ask(PuzzleSearch::cheapest).map(Solution::new);
  }

  /** Finds a solution of least cost, where a move's cost, never negative, depends on it alone. */
  public Answer<Solution<S, M>> cheapest(ToLongFunction<? super M> cost) {
    requireNonNull(cost, "cost");
    return cheapest((state, move) -> cost.applyAsLong(move));
  }

  /** Finds a solution of least cost, where a move's cost also depends on the state before it. */
  public Answer<Solution<S, M>> cheapest(ToLongBiFunction<? super S, ? super M> cost) {
    return new Solver<>(problem.withCost(requireNonNull(cost, "cost")), limits).cheapest();
  }

  /** Counts the different sequences of fewest moves. A puzzle with no solution has 0. */
  public Answer<BigInteger> countShortest() {
    return ask(PuzzleSearch::countShortest);
  }

  /**
   * Returns every solution with the fewest moves, lazily. The stream throws {@link
   * SearchStoppedException} if it reaches a limit.
   */
  public Stream<Solution<S, M>> allShortest() {
    return LazyStream.of(this::shortestSolutions);
  }

  /**
   * Finds the first move of a best solution: the cheapest if the game has costs, else the shortest.
   * In a solved state the answer is impossible.
   */
  public Answer<M> hint() {
    return (problem.suitsBreadthFirst() ? shortest() : cheapest())
        .flatMap(
            best ->
                best.moves().isEmpty()
                    ? new Answer.Impossible<>("already solved")
                    : new Answer.Found<>(best.moves().get(0)));
  }

  /** Explores every state that can be reached without passing through a goal. */
  public Answer<StateGraph<S, M>> graph() {
    return ask(PuzzleSearch::graph).map(StateGraph::new);
  }

  private Supplier<Optional<Solution<S, M>>> shortestSolutions() {
    Budget budget = limits.start();
    var paths = ask(PuzzleSearch::allShortest, budget).orElseThrow();
    return () -> {
      Optional<Solution<S, M>> next = paths.get().map(Solution::new);
      if (budget.isExhausted()) {
        throw new SearchStoppedException(budget.stopped());
      }
      return next;
    };
  }

  private <T> Answer<T> ask(Function<PuzzleSearch<S, M>, Optional<T>> question) {
    return ask(question, limits.start());
  }

  private <T> Answer<T> ask(Function<PuzzleSearch<S, M>, Optional<T>> question, Budget budget) {
    PuzzleSearch<S, M> search = new PuzzleSearch<>(problem, budget.internal());
    try {
      Optional<T> result = question.apply(search);
      if (result.isPresent()) {
        return new Answer.Found<>(result.get());
      }
    } catch (OutOfMemoryError full) {
      // The budget watches the heap, but a single huge state can exhaust it between two looks. All
      // that the search held is unreachable by the time the error arrives here.
      budget.stop(Limit.MEMORY);
    }
    return budget.isExhausted()
        ? budget.stopped()
        : new Answer.Impossible<>(search.whyImpossible());
  }
}
