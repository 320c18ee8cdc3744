package io.github.movewright.game.internal;

import io.github.movewright.game.RuleException;

/** Reports a rule's fault as {@link RuleException#call} does, in a loop too tight for lambdas. */
public final class RuleFaults {
  private RuleFaults() {}

  /** Returns the report of what a rule threw. What an inner rule threw keeps that rule's name. */
  public static RuleException of(String rule, Object question, RuntimeException thrown) {
    return thrown instanceof RuleException inner
        ? inner
        : new RuleException(rule, question, thrown);
  }
}
