package io.github.movewright.search;

import io.github.movewright.game.Chance;
import io.github.movewright.game.Game;
import io.github.movewright.game.Status;
import io.github.movewright.search.internal.TurnBasedRules;
import io.github.movewright.search.internal.mcts.UctSearch;
import java.util.Objects;

/**
 * An opponent that needs nothing but the rules: Monte Carlo tree search plays random games, more of
 * them after the moves that do well. Where its tree reaches the end of the game, it proves the
 * result.
 *
 * <pre>{@code
 * Opponent<S, M> opponent = MonteCarlo.of(game, 7).within(Limits.states(100_000));
 * M move = opponent.choose(game.start()).orElseThrow().move();
 * }</pre>
 *
 * <p>Every move that it follows, in its tree or at random, counts as a state. With no limit on
 * states or time it stops at a proof, or after ten million states.
 *
 * @param <S> a state
 * @param <M> a move
 */
public final class MonteCarlo<S, M> implements Opponent<S, M> {
  /** The tree grows so slowly that a full heap would take hours to end an endless search. */
  private static final Limits LAST_RESORT = Limits.states(10_000_000);

  private final TurnBasedRules<S, M> rules;
  private final Chance chance;
  private final Limits limits;

  private MonteCarlo(TurnBasedRules<S, M> rules, Chance chance, Limits limits) {
    this.rules = rules;
    this.chance = chance;
    this.limits = Objects.requireNonNull(limits, "limits");
  }

  /**
   * Returns an opponent with no limits, which draws from the seed afresh for each choice.
   *
   * @throws IllegalArgumentException if the game runs in real time
   */
  public static <S, M> MonteCarlo<S, M> of(Game<S, M> game, long seed) {
    return new MonteCarlo<>(new TurnBasedRules<>(game), Chance.seeded(seed), Limits.none());
  }

  @Override
  public MonteCarlo<S, M> within(Limits limits) {
    return new MonteCarlo<>(rules, chance, limits);
  }

  @Override
  public Answer<Choice<M>> choose(S state) {
    Budget budget = (limits.boundsWork() ? limits : limits.and(LAST_RESORT)).start();
    Status status = rules.status(state);
    if (status.isOver() || rules.moves(state).isEmpty()) {
      return Choice.noMove(status);
    }
    return Choice.found(
        new UctSearch<>(rules, chance.dice(), budget.internal()).choose(state), budget);
  }
}
