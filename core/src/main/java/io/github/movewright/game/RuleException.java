package io.github.movewright.game;

import java.util.Objects;
import java.util.function.Supplier;

/** A user's rule threw. The message names the rule and what it was asked; the cause is its own. */
public final class RuleException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final String rule;

  /**
   * Wraps what a rule threw.
   *
   * @param rule the rule's name
   * @param question what it was asked about, such as a group or a state
   * @param cause what it threw
   */
  public RuleException(String rule, Object question, Throwable cause) {
    super("the rule \"" + rule + "\" threw " + cause + " when asked about " + question, cause);
    this.rule = rule;
  }

  /**
   * Calls a rule as the library's engines do, for a game of your own that takes rules from others.
   *
   * @param rule the rule's name
   * @param question what it is asked about; only a failure needs it
   * @param call the call itself
   * @return what the rule returns
   * @throws RuleException if it throws or returns null
   */
  public static <T> T call(String rule, Supplier<?> question, Supplier<? extends T> call) {
    try {
      return Objects.requireNonNull(call.get(), "it returned null");
    } catch (RuntimeException thrown) {
      throw of(rule, question.get(), thrown);
    }
  }

  /**
   * Returns the report of what a rule threw, as {@link #call} makes it, for a loop too tight for
   * that method's lambdas. What an inner rule threw keeps that rule's name.
   */
  public static RuleException of(String rule, Object question, RuntimeException thrown) {
    return thrown instanceof RuleException inner
        ? inner
        : new RuleException(rule, question, thrown);
  }

  /** Returns the name of the rule that threw. */
  public String rule() {
    return rule;
  }
}
