package io.github.movewright.control.internal;

import io.github.movewright.search.Answer;
import io.github.movewright.view.Advice;
import io.github.movewright.view.Adviser;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.FutureTask;
import org.jspecify.annotations.Nullable;

/** Asks an adviser on another thread, so that the front end never waits for it. */
final class AdviserQuestions<S, M> {
  private final Executor executor;
  private @Nullable FutureTask<Answer<Advice<M>>> question;

  AdviserQuestions(Executor executor) {
    this.executor = executor;
  }

  void ask(Adviser<S, M> adviser, S state) {
    cancel();
    question = new FutureTask<>(() -> adviser.advise(state));
    executor.execute(question);
  }

  boolean isBusy() {
    return question != null;
  }

  /** Returns the answer once, when it is ready, and throws what the adviser threw. */
  Optional<Answer<Advice<M>>> answer() {
    FutureTask<Answer<Advice<M>>> asked = question;
    if (asked == null || !asked.isDone()) {
      return Optional.empty();
    }
    question = null;
    try {
      return Optional.of(asked.get());
    } catch (ExecutionException thrown) {
      throw new IllegalStateException("the adviser threw " + thrown.getCause(), thrown.getCause());
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
      return Optional.empty();
    }
  }

  void cancel() {
    if (question != null) {
      question.cancel(true);
      question = null;
    }
  }
}
