package io.github.movewright.game;

import java.io.IOException;

/** A file is not what its reader expects. The message gives the line and the cause. */
public final class FileFormatException extends IOException {
  private static final long serialVersionUID = 1;

  private final int line;

  /** Makes the exception for a fault on a line, counted from 1. */
  public FileFormatException(int line, String reason) {
    super("line " + line + ": " + reason);
    this.line = line;
  }

  /** Returns the line of the fault, counted from 1. */
  public int line() {
    return line;
  }
}
