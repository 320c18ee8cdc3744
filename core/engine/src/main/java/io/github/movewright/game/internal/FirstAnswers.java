package io.github.movewright.game.internal;

import io.github.movewright.game.RuleException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * The first answers that one rule gave a search which goes on to rely on them. They are asked for
 * again at its end, which shows up a rule that counts its calls or draws at random.
 *
 * @param <Q> a question, whose text goes into the report
 */
public final class FirstAnswers<Q> {
  private static final int MOST = 16;

  private final String name;
  private final Predicate<Q> rule;
  private final List<Q> questions = new ArrayList<>(MOST);
  private int yeses;

  /** Starts on a rule that has not been asked. */
  public FirstAnswers(String name, Predicate<Q> rule) {
    this.name = name;
    this.rule = rule;
  }

  /** Returns whether another answer would be kept. */
  public boolean wantsMore() {
    return questions.size() < MOST;
  }

  /** Asks the rule, and returns its answer. */
  public boolean ask(Q question) {
    return note(question, rule.test(question));
  }

  /** Notes what the rule has said, and returns it. */
  public boolean note(Q question, boolean answer) {
    if (wantsMore()) {
      yeses |= (answer ? 1 : 0) << questions.size();
      questions.add(question);
    }
    return answer;
  }

  /**
   * Throws if the rule now says otherwise to its first question. For a proof it goes round all the
   * questions until it has asked {@link #MOST}, so that a rule that draws at random shows up too.
   */
  public void requireSame(boolean isProof) {
    int index = -1;
    for (int asked = 0; asked < (isProof ? MOST : 1) && !questions.isEmpty(); asked++) {
      index = index + 1 < questions.size() ? index + 1 : 0;
      boolean said = (yeses >> index & 1) != 0;
      if (rule.test(questions.get(index)) != said) {
        throw new RuleException(
            name,
            questions.get(index),
            new IllegalStateException(
                "it said "
                    + said
                    + ", and later "
                    + !said
                    + "; a rule may depend on nothing but its arguments"));
      }
    }
  }
}
