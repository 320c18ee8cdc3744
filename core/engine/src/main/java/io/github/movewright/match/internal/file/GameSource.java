package io.github.movewright.match.internal.file;

import io.github.movewright.game.FileFormatException;
import io.github.movewright.game.Game;
import io.github.movewright.game.NotatedGame;
import io.github.movewright.game.Printable;
import io.github.movewright.game.Settings;
import io.github.movewright.match.MatchHeader;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;

/** How a file's header finds its game. */
public interface GameSource<S, M> {
  /** Returns the game, or the fault of a header that names none of this source's. */
  Game<S, M> gameFor(ReplayHeader header) throws FileFormatException;

  /** Returns the source that has one game, and accepts only files with its very settings. */
  static <S, M> GameSource<S, M> only(Game<S, M> game) {
    return header -> fitting(game, header, name -> true);
  }

  /** Returns the source that makes each game from its header. */
  static <S, M> GameSource<S, M> choosing(Function<MatchHeader, ? extends Game<S, M>> create) {
    return header -> fitting(create.apply(header.summary()), header, GameSource::isIdentity);
  }

  /** Returns the source that gives the rules' version and the settings to the id's factory. */
  static <S, M> GameSource<S, M> among(
      Map<String, BiFunction<Integer, Settings, NotatedGame<?, ?>>> byId) {
    return header -> {
      BiFunction<Integer, Settings, NotatedGame<?, ?>> factory = byId.get(header.id);
      if (factory == null) {
        throw header.gameLine.fault(
            "unknown game " + Printable.quoted(header.id) + "; expected one of " + byId.keySet());
      }
      @SuppressWarnings("unchecked") // callers know the factories' types, or hide them
      NotatedGame<S, M> game =
          (NotatedGame<S, M>)
              factory.apply(header.rulesVersion, header.settings().withoutIdentity());
      requireSame(game.settings(), header, GameSource::isIdentity);
      return game;
    };
  }

  // A file with no notation names only a class, which may have been renamed or given a notation.
  private static <S, M> Game<S, M> fitting(
      Game<S, M> game, ReplayHeader header, Predicate<String> compared) throws FileFormatException {
    if (!header.isNotated) {
      return game;
    }
    String id = ReplayFormat.idOf(game);
    if (!(game instanceof NotatedGame<S, M> notated) || !id.equals(header.id)) {
      throw header.gameLine.fault(
          "the file is a game of %s, not of %s"
              .formatted(Printable.quoted(header.id), Printable.quoted(id)));
    }
    // Another version is the deeper cause of other settings, and is reported instead.
    if (notated.rulesVersion() == header.rulesVersion) {
      requireSame(notated.settings(), header, compared);
    }
    return game;
  }

  private static boolean isIdentity(String name) {
    return name.startsWith(Settings.IDENTITY_PREFIX);
  }

  private static void requireSame(
      Settings expected, ReplayHeader header, Predicate<String> compared)
      throws FileFormatException {
    Settings found = header.settings();
    for (String name : found.orElse(expected).asMap().keySet()) {
      boolean same =
          (found.has(name) && expected.has(name))
              ? found.text(name).equals(expected.text(name))
              : isIdentity(name);
      if (!same && compared.test(name)) {
        throw header
            .lineOf(name)
            .fault(
                "the setting %s is %s in the file, but %s in this game"
                    .formatted(Printable.quoted(name), shown(found, name), shown(expected, name)));
      }
    }
  }

  private static String shown(Settings settings, String name) {
    return settings.has(name) ? Printable.quoted(settings.text(name)) : "missing";
  }
}
