package io.github.movewright.puzzles.released;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.search.Answer;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Function;

/**
 * Results to compare with those that a release gave. Its files are never made again: users rely on
 * these results, so a difference is a fault in the code.
 */
final class Recording {
  private final StringBuilder text = new StringBuilder();

  void add(String question, Object result) {
    text.append(question).append(": ").append(result).append('\n');
  }

  void assertSameAs(String file) {
    List<String> released = read(file).lines().toList();
    List<String> now = text.toString().lines().toList();
    for (int i = 0; i < Math.min(released.size(), now.size()); i++) {
      assertThat(now.get(i)).as("%s, line %d", file, i + 1).isEqualTo(released.get(i));
    }
    assertThat(now.size()).as("lines of %s", file).isEqualTo(released.size());
  }

  static String read(String file) {
    try (InputStream in = requireNonNull(Recording.class.getResourceAsStream(file), file)) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static <T> String show(Answer<T> answer, Function<T, ?> found) {
    return answer
        .found()
        .map(found)
        .map(String::valueOf)
        .orElse(answer.isStopped() ? "stopped" : "impossible");
  }
}
