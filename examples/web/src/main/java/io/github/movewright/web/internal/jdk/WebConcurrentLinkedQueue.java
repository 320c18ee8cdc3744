package io.github.movewright.web.internal.jdk;

import static java.util.Objects.requireNonNull;

import java.util.AbstractQueue;
import java.util.Collection;
import java.util.Iterator;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Stands in for {@code ConcurrentLinkedQueue}, which may change while it is iterated over. */
public final class WebConcurrentLinkedQueue<E> extends AbstractQueue<E> {
  private final TreeMap<Long, E> byArrival = new TreeMap<>();
  private long arrivals;

  /** Makes an empty queue. */
  public WebConcurrentLinkedQueue() {}

  /** Makes a queue of some elements. */
  public WebConcurrentLinkedQueue(Collection<? extends E> elements) {
    addAll(elements);
  }

  @Override
  public boolean offer(E element) {
    byArrival.put(++arrivals, requireNonNull(element));
    return true;
  }

  @Override
  public @Nullable E poll() {
    return isEmpty() ? null : byArrival.remove(byArrival.firstKey());
  }

  @Override
  public @Nullable E peek() {
    return isEmpty() ? null : byArrival.get(byArrival.firstKey());
  }

  @Override
  public int size() {
    return byArrival.size();
  }

  @Override
  public Iterator<E> iterator() {
    return new Iterator<>() {
      private long last;

      @Override
      public boolean hasNext() {
        return byArrival.higherKey(last) != null;
      }

      @Override
      public E next() {
        Map.Entry<Long, E> next = byArrival.higherEntry(last);
        if (next == null) {
          throw new NoSuchElementException();
        }
        last = next.getKey();
        return next.getValue();
      }

      @Override
      public void remove() {
        byArrival.remove(last);
      }
    };
  }
}
