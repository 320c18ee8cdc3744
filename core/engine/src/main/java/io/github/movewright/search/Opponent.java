package io.github.movewright.search;

import io.github.movewright.game.ChanceGame;
import io.github.movewright.game.Dice;
import io.github.movewright.game.Game;
import io.github.movewright.game.HiddenGame;
import io.github.movewright.search.internal.TurnBasedRules;

/**
 * A computer player for a turn-based game. It plays for whoever is to move:
 *
 * <pre>{@code
 * Opponent<S, M> opponent = AlphaBeta.of(game).within(Limits.time(Duration.ofSeconds(1)));
 * M move = opponent.choose(game.start()).orElseThrow().move();
 * }</pre>
 *
 * <p>An opponent is safe to share between threads. Under limits on states and depth alone, it makes
 * the same choice in the same state, until play goes round in a circle. It remembers its last 256
 * moves, and notices if they lead to one state for the third time, or in a hidden game the second.
 * From then on its choices in that game vary, and it leaves the circle by any move that keeps its
 * advantage. Where rolls lie on the way, it first allows for bad luck. The copies that its settings
 * make share that memory, and it tells apart up to 16 games that it plays at once, or fewer under a
 * small limit. Where unequal views of a hidden game print alike, the draw of a secret move also
 * depends on the order in which it met them.
 *
 * @param <S> a state
 * @param <M> a move
 */
public interface Opponent<S, M> {
  /**
   * Returns the best move that it finds, or impossible if there is no move. The answer is never
   * stopped: at any limit, interruption included, it is the best move so far.
   *
   * @throws io.github.movewright.game.RuleException if a rule, an evaluation, a shortlist or a
   *     policy throws
   * @throws IllegalStateException if a listed move is refused, a policy picks an illegal one, or a
   *     score or an evaluation is out of range
   * @throws IllegalArgumentException if {@link AlphaBeta} meets a third player, or two who solve or
   *     lose together
   */
  Answer<Choice<M>> choose(S state);

  /** Returns this opponent with these limits on each choice, in place of those it had. */
  Opponent<S, M> within(Limits limits);

  /**
   * Returns a random state that the player to move cannot tell from this one: the coming rolls of a
   * {@link ChanceGame}, and all that a {@link HiddenGame} hides, are drawn anew from the dice. An
   * opponent of your own plays fair if it looks only at such states. A finished game stays as it
   * is.
   */
  static <S, M> S lookalike(Game<S, M> game, S state, Dice dice) {
    return new TurnBasedRules<>(game).lookalike(state, dice);
  }
}
