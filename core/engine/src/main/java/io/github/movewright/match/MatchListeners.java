package io.github.movewright.match;

import io.github.movewright.internal.Failures;
import io.github.movewright.replay.Subscription;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;

/**
 * The listeners of a match. Updates are posted under the match's lock, which fixes their order, and
 * delivered outside it by one thread at a time, so that no listener can hold up a move or deadlock.
 */
final class MatchListeners<T> {
  private final Queue<Listener> listeners = new ConcurrentLinkedQueue<>();
  private final Queue<Runnable> calls = new ConcurrentLinkedQueue<>();
  private final AtomicBoolean delivering = new AtomicBoolean();
  private final Failures failures = new Failures(Match.class);

  Subscription join(Consumer<? super T> receiver) {
    Listener listener = new Listener(receiver);
    listeners.add(listener);
    return listener;
  }

  void onError(Consumer<? super Throwable> handler) {
    failures.sendTo(handler);
  }

  void post(T update) {
    for (Listener listener : listeners) {
      calls.add(() -> listener.tell(update));
    }
  }

  /** Makes the calls that are waiting, unless someone is at it already and so will. */
  void deliver() {
    while (!calls.isEmpty() && delivering.compareAndSet(false, true)) {
      try {
        for (Runnable call = calls.poll(); call != null; call = calls.poll()) {
          failures.guard(call);
        }
      } finally {
        delivering.set(false);
      }
    }
  }

  private final class Listener implements Subscription {
    private final Consumer<? super T> receiver;
    private volatile boolean left;

    Listener(Consumer<? super T> receiver) {
      this.receiver = receiver;
    }

    void tell(T update) {
      if (!left) {
        receiver.accept(update);
      }
    }

    @Override
    public void close() {
      left = true;
      listeners.remove(this);
    }
  }
}
