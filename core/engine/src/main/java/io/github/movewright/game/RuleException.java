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
   * @throws RuleException if it throws or returns null; the fault of a rule that it called keeps
   *     that rule's name
   */
  public static <T> T call(String rule, Supplier<?> question, Supplier<? extends T> call) {
    try {
      return Objects.requireNonNull(call.get(), "it returned null");
    } catch (RuleException inner) {
      throw inner;
    } catch (RuntimeException thrown) {
      throw new RuleException(rule, question.get(), thrown);
    }
  }

  /** Returns the name of the rule that threw. */
  public String rule() {
    return rule;
  }
}
