package io.github.movewright.place;

import java.util.Spliterator;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Every placement, each searched for only when it is asked for. */
final class Enumeration implements Spliterator<Layout> {
  static final int TRAITS = ORDERED | NONNULL | IMMUTABLE;

  private final @Nullable Walk walk;

  Enumeration(Domains domains) {
    if (domains.obstacle().isPresent()) {
      walk = null;
    } else {
      Options options = new Options(domains);
      walk = Walk.listing(options, new Sweep(options, null), new Memo(options));
    }
  }

  @Override
  public boolean tryAdvance(Consumer<? super Layout> action) {
    if (walk == null || !walk.advance(Long.MAX_VALUE) || walk.isOver()) {
      return false;
    }
    action.accept(walk.layout());
    return true;
  }

  // Splitting would search ahead for placements that nobody has asked for.
  @Override
  public @Nullable Spliterator<Layout> trySplit() {
    return null;
  }

  @Override
  public long estimateSize() {
    return Long.MAX_VALUE;
  }

  @Override
  public int characteristics() {
    return TRAITS;
  }
}
