package io.github.movewright.control.internal;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Shares one {@link Oracle} among those who ask: a new question cancels an unanswered one. */
final class Thinking {
  private final Oracle thinker;
  private @Nullable Asker<?> latest;

  Thinking(Oracle thinker) {
    this.thinker = thinker;
  }

  <T> Asker<T> asker() {
    return new Asker<>();
  }

  boolean isIdle() {
    return latest == null || !latest.isWaiting();
  }

  void cancel() {
    if (latest != null && latest.isWaiting()) {
      latest.cancel();
    }
  }

  /** Asks, and looks for the answer from time to time. */
  final class Asker<T> {
    private @Nullable Question<T> question;
    private Runnable stop = () -> {};

    void ask(Question<T> next) {
      Thinking.this.cancel();
      stop = thinker.start(next);
      question = next;
      latest = this;
    }

    /** Returns whether an answer is still to come, or has not been taken. */
    boolean isBusy() {
      return question != null;
    }

    /** Returns the answer once, when it is ready, and throws what the thinking threw. */
    Optional<T> answer() {
      Question<T> asked = question;
      if (asked == null || !asked.isAnswered()) {
        return Optional.empty();
      }
      question = null;
      return Optional.of(asked.answer());
    }

    void cancel() {
      if (isWaiting()) {
        stop.run();
      }
      question = null;
    }

    private boolean isWaiting() {
      return question != null && !question.isAnswered();
    }
  }
}
