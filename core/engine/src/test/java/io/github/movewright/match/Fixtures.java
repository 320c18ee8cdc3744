package io.github.movewright.match;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;

/** Files that format 1 wrote. Every later release must read them, so they are never edited. */
final class Fixtures {
  static final String TURN_BASED = text("format-1-turn-based.replay");
  static final String REAL_TIME = text("format-1-real-time.replay");

  static final MatchReader<?, ?> READER =
      MatchReader.of(
          List.of(
              GameFactory.of("race", Race::new), GameFactory.of("windy race", Race.Windy::new)));

  private Fixtures() {}

  private static String text(String name) {
    try (InputStream bytes = Fixtures.class.getResourceAsStream(name)) {
      return new String(bytes.readAllBytes(), UTF_8);
    } catch (IOException unreadable) {
      throw new UncheckedIOException(unreadable);
    }
  }
}
