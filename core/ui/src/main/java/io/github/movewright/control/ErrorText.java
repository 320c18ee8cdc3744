package io.github.movewright.control;

import io.github.movewright.game.Printable;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Puts what went wrong into one line for a player. */
public final class ErrorText {
  private ErrorText() {}

  /** Sends what a game's code or the storage threw to the library's log. */
  public static void log(Throwable fault) {
    Logger.getLogger(ErrorText.class.getName())
        .log(Level.SEVERE, "a game or its storage failed", fault);
  }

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
