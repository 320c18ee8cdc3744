package io.github.movewright.match.internal.file;

import io.github.movewright.game.FileFormatException;
import io.github.movewright.game.NotatedGame;
import io.github.movewright.game.Printable;
import io.github.movewright.game.Settings;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Predicate;

/** How a file's header finds its game. */
public interface GameSource<S, M> {
  /** Returns the game, or the fault of a header that names none of this source's. */
  NotatedGame<S, M> gameFor(ReplayHeader header) throws FileFormatException;

  /** Returns the source that has one game, and accepts only files with its very settings. */
  static <S, M> GameSource<S, M> only(NotatedGame<S, M> game) {
    return header -> {
      if (!game.id().equals(header.id)) {
        throw header.gameLine.fault(
            "the file is a game of %s, not of %s"
                .formatted(Printable.quoted(header.id), Printable.quoted(game.id())));
      }
      // Another version is the deeper cause of other settings, and is reported instead.
      if (game.rulesVersion() == header.rulesVersion) {
        requireSame(game.settings(), header, name -> true);
      }
      return game;
    };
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
      requireSame(game.settings(), header, name -> name.startsWith(Settings.IDENTITY_PREFIX));
      return game;
    };
  }

  private static void requireSame(
      Settings expected, ReplayHeader header, Predicate<String> compared)
      throws FileFormatException {
    Settings found = header.settings();
    for (String name : found.orElse(expected).asMap().keySet()) {
      boolean same =
          (found.has(name) && expected.has(name))
              ? found.text(name).equals(expected.text(name))
              : name.startsWith(Settings.IDENTITY_PREFIX);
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
