package io.github.movewright.search.internal.solve;

import io.github.movewright.game.Packing;
import io.github.movewright.search.internal.SearchBudget;
import java.math.BigInteger;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;

/**
 * One question about a puzzle, and the algorithm that answers it. An empty result means that the
 * budget has stopped the search, or else that there is no solution.
 *
 * @param <S> a state
 * @param <M> a move
 */
public final class PuzzleSearch<S, M> {
  private final SearchProblem<S, M> problem;
  private final SearchBudget budget;
  private int statesReached;

  /** Prepares a search. */
  public PuzzleSearch(SearchProblem<S, M> problem, SearchBudget budget) {
    this.problem = problem;
    this.budget = budget;
  }

  /** Finds the first solution with the fewest moves. */
  public Optional<SolutionPath<S, M>> shortest() {
    StateSpace<S, M> space = fastestSpace(problem.rules);
    return found(space, BreadthFirstSearch.nearestGoal(space))
        .map(goal -> space.solution(goal, problem.cost));
  }

  /** Finds a solution of least cost. */
  public Optional<SolutionPath<S, M>> cheapest() {
    ObjectStateSpace<S, M> space = objectSpace(problem.rules);
    ToLongFunction<? super S> estimate = problem.estimate == null ? state -> 0 : problem.estimate;
    return found(space, new AStarSearch<>(space, problem.cost, estimate).cheapestGoal())
        .map(goal -> space.cheapestSolution(goal, problem.cost));
  }

  /** Counts the solutions with the fewest moves. */
  public Optional<BigInteger> countShortest() {
    return ShortestPathCounter.explore(fastestSpace(problem.rules.withoutRepeats()))
        .map(ShortestPathCounter::solutions);
  }

  /** Returns a source of the solutions with the fewest moves, which ends early if it is stopped. */
  public Optional<Supplier<Optional<SolutionPath<S, M>>>> allShortest() {
    PuzzleRules<S, M> rules = problem.rules.withoutRepeats();
    StateSpace<S, M> space = fastestSpace(rules);
    return ShortestPathCounter.explore(space)
        .map(layers -> new ShortestPathEnumerator<>(space, layers, rules, problem.cost)::next);
  }

  /** Explores every state that can be reached without passing through a goal. */
  public Optional<ExploredGraph<S, M>> graph() {
    return ExploredGraph.explore(objectSpace(problem.rules.withoutRepeats()), problem.cost);
  }

  /** Returns why a search that was not stopped has no result. */
  public String whyImpossible() {
    String where =
        statesReached == 1 ? "the only state" : "any of the " + statesReached + " states";
    return "no solution in " + where + " that can be reached";
  }

  private Optional<Integer> found(StateSpace<S, M> space, int goal) {
    statesReached = space.size();
    return goal == StateSpace.NONE ? Optional.empty() : Optional.of(goal);
  }

  private StateSpace<S, M> fastestSpace(PuzzleRules<S, M> rules) {
    Optional<Packing<S, M>> packing = problem.key == null ? rules.packing() : Optional.empty();
    return packing.isPresent()
        ? new PackedStateSpace<>(packing.get(), problem.start, budget)
        : objectSpace(rules);
  }

  private ObjectStateSpace<S, M> objectSpace(PuzzleRules<S, M> rules) {
    return new ObjectStateSpace<>(rules, problem.key, problem.start, budget);
  }
}
