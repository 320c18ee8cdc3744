package io.github.movewright.player.cli;

import io.github.movewright.search.Limits;
import java.io.PrintWriter;
import java.time.Duration;
import picocli.CommandLine.Option;

/** The options that limit a command's searches. */
final class SearchOptions {
  @Option(names = "--max-states", paramLabel = "N", description = "Stop after so many states.")
  long maxStates = Long.MAX_VALUE;

  @Option(
      names = "--max-seconds",
      paramLabel = "N",
      description = "Stop after so long (default: 60).")
  long maxSeconds = 60;

  /** Returns the limits, with which a search writes its progress once a second. */
  Limits limits(PrintWriter err) {
    return Limits.states(maxStates)
        .and(Limits.time(Duration.ofSeconds(maxSeconds)))
        .onProgress(new ProgressReport("searching", err));
  }
}
