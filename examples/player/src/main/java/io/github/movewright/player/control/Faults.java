package io.github.movewright.player.control;

import io.github.movewright.internal.Printable;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;

/** Puts what went wrong into one line for a player. */
public final class Faults {
  private Faults() {}

  /** Returns the cause in printable words, with no stack trace. */
  public static String describe(Throwable fault) {
    if (fault instanceof UncheckedIOException wrapper) {
      return describe(Objects.requireNonNull(wrapper.getCause()));
    }
    String message = Printable.of(Objects.requireNonNullElse(fault.getMessage(), fault.toString()));
    if (fault instanceof NoSuchFileException) {
      return "no such file or folder: " + message;
    }
    return fault instanceof AccessDeniedException ? "not allowed to use " + message : message;
  }
}
