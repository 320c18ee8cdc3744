package io.github.movewright.view.internal;

import io.github.movewright.view.Screen;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A screen's words as plain lines, for painters that have no place apart for scores and rules. */
public final class ScreenWords {
  private ScreenWords() {}

  /** Returns the scores on one line, and then the status. */
  public static List<String> status(Screen screen) {
    String scores =
        screen.scores().entrySet().stream()
            .map(score -> score.getKey() + ": " + score.getValue())
            .collect(Collectors.joining("   "));
    return Stream.concat(
            Stream.of(scores).filter(line -> !line.isEmpty()), screen.status().stream())
        .toList();
  }

  /** Returns the log, and then the rules, which are the first to be cut off. */
  public static List<String> log(Screen screen) {
    return Stream.concat(screen.log().stream(), screen.rules().stream()).toList();
  }
}
