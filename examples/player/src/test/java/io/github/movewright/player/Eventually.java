package io.github.movewright.player;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import org.junit.jupiter.api.Assumptions;

/** Waits for a real window or terminal, which answers in its own time. */
public final class Eventually {
  private static final long PATIENCE = TimeUnit.SECONDS.toNanos(Long.getLong("patience", 120));

  private Eventually() {}

  /** Returns the first look that passes a test, and fails with the last if none does. */
  public static <T> T eventually(Callable<T> look, Predicate<? super T> test) throws Exception {
    long began = System.nanoTime();
    T seen = look.call();
    while (!test.test(seen) && System.nanoTime() - began < PATIENCE) {
      Thread.sleep(20);
      seen = look.call();
    }
    assertThat(seen).matches(test);
    return seen;
  }

  /** Skips a test, with a notice, unless what it needs is there. */
  public static void needs(boolean present, String what) {
    if (!present) {
      System.err.println("NOTICE: skipping a test that needs " + what);
    }
    Assumptions.assumeTrue(present, "needs " + what);
  }
}
