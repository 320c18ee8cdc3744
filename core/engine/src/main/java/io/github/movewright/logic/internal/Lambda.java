package io.github.movewright.logic.internal;

import io.github.movewright.game.internal.FirstAnswers;
import io.github.movewright.game.internal.RuleFaults;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * A user's rule, asked by numbers.
 *
 * @param rule must not change the array that it is given
 * @param words says what the numbers stand for, in a report
 * @param isWatched whether some of its answers are kept to be asked for again
 */
public record Lambda(
    String name, Predicate<int[]> rule, Function<int[], ?> words, boolean isWatched) {
  /** Makes a rule that is watched. */
  public Lambda(String name, Predicate<int[]> rule, Function<int[], ?> words) {
    this(name, rule, words, true);
  }

  private boolean test(int[] numbers) {
    try {
      return rule.test(numbers);
    } catch (RuntimeException thrown) {
      throw RuleFaults.of(name, words.apply(numbers), thrown);
    }
  }

  /** Returns the rule, {@linkplain #sampledInto sampled} if it is watched. */
  Predicate<int[]> askedFor(List<FirstAnswers<?>> samples) {
    return isWatched ? sampledInto(samples) : this::test;
  }

  /** Starts on a run of questions, of which a few are kept in a list to be asked again. */
  Sampler sampledInto(List<FirstAnswers<?>> samples) {
    FirstAnswers<Question> sample = FirstAnswers.sparse(name, question -> test(question.numbers));
    samples.add(sample);
    return new Sampler(sample);
  }

  /** Keeps the questions at which the answer changes, where a moved bound would show. */
  final class Sampler implements Predicate<int[]> {
    /** Among so many it keeps the question before a change too, which takes a copy of each. */
    private static final int EARLY = 16;

    private final FirstAnswers<Question> sample;
    private int[] last = new int[0];
    private boolean lastAnswer;
    private int asked;

    private Sampler(FirstAnswers<Question> sample) {
      this.sample = sample;
    }

    @Override
    public boolean test(int[] numbers) {
      return note(numbers, Lambda.this.test(numbers));
    }

    /** Notes what the rule has said, and returns it. */
    boolean note(int[] numbers, boolean answer) {
      if (asked < EARLY || answer != lastAnswer) {
        keep(numbers, answer);
      }
      return answer;
    }

    private void keep(int[] numbers, boolean answer) {
      if ((asked == 0 || answer != lastAnswer) && sample.wantsMore()) {
        if (asked > 0 && asked < EARLY) {
          sample.note(new Question(last), lastAnswer);
        }
        sample.note(new Question(numbers), answer);
      }
      if (asked < EARLY) {
        last = asked++ == 0 ? new int[numbers.length] : last;
        System.arraycopy(numbers, 0, last, 0, numbers.length);
      }
      lastAnswer = answer;
    }
  }

  private final class Question {
    private final int[] numbers;

    Question(int[] numbers) {
      this.numbers = numbers.clone();
    }

    @Override
    public String toString() {
      return String.valueOf(words.apply(numbers));
    }
  }
}
