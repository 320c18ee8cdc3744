package io.github.movewright.game;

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

  /** Returns the name of the rule that threw. */
  public String rule() {
    return rule;
  }
}
