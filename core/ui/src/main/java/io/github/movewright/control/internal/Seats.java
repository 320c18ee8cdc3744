package io.github.movewright.control.internal;

import io.github.movewright.game.Game;
import io.github.movewright.game.GuardedGame;
import io.github.movewright.game.HiddenGame;
import io.github.movewright.game.ScoredGame;
import io.github.movewright.river.HandPlay;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Who takes part in a game, as far as can be told before it is played. */
final class Seats {
  private static final int MOVES_TO_PROBE = 12;

  /** One player may first hide a whole fleet, and to miss the other would show it to them. */
  private static final int MOVES_TO_PROBE_IF_HIDDEN = 200;

  private Seats() {}

  /** Returns the players that people play, each once, working out no more than is asked for. */
  static Stream<Integer> people(ShownMatch<?, ?> shown) {
    return players(shown).filter(player -> !shown.presentation().isComputer(player));
  }

  /** A game need not say how many play it, but its first few moves show whose turns come. */
  static <S, M> Stream<Integer> players(ShownMatch<S, M> shown) {
    Game<S, M> game = shown.match().game();
    if (game instanceof ScoredGame<S, M> scored) {
      return IntStream.rangeClosed(1, scored.players()).boxed();
    }
    // A river of many has too many ways to board for listing them.
    if (game instanceof HandPlay || shown.isRealTime()) {
      return Stream.of(1);
    }
    GuardedGame<S, M> rules = shown.rules();
    return Stream.iterate(rules.start(), state -> afterFirstMove(rules, state))
        .limit(game instanceof HiddenGame ? MOVES_TO_PROBE_IF_HIDDEN : MOVES_TO_PROBE)
        .map(rules::status)
        .map(status -> status.turn().orElse(status.winner().isPresent() ? 2 : 1))
        .distinct();
  }

  private static <S, M> S afterFirstMove(GuardedGame<S, M> rules, S state) {
    try {
      List<M> moves = rules.moves(state);
      S next = moves.isEmpty() ? state : rules.play(state, moves.get(0)).orElseThrow();
      return rules.status(next).isOver() && rules.status(next).winner().isEmpty() ? state : next;
    } catch (RuntimeException broken) {
      // A faulty rule is reported when play gets there, and must not keep the game from opening.
      return state;
    }
  }
}
