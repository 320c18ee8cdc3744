package io.github.movewright.control.internal.think;

import io.github.movewright.view.Adviser;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Offers threads to each adviser once, so that what it then works out lasts between questions. */
final class AdviserThreads {
  private final int threads;
  private @Nullable Adviser<?, ?> latest;
  private @Nullable Adviser<?, ?> threaded;

  AdviserThreads(int threads) {
    this.threads = threads;
  }

  @SuppressWarnings("unchecked") // it was made from this very adviser
  <S, M> Adviser<S, M> offerTo(Adviser<S, M> adviser) {
    if (!adviser.equals(latest)) {
      threaded = threads == 1 ? adviser : adviser.withThreads(threads);
      latest = adviser;
    }
    return (Adviser<S, M>) Objects.requireNonNull(threaded);
  }
}
