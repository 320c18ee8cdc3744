package io.github.movewright.match;

import io.github.movewright.game.FileFormatException;
import io.github.movewright.game.LineReader;
import io.github.movewright.game.NotatedGame;
import io.github.movewright.game.Settings;
import io.github.movewright.match.internal.file.ReplayFormat;
import io.github.movewright.match.internal.file.ReplayLoader;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;

/**
 * What a saved match says before its moves. Reading it makes no game and plays nothing.
 *
 * @param id the game's {@linkplain NotatedGame#id id}, or else the simple name of its class
 * @param rulesVersion the {@linkplain NotatedGame#rulesVersion version} of its rules, or else 1
 * @param isNotated whether the game was a {@link NotatedGame}
 * @param settings the game's {@linkplain NotatedGame#settings settings}, or else none
 * @param options the match's {@linkplain Match#options options}
 */
public record MatchHeader(
    String id, int rulesVersion, boolean isNotated, Settings settings, Settings options) {
  /** Reads the header of a file that {@link Match#save} wrote. */
  public static MatchHeader read(Path file) throws IOException {
    try (InputStream bytes = LineReader.open(file)) {
      return ReplayLoader.headerOf(LineReader.of(bytes, ReplayFormat.LONGEST_LINE));
    }
  }

  /** Reads the header of a text that {@link Match#toText} returned. */
  public static MatchHeader parse(String text) throws FileFormatException {
    try {
      return ReplayLoader.headerOf(LineReader.of(text, ReplayFormat.LONGEST_LINE));
    } catch (FileFormatException fault) {
      throw fault;
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
  }
}
