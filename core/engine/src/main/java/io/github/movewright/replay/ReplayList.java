package io.github.movewright.replay;

import java.util.AbstractList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * An immutable list of time-stamped entries, ordered by time and then by arrival.
 *
 * <pre>{@code
 * ReplayList<String> keys = ReplayList.<String>empty().append(0, "up").append(4, "left");
 * keys.through(3).values(); // [up]
 * }</pre>
 *
 * <p>Appending takes amortised constant time, also to a list that was appended to before. Finding a
 * time or an index and taking a first part are logarithmic. Lists share memory with those they were
 * made from, so a short one can keep entries of a longer relative alive. Any thread may use them.
 *
 * @param <T> what an entry holds
 */
public final class ReplayList<T> implements Iterable<ReplayList.Entry<T>> {
  private static final ReplayList<Object> EMPTY = new ReplayList<>(null, new Chunk<>(0), 0);

  // The full chunks before the tail are a replay list too, by the time of their first entries.
  // Each level is appended to 32 times more rarely than the one below it.
  private final @Nullable ReplayList<Chunk<T>> earlier;
  private final Chunk<T> tail;
  private final int size;

  /**
   * A value with its stamp.
   *
   * @param time the stamp, in ticks
   * @param value what was stamped
   * @param <T> the type of the value
   */
  public record Entry<T>(long time, T value) {}

  private ReplayList(@Nullable ReplayList<Chunk<T>> earlier, Chunk<T> tail, int size) {
    this.earlier = earlier;
    this.tail = tail;
    this.size = size;
  }

  /** Returns the list with no entries. */
  @SuppressWarnings("unchecked") // it holds no T
  public static <T> ReplayList<T> empty() {
    return (ReplayList<T>) EMPTY;
  }

  /**
   * Returns this list with one more entry at its end.
   *
   * @throws IllegalArgumentException if the time is negative, or earlier than the last entry's
   */
  public ReplayList<T> append(long time, T value) {
    Objects.requireNonNull(value, "value");
    if (time < lastTime()) {
      throw new IllegalArgumentException(
          "the stamp must be at least " + lastTime() + ", but is " + time);
    }
    int slot = size & Chunk.MASK;
    return new ReplayList<>(
        slot == 0 && size > 0 ? earlier().append(tail.time(0), tail) : earlier,
        (slot == 0 ? new Chunk<T>(size) : tail).with(slot, time, value),
        Math.incrementExact(size));
  }

  /** Returns the number of entries. */
  public int size() {
    return size;
  }

  /** Returns whether there are no entries. */
  public boolean isEmpty() {
    return size == 0;
  }

  /** Returns the stamp of the last entry, or 0 if there is none. */
  public long lastTime() {
    return size == 0 ? 0 : tail.time((size - 1) & Chunk.MASK);
  }

  /** Returns the entry at an index, from 0. */
  public Entry<T> get(int index) {
    Chunk<T> chunk = chunkOf(Objects.checkIndex(index, size));
    return new Entry<>(chunk.time(index & Chunk.MASK), chunk.value(index & Chunk.MASK));
  }

  /** Returns how many entries are stamped at or before a time: the index of the next one. */
  public int countThrough(long time) {
    Chunk<T> chunk = chunkAt(time);
    return chunk == null ? 0 : chunk.offset + slotAt(time, chunk) + 1;
  }

  /** Returns the entries stamped at or before a time. */
  public ReplayList<T> through(long time) {
    return first(countThrough(time));
  }

  /** Returns the first entries, from none to all. */
  public ReplayList<T> first(int count) {
    Objects.checkFromToIndex(0, count, size);
    if (count == size) {
      return this;
    }
    if (count == 0) {
      return empty();
    }
    Chunk<T> last = chunkOf(count - 1);
    return new ReplayList<>(earlier().first(last.offset >>> Chunk.BITS), last, count);
  }

  /** Returns the values without their stamps, as an immutable list that copies nothing. */
  public List<T> values() {
    return new Indexed<>(size, index -> get(index).value());
  }

  @Override
  public Iterator<Entry<T>> iterator() {
    return entries().iterator();
  }

  @Override
  @SuppressWarnings("exports")
  public boolean equals(@Nullable Object other) {
    return other instanceof ReplayList<?> that
        && size == that.size
        && entries().equals(that.entries());
  }

  @Override
  public int hashCode() {
    return entries().hashCode();
  }

  @Override
  public String toString() {
    return new Indexed<>(size, index -> get(index).time() + ": " + get(index).value()).toString();
  }

  private List<Entry<T>> entries() {
    return new Indexed<>(size, this::get);
  }

  private ReplayList<Chunk<T>> earlier() {
    return earlier == null ? empty() : earlier;
  }

  private Chunk<T> chunkOf(int index) {
    int number = index >>> Chunk.BITS;
    return index >= tail.offset ? tail : earlier().chunkOf(number).value(number & Chunk.MASK);
  }

  /** Returns the chunk of the last entry that is not after a time, if there is such an entry. */
  private @Nullable Chunk<T> chunkAt(long time) {
    if (size > 0 && tail.time(0) <= time) {
      return tail;
    }
    if (earlier == null) {
      return null;
    }
    Chunk<Chunk<T>> above = earlier.chunkAt(time);
    return above == null ? null : above.value(earlier.slotAt(time, above));
  }

  private int slotAt(long time, Chunk<T> chunk) {
    return chunk.lastThrough(time, Math.min(Chunk.CAPACITY, size - chunk.offset));
  }

  private static final class Indexed<E> extends AbstractList<E> implements RandomAccess {
    private final int size;
    private final IntFunction<E> element;

    Indexed(int size, IntFunction<E> element) {
      this.size = size;
      this.element = element;
    }

    @Override
    public E get(int index) {
      return element.apply(index);
    }

    @Override
    public int size() {
      return size;
    }
  }
}
