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
  private volatile @Nullable Supplier<T> outcome;

  Question() {}

  /**
   * Does any preparation and works out the answer. What is thrown is kept for the one who asked.
   */
  final void answerHere(Runnable preparation) {
    try {
      preparation.run();
      T answer = compute();
      outcome = () -> answer;
    } catch (RuntimeException | Error thrown) {
      fail(thrown);
    }
  }

  /** Takes the reply of a {@link RemoteAdviser}. An empty one leaves the work to this side. */
  final void accept(String reply) {
    outcome =
        () -> {
          if (reply.isEmpty()) {
            answerHere(() -> {});
            return answer();
          }
          TextFields text = TextFields.parse(reply);
          if (!text.nextFlag()) {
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

  /**
   * Lets the adviser use threads. Only an executor's thinking calls this, so a web page is compiled
   * without the code for threads.
   */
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

  abstract T compute();

  abstract void writeQuestion(TextFields text);

  abstract void writeAnswer(T answer, TextFields text);

  abstract T readAnswer(TextFields text);
}
