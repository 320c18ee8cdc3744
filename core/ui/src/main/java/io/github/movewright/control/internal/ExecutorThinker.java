package io.github.movewright.control.internal;

import java.util.concurrent.Executor;
import java.util.concurrent.FutureTask;

/** Thinks on an executor's thread, which a cancel interrupts. */
public final class ExecutorThinker implements Oracle {
  private final Executor executor;
  private final Object oneAtATime = new Object();

  /** Thinks on any executor, even one with many threads. */
  public ExecutorThinker(Executor executor) {
    this.executor = executor;
  }

  @Override
  public Runnable start(Question<?> question) {
    FutureTask<Boolean> task = new FutureTask<>(() -> answer(question), true);
    executor.execute(task);
    return () -> task.cancel(true);
  }

  // A cancelled adviser may still be winding down, and is promised one question at a time.
  private void answer(Question<?> question) {
    synchronized (oneAtATime) {
      question.answerHere();
    }
  }
}
