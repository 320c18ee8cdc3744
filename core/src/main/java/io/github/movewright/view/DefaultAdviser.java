package io.github.movewright.view;

import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import io.github.movewright.game.Game;
import io.github.movewright.game.Status;
import io.github.movewright.search.AlphaBeta;
import io.github.movewright.search.Answer;
import io.github.movewright.search.Choice;
import io.github.movewright.search.Limits;
import io.github.movewright.search.MonteCarlo;
import io.github.movewright.search.Solver;
import java.time.Duration;
import java.util.List;

/** Advises in any turn-based game: by the solver for one player, and by an opponent for two. */
final class DefaultAdviser<S, M> implements Adviser<S, M> {
  private static final Limits TO_SOLVE = Limits.time(Duration.ofSeconds(10));
  private static final Limits TO_CHOOSE =
      Limits.states(200_000).and(Limits.time(Duration.ofMillis(600)));
  private static final int TRIAL_PLAYS = 4;
  private static final int TRIAL_MOVES = 200;

  private final Game<S, M> game;

  DefaultAdviser(Game<S, M> game) {
    this.game = game;
  }

  @Override
  public Answer<Advice<M>> advise(S state) {
    return switch (playersFrom(state)) {
      case 1 -> Solver.of(game).from(state).within(TO_SOLVE).hint().map(Advice::of);
      case 2 -> choice(state).map(choice -> Advice.of(choice.move()));
      default -> new Answer.Impossible<>("a game of more than two players needs its own adviser");
    };
  }

  // With no evaluation, alpha-beta is worth hearing only where it sees to the end.
  private Answer<Choice<M>> choice(S state) {
    Answer<Choice<M>> exact = AlphaBeta.of(game).within(TO_CHOOSE).choose(state);
    return exact.found().filter(Choice::isProved).isPresent()
        ? exact
        : MonteCarlo.of(game, 0).within(TO_CHOOSE).choose(state);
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
        now = game.play(now, dice.pick(moves)).orElseThrow();
      }
    }
    return players;
  }

  private static int playersImpliedBy(Status status) {
    if (status.isDrawn() || status.winner().isPresent()) {
      return Math.max(2, status.winner().orElse(2));
    }
    return status.turn().orElse(1);
  }
}
