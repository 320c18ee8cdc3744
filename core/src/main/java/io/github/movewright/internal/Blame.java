package io.github.movewright.internal;

import io.github.movewright.game.RuleException;

/** Names the user's rule from which an exception came. */
public final class Blame {
  private Blame() {}

  /** A rule inside a rule, such as a river's validator, has already given the better name. */
  public static RuleException on(String rule, Object question, RuntimeException thrown) {
    return thrown instanceof RuleException named
        ? named
        : new RuleException(rule, question, thrown);
  }
}
