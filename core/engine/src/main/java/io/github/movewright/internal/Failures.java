package io.github.movewright.internal;

import java.util.Objects;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Where the exceptions of users' callbacks go, so that none is lost and none stops the caller. */
public final class Failures {
  private final Class<?> source;
  private volatile Consumer<? super Throwable> handler = this::log;

  /** Logs failures under the name of a class, until they are sent elsewhere. */
  public Failures(Class<?> source) {
    this.source = source;
  }

  /** Replaces the handler. */
  public void sendTo(Consumer<? super Throwable> handler) {
    this.handler = Objects.requireNonNull(handler, "handler");
  }

  /** Runs a callback, and hands over whatever it throws. */
  public void guard(Runnable callback) {
    try {
      callback.run();
    } catch (Throwable failure) {
      try {
        handler.accept(failure);
      } catch (Throwable ofHandler) {
        log(failure);
        log(ofHandler);
      }
    }
  }

  private void log(Throwable failure) {
    Logger.getLogger(source.getName())
        .log(Level.SEVERE, "a callback of a " + source.getSimpleName() + " threw", failure);
  }
}
