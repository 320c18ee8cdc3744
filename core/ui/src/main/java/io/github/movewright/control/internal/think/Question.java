package io.github.movewright.control.internal.think;

import io.github.movewright.control.internal.saved.TextFields;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Work too slow for the thread that draws. It is answered either on a thread that shares this
 * object, or through two texts by a {@link RemoteAdviser} that shares nothing.
 *
 * @param <T> the answer
 */
public abstract class Question<T> {
  static final String ANSWER = "answer";
  static final String FAULT = "fault";

  private volatile @Nullable Supplier<T> outcome;

  Question() {}

  /** Works out the answer, on any thread. What that throws is kept for the one who asked. */
  final void answerHere() {
    try {
      T answer = compute();
      outcome = () -> answer;
    } catch (RuntimeException | Error thrown) {
      fail(thrown);
    }
  }

  /** Does the same with threads for the adviser. A page, which has none, never reaches this. */
  final void answerHere(AdviserThreads threads) {
    try {
      useThreads(threads);
      answerHere();
    } catch (RuntimeException thrown) {
      fail(thrown);
    }
  }

  /** Returns the question for a {@link RemoteAdviser}. Call it as soon as it is asked. */
  final String toText() {
    TextFields text = new TextFields();
    writeQuestion(text);
    return text.toString();
  }

  /** Takes the reply of a {@link RemoteAdviser}. */
  final void accept(String reply) {
    outcome =
        () -> {
          TextFields text = TextFields.parse(reply);
          if (!text.next().equals(ANSWER)) {
            throw new IllegalStateException(text.next());
          }
          return readAnswer(text);
        };
  }

  /** Gives up on the question, as when whoever was to answer it has gone. */
  final void fail(Throwable cause) {
    outcome =
        () -> {
          throw cause instanceof RuntimeException fault
              ? fault
              : new IllegalStateException(cause.toString(), cause);
        };
  }

  void useThreads(AdviserThreads threads) {}

  /** Returns whether answering here is no more work than reading a worker's reply. */
  boolean isQuick() {
    return false;
  }

  final boolean isAnswered() {
    return outcome != null;
  }

  final T answer() {
    return Objects.requireNonNull(outcome).get();
  }

  final String reply() {
    TextFields text = new TextFields().add(ANSWER);
    writeAnswer(compute(), text);
    return text.toString();
  }

  abstract T compute();

  abstract void writeQuestion(TextFields text);

  abstract void writeAnswer(T answer, TextFields text);

  abstract T readAnswer(TextFields text);
}
