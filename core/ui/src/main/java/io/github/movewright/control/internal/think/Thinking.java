package io.github.movewright.control.internal.think;

import io.github.movewright.control.Thinker;
import io.github.movewright.control.internal.saved.TextFields;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.FutureTask;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Answers one question at a time, here or in the background. A new one cancels the last. */
public final class Thinking {
  private final Function<Question<?>, Runnable> start;
  private @Nullable Asker<?> latest;

  /** Takes what starts on a question and returns what cancels it. */
  private Thinking(Function<Question<?>, Runnable> start) {
    this.start = start;
  }

  /** Thinks while the one who asks waits. */
  public static Thinking here() {
    return new Thinking(Thinking::atOnce);
  }

  /** Thinks on any executor, even one with many threads. A cancel interrupts the thread. */
  public static Thinking on(Executor executor, int threads) {
    AdviserThreads oneAtATime = new AdviserThreads(threads);
    return new Thinking(
        question -> {
          // A cancelled adviser may still be winding down, and is promised one question at a time.
          Runnable answer =
              () -> {
                synchronized (oneAtATime) {
                  question.answerHere(() -> question.useThreads(oneAtATime));
                }
              };
          FutureTask<Boolean> task = new FutureTask<>(answer, true);
          executor.execute(task);
          return () -> task.cancel(true);
        });
  }

  /** Thinks in a worker, which gets each question as a text. */
  public static Thinking by(Thinker thinker) {
    return new Thinking(
        question -> question.isQuick() ? atOnce(question) : send(question, thinker));
  }

  /** Returns a handle with which to ask questions and collect their answers. */
  public <T> Asker<T> asker() {
    return new Asker<>();
  }

  /** Cancels the question that is waiting, if one is. */
  public void cancel() {
    if (latest != null && latest.isWaiting()) {
      latest.cancel();
    }
  }

  private static Runnable atOnce(Question<?> question) {
    question.answerHere(() -> {});
    return () -> {};
  }

  private static Runnable send(Question<?> question, Thinker thinker) {
    TextFields text = new TextFields();
    question.writeQuestion(text);
    return thinker.ask(
        text.toString(), question::accept, why -> question.fail(new IllegalStateException(why)));
  }

  /** Asks, and looks for the answer from time to time. */
  public final class Asker<T> {
    private @Nullable Question<? extends T> question;
    private Runnable stop = () -> {};

    /** Asks a question, in place of any other. */
    public void ask(Question<? extends T> next) {
      Thinking.this.cancel();
      stop = start.apply(next);
      question = next;
      latest = this;
    }

    /** Returns whether an answer is still to come, or has not been taken. */
    public boolean isBusy() {
      return question != null;
    }

    /** Returns whether a question would neither cut another short nor replace an answer. */
    public boolean isFree() {
      return !isBusy() && (latest == null || !latest.isWaiting());
    }

    /** Returns whether an answer is ready to be taken. */
    public boolean isAnswered() {
      return question != null && question.isAnswered();
    }

    /** Returns the answer once, when it is ready, and throws what the thinking threw. */
    public Optional<T> answer() {
      Question<? extends T> asked = question;
      if (asked == null || !asked.isAnswered()) {
        return Optional.empty();
      }
      question = null;
      return Optional.of(asked.answer());
    }

    /** Drops the question, and any answer. */
    public void cancel() {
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
