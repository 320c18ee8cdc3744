package io.github.movewright.search.internal;

import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A limit on work that may start searches of its own, as making a game does while a file is loaded.
 * Until it is closed, the searches that this thread starts stop when it says so.
 */
public final class EnclosingLimit implements AutoCloseable {
  private static final ThreadLocal<BooleanSupplier> CURRENT = new ThreadLocal<>();

  private final BooleanSupplier outer = current();
  private boolean reached;
  private @Nullable RuntimeException fault;

  /** Takes the test of whether the work may go on. */
  public EnclosingLimit(BooleanSupplier mayGoOn) {
    CURRENT.set(() -> allows(mayGoOn));
  }

  /** Returns the test of whether a search that starts now may go on. */
  public static BooleanSupplier current() {
    BooleanSupplier current = CURRENT.get();
    return current == null ? () -> true : current;
  }

  /**
   * Returns whether a search was cut short, so that what came of the work cannot be trusted. If
   * that was because the test threw, as a listener to progress may, this throws the same.
   */
  public boolean wasReached() {
    if (fault != null) {
      throw fault;
    }
    return reached;
  }

  @Override
  public void close() {
    CURRENT.set(outer);
  }

  // Thrown from here, a fault would pass through the user's function that searches, and be blamed
  // on it.
  private boolean allows(BooleanSupplier mayGoOn) {
    try {
      reached = reached || !mayGoOn.getAsBoolean();
    } catch (RuntimeException thrown) {
      fault = thrown;
      reached = true;
    }
    return !reached;
  }
}
