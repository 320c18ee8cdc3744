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
  private static final int QUESTIONS_FOR_ONE_KEPT = 64;

  private final String name;
  private final Predicate<Q> rule;
  private final boolean isSparse;
  private final List<Q> questions = new ArrayList<>();
  private int asked;
  private int yeses;

  /** Starts on a rule that has not been asked. */
  public FirstAnswers(String name, Predicate<Q> rule) {
    this(name, rule, false);
  }

  private FirstAnswers(String name, Predicate<Q> rule, boolean isSparse) {
    this.name = name;
    this.rule = rule;
    this.isSparse = isSparse;
  }

  /** Starts on a rule in a search so quick that few answers can be kept, and repeated only once. */
  public static <Q> FirstAnswers<Q> sparse(String name, Predicate<Q> rule) {
    return new FirstAnswers<>(name, rule, true);
  }

  /** Counts a question, and returns whether to {@link #note} its answer. */
  public boolean isDue() {
    return (!isSparse || asked++ % QUESTIONS_FOR_ONE_KEPT == 0) && wantsMore();
  }

  /** Returns whether another answer would be kept. */
  public boolean wantsMore() {
    return questions.size() < MOST;
  }

  /** Asks the rule, and returns its answer. */
  public boolean ask(Q question) {
    boolean answer = rule.test(question);
    return isDue() ? note(question, answer) : answer;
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
   * Throws if the rule now says otherwise to its first question. For a proof it asks them all.
   * Unless sparse, it goes round until it has asked {@link #MOST}, which shows up a rule that draws
   * at random.
   */
  public void requireSame(boolean isProof) {
    int index = -1;
    int repeats = !isProof ? 1 : isSparse ? questions.size() : MOST;
    for (; repeats > 0 && !questions.isEmpty(); repeats--) {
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
