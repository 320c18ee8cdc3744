package io.github.movewright.match;

import io.github.movewright.game.FileFormatException;
import io.github.movewright.game.NotatedGame;
import io.github.movewright.game.Settings;
import io.github.movewright.internal.Printable;
import java.util.Map;
import java.util.TreeMap;

/** How a file's header finds its game. */
interface GameSource<S, M> {
  NotatedGame<S, M> gameFor(Header header) throws FileFormatException;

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
        requireSame(game.settings(), header);
      }
      return game;
    };
  }

  /** Returns the source that asks the factory with the file's id. */
  static <S, M> GameSource<S, M> among(Iterable<? extends GameFactory> factories) {
    Map<String, GameFactory> byId = new TreeMap<>();
    for (GameFactory factory : factories) {
      if (byId.put(factory.id(), factory) != null) {
        throw new IllegalArgumentException("two factories have the id " + factory.id());
      }
    }
    return header -> {
      GameFactory factory = byId.get(header.id);
      if (factory == null) {
        throw header.gameLine.fault(
            "unknown game " + Printable.quoted(header.id) + "; expected one of " + byId.keySet());
      }
      @SuppressWarnings("unchecked") // callers know the factories' types, or hide them
      NotatedGame<S, M> game =
          (NotatedGame<S, M>) factory.createForRules(header.rulesVersion, header.settings());
      return game;
    };
  }

  private static void requireSame(Settings expected, Header header) throws FileFormatException {
    Settings found = header.settings();
    for (String name : found.orElse(expected).asMap().keySet()) {
      if (!found.has(name)
          || !expected.has(name)
          || !found.text(name).equals(expected.text(name))) {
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
