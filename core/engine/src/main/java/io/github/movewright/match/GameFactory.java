package io.github.movewright.match;

import io.github.movewright.game.NotatedGame;
import io.github.movewright.game.Settings;
import java.util.Objects;
import java.util.function.Function;

/** Makes a game from the id and settings in a file, so that no class is ever loaded by name. */
public interface GameFactory {
  /** Returns a factory for one id, such as {@code GameFactory.of("nim", Nim::from)}. */
  static GameFactory of(String id, Function<Settings, ? extends NotatedGame<?, ?>> create) {
    Objects.requireNonNull(id, "id");
    Objects.requireNonNull(create, "create");
    return new GameFactory() {
      @Override
      public String id() {
        return id;
      }

      @Override
      public NotatedGame<?, ?> create(Settings settings) {
        return create.apply(settings);
      }
    };
  }

  /** Returns the {@linkplain NotatedGame#id id} of the games that this makes. */
  String id();

  /**
   * Makes the game. Settings come from files, so check sizes before allocating anything.
   *
   * @throws IllegalArgumentException naming the setting, if one is unknown, malformed or too large
   */
  NotatedGame<?, ?> create(Settings settings);

  /**
   * Makes the game for a file that was saved under some version of the rules. The file is refused
   * unless the result has that {@linkplain NotatedGame#rulesVersion version}. By default this is
   * {@link #create}; override it to keep old files playing after the rules have changed.
   */
  default NotatedGame<?, ?> createForRules(int rulesVersion, Settings settings) {
    return create(settings);
  }
}
