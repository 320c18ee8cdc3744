package io.github.movewright.search.internal.solve;

import io.github.movewright.game.Packing;
import io.github.movewright.search.Budget;
import io.github.movewright.search.ForesightException;
import io.github.movewright.search.Solution;
import java.math.BigInteger;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One question about a puzzle, and the algorithm that answers it. An empty result means that the
 * budget has stopped the search, or else what {@link #whyImpossible} says.
 *
 * @param <S> a state
 * @param <M> a move
 */
public final class PuzzleSearch<S, M> {
  private final SearchProblem<S, M> problem;
  private final Budget budget;
  private final boolean startIsPruned;
  private final PuzzleRules<S, M> rules;
  private @Nullable StateSpace<S, M> searched;
  private boolean trustsKey;
  private boolean wantsAnyWay;
  private boolean provesThatNoneExists;
  private String whyImpossible = "no solution in any state that can be reached";

  /** Prepares a search. */
  public PuzzleSearch(SearchProblem<S, M> problem, Budget budget) {
    this.problem = problem;
    this.budget = budget;
    if (problem.rules.hidesSomething() && !problem.foresight) {
      throw new ForesightException(
          "the game is a HiddenGame, and the solver would see what it hides");
    }
    // Every space holds its start, so a start that is pruned is given nowhere to go.
    this.startIsPruned = problem.isPruned(problem.start);
    this.rules = startIsPruned ? FunctionRules.stuck() : problem.rules;
  }

  /** Leaves a key untested, and returns whether there is one. */
  public boolean trustKey() {
    trustsKey = true;
    return problem.key != null;
  }

  /** Finds the first solution with the fewest moves. */
  public Optional<Solution<S, M>> shortest() {
    StateSpace<S, M> space = fastestSpace(rules);
    return pathTo(BreadthFirstSearch.nearestGoal(space), space, false);
  }

  /** Finds a solution of least cost, by A* or by iterative deepening. */
  public Optional<Solution<S, M>> cheapest(boolean deepening) {
    if (deepening) {
      return cheapestByDeepening(IterativeDeepeningAStar.TablePolicy.USUAL);
    }
    StateSpace<S, M> space = fastestSpace(rules);
    return pathTo(new AStarSearch<>(space).cheapestGoal(), space, true);
  }

  /** Finds a cheapest solution whose first move can be followed without ever circling. */
  public Optional<Solution<S, M>> best(boolean deepening) {
    if (!deepening && problem.costs.isUniform() && problem.heuristic.isNone()) {
      return shortest();
    }
    // Only A* takes the shortest of the cheapest solutions, which matters when a move is free.
    return cheapest(deepening)
        .flatMap(path -> deepening && beginsFree(path) ? cheapest(false) : Optional.of(path));
  }

  /** Finds some solution. */
  public Optional<Solution<S, M>> any() {
    StateSpace<S, M> space = fastestSpace(rules);
    wantsAnyWay = true;
    return pathTo(GreedyBestFirstSearch.someGoal(space), space, false);
  }

  /** Counts the solutions with the fewest moves. */
  public Optional<BigInteger> countShortest() {
    return layersOf(fastestSpace(rules.withoutRepeats())).map(ShortestPathCounter::solutions);
  }

  /** Counts the solutions of least cost. */
  public Optional<BigInteger> countCheapest() {
    if (problem.costs.isUniform() && problem.heuristic.isNone()) {
      return countShortest();
    }
    whyImpossible = "there are endlessly many cheapest solutions, as free moves form a cycle";
    Optional<BigInteger> count = CheapestPathCounter.count(fastestSpace(rules.withoutRepeats()));
    provesThatNoneExists = count.equals(Optional.of(BigInteger.ZERO));
    return count;
  }

  /** Returns a source of the solutions with the fewest moves, which ends early if it is stopped. */
  public Optional<Supplier<Optional<Solution<S, M>>>> allShortest() {
    PuzzleRules<S, M> once = rules.withoutRepeats();
    StateSpace<S, M> space = fastestSpace(once);
    return layersOf(space).map(layers -> new ShortestPathEnumerator<>(space, layers, once)::next);
  }

  /** Solves every state that can be reached without passing through a goal. */
  public Optional<SolvedStates<S, M>> table() {
    StateSpace<S, M> space = fastestSpace(rules);
    Optional<SolvedStates<S, M>> table = RetrogradeAnalysis.solve(space);
    provesThatNoneExists = table.isPresent() && !table.get().canWin(StateSpace.START);
    if (space instanceof ObjectStateSpace<S, M> objects) {
      objects.requireFindable();
    }
    // Whoever studies the table relies on it before the question ends.
    audit(table.isPresent());
    return table;
  }

  /** Makes the table of a puzzle that has a solution. */
  public Optional<SolvedStates<S, M>> tableIfSolvable() {
    whyImpossible = "the puzzle has no solution";
    return table().filter(solved -> solved.canWin(StateSpace.START));
  }

  /** Explores every state that can be reached without passing through a goal. */
  public Optional<ExploredGraph<S, M>> graph() {
    StateSpace<S, M> space =
        new ObjectStateSpace<>(problem.withEstimate(state -> 0), rules.withoutRepeats(), budget);
    searched = space;
    return ExploredGraph.explore(space, problem.costs);
  }

  /**
   * Throws if the rules have made a slip that the search relied on. It tests only once.
   *
   * @param hasResult whether the question returned one
   */
  public void audit(boolean hasResult) {
    if (searched != null) {
      boolean isProof = !budget.isExhausted() && (provesThatNoneExists || !hasResult);
      searched.audit(isProof);
      // A solution is played on the real states, so a key can only have hidden a better one.
      if (searched instanceof ObjectStateSpace<S, M> objects && (isProof || !wantsAnyWay)) {
        objects.testKey(isProof);
      }
      searched = null;
    }
  }

  /** Returns why a search that was not stopped has no result. */
  public String whyImpossible() {
    if (startIsPruned) {
      return "no solution, as the pruning calls the start hopeless";
    }
    return problem.prunes() ? whyImpossible + ", given the pruning" : whyImpossible;
  }

  Optional<Solution<S, M>> cheapestByDeepening(IterativeDeepeningAStar.TablePolicy table) {
    StateSpace<S, M> space = fastestSpace(rules);
    return IterativeDeepeningAStar.cheapestChain(space, table)
        .map(
            chain -> {
              Solution<S, M> solution = space.solution(chain, true);
              EstimateCheck.require(space, chain, solution, true);
              return solution;
            });
  }

  private Optional<ShortestPathCounter<M>> layersOf(StateSpace<S, M> space) {
    Optional<ShortestPathCounter<M>> layers = ShortestPathCounter.explore(space);
    provesThatNoneExists = layers.isPresent() && layers.get().solutions().signum() == 0;
    return layers;
  }

  private boolean beginsFree(Solution<S, M> path) {
    return !path.moves().isEmpty()
        && problem.costs.applyAsLong(problem.start, path.moves().get(0)) == 0;
  }

  private Optional<Solution<S, M>> pathTo(int goal, StateSpace<S, M> space, boolean cheapest) {
    if (goal != StateSpace.NONE) {
      int[] chain = space.chainTo(goal);
      Solution<S, M> solution = space.solution(chain, cheapest);
      if (cheapest) {
        EstimateCheck.require(space, chain, solution, false);
      }
      return Optional.of(solution);
    }
    String where = space.size() == 1 ? "the only state" : "any of the " + space.size() + " states";
    whyImpossible = "no solution in " + where + " that can be reached";
    return Optional.empty();
  }

  private StateSpace<S, M> fastestSpace(PuzzleRules<S, M> rules) {
    Optional<Packing<S, M>> packing = problem.key == null ? rules.packing() : Optional.empty();
    searched =
        packing.isPresent()
            ? new PackedStateSpace<>(problem, packing.get(), budget)
            : new ObjectStateSpace<>(problem, rules, budget);
    if (trustsKey && searched instanceof ObjectStateSpace<S, M> objects) {
      objects.trustKey();
    }
    return searched;
  }
}
