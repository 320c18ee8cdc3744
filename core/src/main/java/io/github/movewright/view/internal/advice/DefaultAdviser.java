package io.github.movewright.view.internal.advice;

import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import io.github.movewright.game.Game;
import io.github.movewright.game.RuleException;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.game.internal.GuardedGame;
import io.github.movewright.search.Answer;
import io.github.movewright.view.Advice;
import io.github.movewright.view.Adviser;
import java.util.List;

/** Advises in any turn-based game, by choosing the adviser that suits its number of players. */
public final class DefaultAdviser<S, M> implements Adviser<S, M> {
  private static final int TRIAL_PLAYS = 4;
  private static final int TRIAL_MOVES = 200;

  private final GuardedGame<S, M> game;
  private final Adviser<S, M> alone;
  private final Adviser<S, M> againstAnother;

  /** Makes the adviser, which asks the game nothing until it is asked itself. */
  public DefaultAdviser(Game<S, M> game) {
    this.game = new GuardedGame<>(game);
    this.alone = new PuzzleAdviser<>(game);
    this.againstAnother = new OpponentAdviser<>(game);
  }

  @Override
  public Answer<Advice<M>> advise(S state) {
    return switch (playersFrom(state)) {
      case 1 -> alone.advise(state);
      case 2 -> againstAnother.advise(state);
      default -> new Answer.Impossible<>("a game of more than two players needs its own adviser");
    };
  }

  /** A game does not declare its number of players, but a few random plays show it. */
  private int playersFrom(S state) {
    Dice dice = Chance.seeded(0).dice();
    int players = 1;
    for (int play = 0; play < TRIAL_PLAYS; play++) {
      S now = state;
      for (int step = 0; step < TRIAL_MOVES; step++) {
        players = Math.max(players, playersImpliedBy(game.status(now)));
        List<M> moves = game.moves(now);
        if (moves.isEmpty() || Thread.currentThread().isInterrupted()) {
          break;
        }
        now = afterListed(now, dice.pick(moves));
      }
    }
    return players;
  }

  // A game that refuses a move which it lists is at fault as much as one that throws.
  private S afterListed(S state, M move) {
    Step<S> step = game.play(state, move);
    return RuleException.call("play", () -> move + " in " + state, step::orElseThrow);
  }

  private static int playersImpliedBy(Status status) {
    if (status.isDrawn() || status.winner().isPresent()) {
      return Math.max(2, status.winner().orElse(2));
    }
    return status.turn().orElse(1);
  }
}
