package io.github.movewright.internal;

import java.util.Optional;
import java.util.Spliterator;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/** A stream that does no work until its first element is wanted, and never reads ahead. */
public final class LazyStream {
  private LazyStream() {}

  /** Opens a source on first use, and takes from it until it gives nothing. */
  public static <T> Stream<T> of(Supplier<Supplier<Optional<T>>> open) {
    return StreamSupport.stream(new OneByOne<>(open), false);
  }

  private static final class OneByOne<T> implements Spliterator<T> {
    private final Supplier<Supplier<Optional<T>>> open;
    private @Nullable Supplier<Optional<T>> source;

    OneByOne(Supplier<Supplier<Optional<T>>> open) {
      this.open = open;
    }

    @Override
    public boolean tryAdvance(Consumer<? super T> action) {
      if (source == null) {
        source = open.get();
      }
      Optional<T> next = source.get();
      next.ifPresent(action);
      return next.isPresent();
    }

    @Override
    public @Nullable Spliterator<T> trySplit() {
      return null;
    }

    @Override
    public long estimateSize() {
      return Long.MAX_VALUE;
    }

    @Override
    public int characteristics() {
      return ORDERED | NONNULL;
    }
  }
}
