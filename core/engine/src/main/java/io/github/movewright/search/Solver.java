package io.github.movewright.search;

import static java.util.Objects.requireNonNull;

import io.github.movewright.game.CostedGame;
import io.github.movewright.game.Game;
import io.github.movewright.game.PackedGame;
import io.github.movewright.game.RealTimeGame;
import io.github.movewright.internal.LazyStream;
import io.github.movewright.search.internal.KeyOnTrust;
import io.github.movewright.search.internal.memory.MemoryAccount;
import io.github.movewright.search.internal.solve.PuzzleSearch;
import io.github.movewright.search.internal.solve.SearchProblem;
import java.math.BigInteger;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.LongUnaryOperator;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToLongBiFunction;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/**
 * Finds the best ways to solve a puzzle. A solver is immutable and safe to share; each question is
 * a search of its own. Whatever a rule throws comes out as a {@link
 * io.github.movewright.game.RuleException}. A slip that a search notices is an {@link
 * IllegalStateException}: a state that is changed in place or has no usable {@code equals}, an
 * estimate that is too high, or a key that merges different futures. A game that rolls during play
 * or hides something is refused with a {@link ForesightException}.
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
  private static final long BYTES_A_STEP = 64;

  private final SearchProblem<S, M> problem;
  private final Strategy strategy;
  private final Limits limits;

  private Solver(SearchProblem<S, M> problem, Strategy strategy, Limits limits) {
    this.problem = problem;
    this.strategy = requireNonNull(strategy, "strategy");
    this.limits = requireNonNull(limits, "limits");
  }

  private Solver(SearchProblem<S, M> problem) {
    this(problem, Strategy.A_STAR, Limits.none());
  }

  /**
   * Returns a solver that plays a turn-based game from its start until it is solved, or won by its
   * only player.
   *
   * @throws IllegalArgumentException if the game is a real-time one
   */
  public static <S, M> Solver<S, M> of(Game<S, M> game) {
    if (game instanceof RealTimeGame) {
      throw new IllegalArgumentException(
          "the solver needs a turn-based game, but " + game.getClass().getName() + " has a clock");
    }
    return new Solver<>(SearchProblem.of(game));
  }

  /**
   * Returns a solver that needs no game. Each of its moves is the state that the move leads to, so
   * a successor that is listed twice is one move.
   */
  public static <S> Solver<S, S> of(
      S start,
      Function<? super S, ? extends Iterable<? extends S>> successors,
      Predicate<? super S> goal) {
    return new Solver<>(
        SearchProblem.<S, S>of(start, "successors", successors, (state, next) -> next, goal));
  }

  /**
   * Returns a solver that needs no game, and whose moves are values of your own, such as names. A
   * move that is listed twice is one move.
   *
   * @param start the first state
   * @param moves the legal moves in a state, in a stable order
   * @param play the state that a legal move leads to
   * @param goal whether a state is solved
   */
  public static <S, M> Solver<S, M> of(
      S start,
      Function<? super S, ? extends Iterable<? extends M>> moves,
      BiFunction<? super S, ? super M, ? extends S> play,
      Predicate<? super S> goal) {
    return new Solver<>(SearchProblem.<S, M>of(start, "moves", moves, play, goal));
  }

  /** Returns this solver with another state to start from. */
  public Solver<S, M> from(S state) {
    return with(problem.from(state));
  }

  /** Returns this solver with other limits on each search. */
  public Solver<S, M> within(Limits limits) {
    return new Solver<>(problem, strategy, limits);
  }

  /**
   * Returns this solver with these costs, never negative, in place of a {@link CostedGame}'s own or
   * of 1 a move. They hold for every question.
   */
  public Solver<S, M> withCost(ToLongBiFunction<? super S, ? super M> cost) {
    return with(problem.withCost(requireNonNull(cost, "cost")));
  }

  /**
   * Returns this solver searching only one of all the states with an equal key. Such states are
   * symmetric: alike in being solved or pruned, and in the keys and costs that their moves lead to.
   * A search tests that, and throws if two differ. Solutions and counts are still those of the real
   * states.
   *
   * <p>A part in which states with one key seldom differ, such as a thing that was picked up, could
   * matter anywhere. It is followed through all the keys, which takes several times as long as the
   * search, so keep a harmless one out of the state. A search that finds a solution only samples it
   * beyond 80,000 keys. Mirror images, and parts that differ all the time such as a count of moves,
   * are only sampled beyond 2,000 keys, so try a key on small puzzles. Where a state has both
   * kinds, they are told apart best if it is a record or a list.
   *
   * <p>Before it answers that there is no solution, the solver tries these at every key too, up to
   * 40,000 keys, and at ever fewer beyond that. This also takes several times as long as the
   * search.
   */
  public Solver<S, M> withKey(Function<? super S, ?> key) {
    return with(problem.withKey(requireNonNull(key, "key")));
  }

  /**
   * Returns this solver with an estimate of the cost from a state to a goal, which guides {@link
   * #cheapest()}, {@link #countCheapest}, {@link #hint} and {@link #any}. It may jump up and down
   * from one state to the next. Only for {@code any} may it exceed the true cost; the others throw
   * if it does so anywhere along the solution that they find.
   */
  public Solver<S, M> withEstimate(ToLongFunction<? super S> estimate) {
    return with(problem.withEstimate(requireNonNull(estimate, "estimate")));
  }

  /**
   * Returns this solver with an estimate as for {@link #withEstimate}, but on packed states, so
   * that the search makes no object for each. Every packing of the game must give a state the same
   * number.
   *
   * @throws IllegalStateException unless the game is a {@link PackedGame} that has a packing, or if
   *     it is a river with a history rule, which numbers its states anew for each search
   */
  public Solver<S, M> withPackedEstimate(LongUnaryOperator estimate) {
    return with(problem.withPackedEstimate(requireNonNull(estimate, "estimate")));
  }

  /**
   * Returns this solver skipping, in every question, each state for which the test is true. The
   * rules may still let a player walk into such a state. The solver takes the test's word: answers
   * are those of the puzzle without these states. It replaces any earlier pruning.
   */
  public Solver<S, M> withPruning(Predicate<? super S> hopeless) {
    return with(problem.withPruning(requireNonNull(hopeless, "hopeless")));
  }

  /**
   * Returns this solver knowing every coming roll and all that is hidden, as for a deal of patience
   * with the cards face up. Its answers hold for this one deal, and are no fair advice to a player.
   */
  public Solver<S, M> withForesight() {
    return with(problem.withForesight());
  }

  /** Returns this solver with another method for {@link #cheapest()} and {@link #hint}. */
  public Solver<S, M> withStrategy(Strategy strategy) {
    return new Solver<>(problem, strategy, limits);
  }

  /**
   * Finds a solution with the fewest moves: the first, in the order that the moves are listed. It
   * ignores the estimate and the strategy; {@link #cheapest()} uses them.
   */
  public Answer<Solution<S, M>> shortest() {
    return ask(PuzzleSearch::shortest);
  }

  /**
   * Finds a solution of least cost, by the costs given to {@link #withCost}, or a {@link
   * CostedGame}'s own, or else 1 a move. It uses the estimate and the strategy.
   */
  public Answer<Solution<S, M>> cheapest() {
    return ask(search -> search.cheapest(isDeepening()));
  }

  /**
   * Finds a solution of least cost, where a move's cost, never negative, depends on it alone. These
   * costs replace all others for this one question.
   */
  public Answer<Solution<S, M>> cheapest(ToLongFunction<? super M> cost) {
    return with(problem.withMoveCost(requireNonNull(cost, "cost"))).cheapest();
  }

  /** Is short for {@code withCost(cost).cheapest()}. */
  public Answer<Solution<S, M>> cheapest(ToLongBiFunction<? super S, ? super M> cost) {
    return withCost(cost).cheapest();
  }

  /**
   * Finds some solution quickly, which may be far longer than the best: greedily by the estimate if
   * there is one, and else depth first. If there is a solution it finds one, even among endlessly
   * many states, as one step in 33 is breadth first.
   */
  public Answer<Solution<S, M>> any() {
    return ask(PuzzleSearch::any);
  }

  /**
   * Counts the different sequences of fewest moves. A puzzle with no solution has 0. It ignores the
   * estimate; {@link #countCheapest} uses it.
   */
  public Answer<BigInteger> countShortest() {
    return ask(PuzzleSearch::countShortest);
  }

  /**
   * Counts the different sequences of moves of least cost, using the estimate but not the strategy.
   * A puzzle with no solution has 0. If a cheapest solution can go round a cycle of free moves,
   * there are endlessly many, and the answer is impossible and says so.
   */
  public Answer<BigInteger> countCheapest() {
    return ask(PuzzleSearch::countCheapest);
  }

  /**
   * Returns every solution with the fewest moves, lazily. The stream throws {@link
   * SearchStoppedException} if it reaches a limit. It ignores the estimate.
   */
  public Stream<Solution<S, M>> allShortest() {
    return LazyStream.of(this::shortestSolutions);
  }

  /**
   * Finds the first move of a best solution: the cheapest if moves have costs, else the shortest.
   * It uses the estimate and the strategy, except that a free move is always chosen by A*, so that
   * hints never lead in a circle. In a solved state the answer is impossible.
   */
  public Answer<M> hint() {
    return ask(search -> search.best(isDeepening()))
        .map(Solution::moves)
        .flatMap(
            moves ->
                moves.isEmpty()
                    ? new Answer.Impossible<>("already solved")
                    : new Answer.Found<>(moves.get(0)));
  }

  /**
   * Solves the puzzle for every state that can be reached without passing through a goal. A puzzle
   * with no solution has a table too, in which no state can be won. It ignores the estimate.
   */
  public Answer<StateTable<S, M>> table() {
    Budget budget = limits.start();
    return run(PuzzleSearch::table, budget)
        .map(solved -> new StateTable<>(solved, budget.progress()));
  }

  /**
   * Makes the {@link #table} and works something out from it, both within this solver's limits. For
   * a puzzle with no solution the answer is impossible.
   *
   * @param study asks the budget as it goes; once that says no, whatever it returns is dropped and
   *     the answer is stopped
   */
  public <T> Answer<T> study(BiFunction<StateTable<S, M>, Budget, T> study) {
    Budget budget = limits.start();
    return run(
        search -> {
          if (study instanceof KeyOnTrust<?, ?, ?> onTrust && search.trustKey()) {
            onTrust.onKey().run();
          }
          return search
              .tableIfSolvable()
              .map(solved -> study.apply(new StateTable<>(solved, budget.progress()), budget))
              .filter(result -> !budget.isExhausted());
        },
        budget);
  }

  /**
   * Explores every state that can be reached without passing through a goal. It ignores the
   * estimate.
   */
  public Answer<StateGraph<S, M>> graph() {
    return ask(PuzzleSearch::graph).map(StateGraph::new);
  }

  private Solver<S, M> with(SearchProblem<S, M> changed) {
    return new Solver<>(changed, strategy, limits);
  }

  private boolean isDeepening() {
    return strategy == Strategy.ITERATIVE_DEEPENING;
  }

  private Supplier<Optional<Solution<S, M>>> shortestSolutions() {
    Budget budget = limits.start();
    var paths = run(PuzzleSearch::allShortest, budget).orElseThrow();
    Supplier<Answer<Optional<Solution<S, M>>>> find =
        () -> {
          var next = paths.get();
          return budget.isExhausted() ? budget.stopped() : new Answer.Found<>(next);
        };
    AtomicLong bytesHandedOut = new AtomicLong();
    return () -> {
      // Solutions may be collected, so once they amount to much the heap's growth must count.
      boolean little = bytesHandedOut.get() < MemoryAccount.LITTLE;
      Optional<Solution<S, M>> next = (little ? budget.run(find) : find.get()).orElseThrow();
      next.ifPresent(found -> bytesHandedOut.addAndGet(BYTES_A_STEP * found.states().size()));
      return next;
    };
  }

  private <T> Answer<T> ask(Function<PuzzleSearch<S, M>, Optional<T>> question) {
    return run(question, limits.start());
  }

  private <T> Answer<T> run(Function<PuzzleSearch<S, M>, Optional<T>> question, Budget budget) {
    return budget.run(
        () -> {
          PuzzleSearch<S, M> search = new PuzzleSearch<>(problem, budget);
          Optional<T> result = question.apply(search);
          search.audit(result.isPresent());
          if (result.isPresent()) {
            return new Answer.Found<>(result.get());
          }
          return budget.isExhausted()
              ? budget.stopped()
              : new Answer.Impossible<>(search.whyImpossible());
        });
  }
}
