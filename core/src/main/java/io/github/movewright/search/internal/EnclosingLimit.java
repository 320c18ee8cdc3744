package io.github.movewright.search.internal;

import java.util.function.BooleanSupplier;

/**
 * A limit on work that may start searches of its own, as making a game does while a file is loaded.
 * Until it is closed, the searches that this thread starts stop when it says so.
 */
public final class EnclosingLimit implements AutoCloseable {
  private static final ThreadLocal<BooleanSupplier> CURRENT = new ThreadLocal<>();

  private final BooleanSupplier outer = current();
  private boolean reached;

  /** Takes the test of whether the work may go on. */
  public EnclosingLimit(BooleanSupplier mayGoOn) {
    CURRENT.set(
        () -> {
          reached |= !mayGoOn.getAsBoolean();
          return !reached;
        });
  }

  /** Returns the test of whether a search that starts now may go on. */
  public static BooleanSupplier current() {
    BooleanSupplier current = CURRENT.get();
    return current == null ? () -> true : current;
  }

  /** Returns whether a search was cut short, so that what came of the work cannot be trusted. */
  public boolean wasReached() {
    return reached;
  }

  @Override
  public void close() {
    CURRENT.set(outer);
  }
}
