package io.github.movewright.match;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;

/** Files that each format wrote. Every later release must read them, so they are never edited. */
final class Fixtures {
  static final String TURN_BASED = text("format-1-turn-based.replay");
  static final String REAL_TIME = text("format-1-real-time.replay");

  static final String WITH_NOTES = text("format-2-notes.replay");
  static final String NO_NOTATION = text("format-2-no-notation.replay");

  // As the files of format 1 are written again. A separate program worked out the digests
  // before the slash.
  static final String TURN_BASED_AGAIN = again(TURN_BASED, "69ed855a/523d9a2c0fed turn of 2");
  static final String REAL_TIME_AGAIN = again(REAL_TIME, "aec60542/523d4ef46333 turn of 1");

  static final MatchReader<?, ?> READER =
      MatchReader.of(
          List.of(
              GameFactory.of("race", Race::new), GameFactory.of("windy race", Race.Windy::new)));

  private Fixtures() {}

  private static String again(String format1, String check) {
    return format1
        .replace("replay 1", "replay 2")
        .replaceFirst("\nend ", "\ncheck " + check + "\nend ");
  }

  private static String text(String name) {
    try (InputStream bytes = Fixtures.class.getResourceAsStream(name)) {
      return new String(bytes.readAllBytes(), UTF_8);
    } catch (IOException unreadable) {
      throw new UncheckedIOException(unreadable);
    }
  }
}
