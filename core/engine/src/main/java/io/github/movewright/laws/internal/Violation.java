package io.github.movewright.laws.internal;

import org.jspecify.annotations.Nullable;

/** How a check says that a law is broken. It never leaves this package. */
final class Violation extends RuntimeException {
  private static final long serialVersionUID = 1;

  final transient Law law;
  final String finding;

  Violation(Law law, String finding, @Nullable Throwable cause) {
    super(finding, cause, false, false);
    this.law = law;
    this.finding = finding;
  }

  /** Returns the violation that an exception from a check or from the rules stands for. */
  static Violation of(Throwable thrown) {
    return thrown instanceof Violation violation
        ? violation
        : Law.NO_EXCEPTIONS.broken("the game threw " + thrown, thrown);
  }
}
