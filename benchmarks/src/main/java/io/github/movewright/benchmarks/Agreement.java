package io.github.movewright.benchmarks;

/** A ratio means nothing unless both sides did the same job, so every set-up checks that first. */
public final class Agreement {
  private Agreement() {}

  /** Fails the benchmark unless two answers are equal. */
  public static void require(String what, Object expected, Object actual) {
    if (!expected.equals(actual)) {
      throw new IllegalStateException(what + ": expected " + expected + " but got " + actual);
    }
  }
}
