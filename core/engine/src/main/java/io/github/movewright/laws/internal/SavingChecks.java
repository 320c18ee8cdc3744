package io.github.movewright.laws.internal;

import static io.github.movewright.laws.internal.Likeness.text;

import io.github.movewright.game.FileFormatException;
import io.github.movewright.game.Game;
import io.github.movewright.game.NotatedGame;
import io.github.movewright.game.Printable;
import io.github.movewright.match.GameFactory;
import io.github.movewright.match.Match;
import io.github.movewright.match.MatchReader;
import io.github.movewright.search.Limits;
import java.util.List;

/** The checks that a saved match, and a game's notation and settings, lose nothing. */
public final class SavingChecks {
  private SavingChecks() {}

  static <S, M> void movesSurvive(NotatedGame<S, M> game, Visit<S, M> visit) {
    for (MoveOrWait<M> trial : visit.trials()) {
      M move = trial.move();
      if (move != null) {
        requireRoundTrip(game, move);
      }
    }
  }

  static <S, M> void matchSurvives(Game<S, M> game, Visit<S, M> visit) {
    requireLoads(MatchReader.of(game), visit.position());
  }

  /** Returns the check that a saved match loads into a game that the factory makes. */
  public static <S, M> Check<S, M> through(GameFactory factory) {
    MatchReader<?, ?> reader = MatchReader.of(List.of(factory));
    return new Check<>(
        Law.SAVING, Check.Scope.PLAY, visit -> requireLoads(reader, visit.position()));
  }

  private static <M> void requireRoundTrip(NotatedGame<?, M> game, M move) {
    String written;
    M read;
    try {
      written = game.format(move);
      read = game.parse(written);
    } catch (RuntimeException thrown) {
      throw Law.SAVING.broken("parse(format(" + text(move) + ")) threw " + thrown, thrown);
    }
    if (!Likeness.same(move, read)) {
      throw Law.SAVING.broken(
          text(move)
              + " is written as "
              + Printable.quoted(written)
              + " and read as "
              + text(read)
              + ", which is not equal to it");
    }
  }

  private static void requireLoads(MatchReader<?, ?> reader, Position<?, ?> end) {
    Match<?, ?> saved = ReplayChecks.replay(end);
    Match<?, ?> loaded;
    try {
      // The comparisons below say more than the file's own check of how play went.
      String unchecked = saved.toText().replaceFirst("\ncheck .*", "");
      loaded = reader.within(Limits.none()).parse(unchecked);
    } catch (FileFormatException | RuntimeException thrown) {
      throw Law.SAVING.broken("the match cannot be saved and loaded: " + thrown, thrown);
    }
    requireSame("state", saved.state(), loaded.state());
    requireSame("status", saved.status(), loaded.status());
    if (saved.game() instanceof NotatedGame) {
      // With no notation, moves that read and play the same may stand in for each other.
      requireSame("stamped moves", saved.history(), loaded.history());
      requireSame("listed moves", end.moves(), movesOf(loaded));
    }
  }

  private static <S, M> List<M> movesOf(Match<S, M> match) {
    return match.game().moves(match.state());
  }

  private static void requireSame(String what, Object saved, Object loaded) {
    if (!Likeness.same(saved, loaded)) {
      throw Law.SAVING.broken(
          "saving and loading turns the " + what + " " + text(saved) + " into " + text(loaded));
    }
  }
}
