package io.github.movewright.laws.internal;

import static io.github.movewright.laws.internal.Likeness.text;

import io.github.movewright.game.Chance;
import io.github.movewright.game.HiddenGame;
import io.github.movewright.game.ScoredGame;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** The check that {@code view} and {@code sample} agree. */
final class HiddenChecks {
  private static final int SAMPLES = 4;
  private static final int RECENT_POSITIONS = 16;

  private HiddenChecks() {}

  static <S, M> void samplesFitTheView(HiddenGame<S, M> game, Visit<S, M> visit) {
    Position<S, M> real = visit.position();
    for (int player : playersAt(real)) {
      S view = view(game, real, real.state, player);
      for (int count = 0; count < SAMPLES && !real.status().isOver(); count++) {
        Chance chance = Chance.seeded((long) real.depth * SAMPLES + count);
        S sample = sample(game, view, player, chance);
        String made = "player " + player + " sees " + text(view) + ", but its sample ";
        if (count == 0 && !Likeness.same(sample, sample(game, view, player, chance))) {
          throw Law.SAMPLING.broken(made + "is not the same when drawn with the same dice");
        }
        S again = view(game, real, sample, player);
        if (!Likeness.same(view, again)) {
          throw Law.SAMPLING.broken(made + text(sample) + " has the view " + text(again));
        }
        if (real.status().turn().orElseThrow() == player) {
          requireSameMoves(real, real.withState(sample), made);
        }
      }
    }
    real.requireUnchangedBy(() -> "a call of view or sample");
  }

  private static <S, M> void requireSameMoves(
      Position<S, M> real, Position<S, M> sample, String made) {
    if (!real.status().equals(sample.status())) {
      throw Law.SAMPLING.broken(made + text(sample.state) + " has the status: " + sample.status());
    }
    if (!Set.copyOf(real.moves()).equals(Set.copyOf(sample.moves()))) {
      throw Law.SAMPLING.broken(
          "%s%s has the moves %s in place of %s"
              .formatted(made, text(sample.state), text(sample.moves()), text(real.moves())));
    }
  }

  /** Returns the players that the game states, or else those who have had a turn of late. */
  private static Set<Integer> playersAt(Position<?, ?> position) {
    Set<Integer> players = new TreeSet<>();
    if (position.game instanceof ScoredGame<?, ?> scored) {
      IntStream.rangeClosed(1, ScoreChecks.playersOf(scored)).forEach(players::add);
    }
    Position<?, ?> earlier = position;
    for (int back = 0; back < RECENT_POSITIONS && earlier != null; back++) {
      earlier.status().turn().ifPresent(players::add);
      earlier = earlier.arrival == null ? null : earlier.arrival.from();
    }
    return players;
  }

  // As in a search, a view never sees the generator, so it need not blank that out itself.
  private static <S> S view(HiddenGame<S, ?> game, Position<S, ?> at, S state, int player) {
    S whole = ChanceChecks.withoutChance(at, state);
    return Position.ask(() -> "view(state, " + player + ")", () -> game.view(whole, player));
  }

  private static <S> S sample(HiddenGame<S, ?> game, S view, int player, Chance chance) {
    return Position.ask(
        () -> "sample(" + text(view) + ", " + player + ", dice)",
        () -> game.sample(view, player, chance.dice()));
  }
}
