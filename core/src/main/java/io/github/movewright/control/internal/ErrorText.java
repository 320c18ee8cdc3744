package io.github.movewright.control.internal;

import io.github.movewright.internal.Printable;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;

/** Puts what went wrong into one line for a player. */
public final class ErrorText {
  private ErrorText() {}

  /** Returns the cause in printable words, with no stack trace. */
  public static String of(Throwable fault) {
    if (fault instanceof UncheckedIOException wrapper) {
      return of(Objects.requireNonNull(wrapper.getCause()));
    }
    String message = Printable.of(Objects.requireNonNullElse(fault.getMessage(), fault.toString()));
    if (fault instanceof NoSuchFileException) {
      return "no such file or folder: " + message;
    }
    return fault instanceof AccessDeniedException ? "not allowed to use " + message : message;
  }
}
