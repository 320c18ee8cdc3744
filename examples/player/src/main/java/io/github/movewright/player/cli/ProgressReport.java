package io.github.movewright.player.cli;

import io.github.movewright.search.Progress;
import java.io.PrintWriter;
import java.util.function.Consumer;

/** Writes how far some work has got, once a second. */
final class ProgressReport implements Consumer<Progress> {
  private final String work;
  private final PrintWriter err;
  private long reportedSeconds;

  ProgressReport(String work, PrintWriter err) {
    this.work = work;
    this.err = err;
  }

  @Override
  public void accept(Progress progress) {
    if (progress.elapsed().toSeconds() > reportedSeconds) {
      reportedSeconds = progress.elapsed().toSeconds();
      err.println(work + ": " + progress);
    }
  }
}
