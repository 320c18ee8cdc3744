package io.github.movewright.laws;

import org.jspecify.annotations.Nullable;

/** How a check says that a law is broken. It never leaves this package. */
final class Breach extends RuntimeException {
  private static final long serialVersionUID = 1;

  final transient Law law;
  final String finding;

  Breach(Law law, String finding, @Nullable Throwable cause) {
    super(finding, cause, false, false);
    this.law = law;
    this.finding = finding;
  }

  /** Returns the breach that an exception from a check or from the rules stands for. */
  static Breach of(Throwable thrown) {
    return thrown instanceof Breach breach
        ? breach
        : Law.NO_EXCEPTIONS.broken("the game threw " + thrown, thrown);
  }
}
