package io.github.movewright.search;

import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import io.github.movewright.game.Game;
import io.github.movewright.game.HiddenGame;
import io.github.movewright.game.ScoredGame;
import io.github.movewright.game.Status;
import io.github.movewright.search.internal.ThreadWorkers;
import io.github.movewright.search.internal.TurnBasedRules;
import io.github.movewright.search.internal.Workers;
import io.github.movewright.search.internal.circles.LineOfPlay;
import io.github.movewright.search.internal.mcts.MonteCarloSearch;
import io.github.movewright.search.internal.mcts.PlayoutOptions;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ToDoubleBiFunction;

/**
 * An opponent that needs nothing but the rules, for any number of players: Monte Carlo tree search
 * plays random games, called playouts, and more of them after the moves that do well. Where its
 * tree reaches the end of the game, it proves the result.
 *
 * <pre>{@code
 * Opponent<S, M> opponent = MonteCarlo.of(game, 7).within(Limits.states(100_000));
 * M move = opponent.choose(game.start()).orElseThrow().move();
 * }</pre>
 *
 * <p>It rolls dice of its own, and in a {@link HiddenGame} it is given only the mover's view; it
 * then proves nothing. It draws secret moves and its answers to them anew in each round, with the
 * odds of an equilibrium, in which no player would gain by changing their own. In a {@link
 * ScoredGame} each player plays for their own score. It prefers the quicker win and the slower
 * loss.
 *
 * <p>A game that can go round in circles, or hides something, is solved on a map of its states if
 * they fit into half of the limit on states, are at most 200,000, and the depth has no limit. The
 * map may hold 32 moves or outcomes for each state that it has room for. In a larger game of secret
 * moves it maps the next rounds, and values the rest by playouts. In a larger one that deals or
 * rolls in secret, it trusts the odds of {@link HiddenGame#sample}.
 *
 * <p>Each move that it follows in a sample, and each state on a map, counts as a state. With no
 * limit on states or time it stops at a proof, or after ten million states. A playout that has not
 * ended after 2,000 moves counts as drawn, or as a score of 0. Where one plays alone, or every end
 * scores below 0, it scores no more than the worst end.
 *
 * @param <S> a state
 * @param <M> a move
 */
public final class MonteCarlo<S, M> implements Opponent<S, M> {
  /** The tree grows so slowly that a full heap would take hours to end an endless search. */
  static final Limits LAST_RESORT = Limits.states(10_000_000);

  /** A random game may never end, so one that lasts this long counts as drawn. */
  private static final int LONGEST_PLAYOUT = 2_000;

  /** No more batches of playouts than this are under way at a time. */
  private static final int MOST_HELPERS = 8;

  private final Game<S, M> game;
  private final Chance chance;
  private final PlayoutOptions<S, M> playout;
  private final Limits limits;
  private final Function<Budget, Workers> workers;
  private final LineOfPlay<S, M> line;

  private MonteCarlo(
      Game<S, M> game,
      Chance chance,
      PlayoutOptions<S, M> playout,
      Limits limits,
      Function<Budget, Workers> workers,
      LineOfPlay<S, M> line) {
    this.game = game;
    this.chance = chance;
    this.playout = playout;
    this.limits = Objects.requireNonNull(limits, "limits");
    this.workers = workers;
    this.line = line;
  }

  /**
   * Returns an opponent with no limits, whose draws all follow from the seed.
   *
   * @throws IllegalArgumentException if the game runs in real time
   */
  public static <S, M> MonteCarlo<S, M> of(Game<S, M> game, long seed) {
    return new MonteCarlo<>(
        TurnBasedRules.requireTurnBased(game),
        Chance.seeded(seed),
        new PlayoutOptions<>(null, LONGEST_PLAYOUT, null),
        Limits.none(),
        budget -> Workers.callerAlone(),
        new LineOfPlay<>());
  }

  /**
   * Returns this opponent with a rule of thumb for the moves of its playouts, which are otherwise
   * picked at random.
   *
   * @param policy returns a legal move for whoever is to move, and takes any chance that it needs
   *     from the dice
   */
  public MonteCarlo<S, M> withPlayout(BiFunction<? super S, Dice, ? extends M> policy) {
    Objects.requireNonNull(policy, "policy");
    return with(new PlayoutOptions<>(policy, playout.mostMoves(), playout.evaluation()));
  }

  /**
   * Returns this opponent cutting its playouts short, and rating the state that they have reached.
   *
   * @param moves the most moves in a playout; with 0 there are only evaluations
   * @param evaluation what an unfinished state is worth to a player: from -1 for a loss to 1 for a
   *     win, or in a {@link ScoredGame} the final score to expect
   * @throws IllegalArgumentException if the number of moves is negative
   */
  public MonteCarlo<S, M> withEvaluation(
      int moves, ToDoubleBiFunction<? super S, Integer> evaluation) {
    Objects.requireNonNull(evaluation, "evaluation");
    if (moves < 0) {
      throw new IllegalArgumentException("the moves in a playout cannot be negative: " + moves);
    }
    return with(new PlayoutOptions<>(playout.policy(), moves, evaluation));
  }

  /**
   * Returns this opponent using so many threads, of which the caller's is one and the default.
   * Under limits on states and depth alone, the choice is the same on any number. A map, and the
   * playouts from its edge, use only the caller's. Your rules are called from all of them, but
   * never after the answer is returned. Code for a web page must not call this.
   *
   * @throws IllegalArgumentException if the number is less than 1
   */
  public MonteCarlo<S, M> withThreads(int threads) {
    if (threads < 1) {
      throw new IllegalArgumentException("the threads must be at least 1, but are " + threads);
    }
    int helpers = Math.min(threads - 1, MOST_HELPERS);
    return new MonteCarlo<>(
        game,
        chance,
        playout,
        limits,
        budget ->
            helpers == 0 ? Workers.callerAlone() : new ThreadWorkers(helpers, budget::proceed),
        line);
  }

  @Override
  public MonteCarlo<S, M> within(Limits limits) {
    return new MonteCarlo<>(game, chance, playout, limits, workers, line);
  }

  @Override
  public Answer<Choice<M>> choose(S state) {
    return TurnBasedRules.apart(state, () -> search(state));
  }

  /** Returns this opponent with an empty memory of its own. */
  MonteCarlo<S, M> forNewGame() {
    return new MonteCarlo<>(game, chance, playout, limits, workers, new LineOfPlay<>());
  }

  private Answer<Choice<M>> search(S state) {
    Budget budget = limitsInForce().start();
    TurnBasedRules<S, M> rules = new TurnBasedRules<>(game);
    Status status = rules.status(state);
    if (status.isOver() || rules.moves(state).isEmpty()) {
      return Choice.noMove(status);
    }
    LineOfPlay<S, M>.Visit visit =
        line.visit(
            rules, state, budget.statesLeft(), () -> budget.proceed() && budget.hasHalfLeft());
    // With one seed for a whole game, every round of it would draw the same secret move.
    long salt = visit.sinceCircle() + visit.hashOfView();
    Chance own = salt == 0 ? chance : Chance.seeded(chance.dice().bits() + salt);
    Chance draws = Chance.seeded(own.dice().bits() + 1 + visit.lookalikesBefore());
    try (Workers started = workers.apply(budget)) {
      int depth = limits.mostDepth;
      return Choice.madeBy(
              new MonteCarloSearch<>(
                  rules, playout, own, draws, budget, budget::hasHalfLeft, depth, started, state),
              budget)
          .map(found -> visit.leaveBy(found, 0));
    }
  }

  Limits limitsInForce() {
    return limits.boundsWork() ? limits : limits.and(LAST_RESORT);
  }

  private MonteCarlo<S, M> with(PlayoutOptions<S, M> changed) {
    return new MonteCarlo<>(game, chance, changed, limits, workers, line);
  }
}
