package io.github.movewright.web.internal.jdk;

import static java.util.Objects.requireNonNull;

import java.util.AbstractQueue;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.SortedSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Stands in for {@code PriorityQueue}. TeaVM's loses its order when an element is removed. */
public class WebPriorityQueue<E> extends AbstractQueue<E> {
  private final List<E> heap = new ArrayList<>();
  private final @Nullable Comparator<? super E> order;

  /** Makes an empty queue in natural order. */
  public WebPriorityQueue() {
    order = null;
  }

  /** Makes an empty queue in natural order. */
  public WebPriorityQueue(int capacity) {
    this(capacity, null);
  }

  /** Makes an empty queue. */
  public WebPriorityQueue(@Nullable Comparator<? super E> order) {
    this.order = order;
  }

  /** Makes an empty queue. */
  public WebPriorityQueue(int capacity, @Nullable Comparator<? super E> order) {
    if (capacity < 1) {
      throw new IllegalArgumentException("capacity " + capacity);
    }
    this.order = order;
  }

  /** Copies a queue. */
  public WebPriorityQueue(WebPriorityQueue<? extends E> elements) {
    this((Collection<? extends E>) elements);
  }

  /** Copies a sorted set. */
  public WebPriorityQueue(SortedSet<? extends E> elements) {
    this((Collection<? extends E>) elements);
  }

  /** Copies some elements, with their order if they have one. */
  @SuppressWarnings("unchecked")
  public WebPriorityQueue(Collection<? extends E> elements) {
    if (elements instanceof SortedSet<?> sorted) {
      order = (Comparator<? super E>) sorted.comparator();
    } else if (elements instanceof WebPriorityQueue<?> queue) {
      order = (Comparator<? super E>) queue.order;
    } else {
      order = null;
    }
    elements.forEach(element -> heap.add(requireNonNull(element)));
    for (int at = heap.size() / 2 - 1; at >= 0; at--) {
      sink(at);
    }
  }

  /** Returns the order, or null if it is the natural one. */
  public @Nullable Comparator<? super E> comparator() {
    return order;
  }

  @Override
  public boolean offer(E element) {
    heap.add(requireNonNull(element));
    rise(heap.size() - 1);
    return true;
  }

  @Override
  public @Nullable E peek() {
    return heap.isEmpty() ? null : heap.get(0);
  }

  @Override
  public @Nullable E poll() {
    E first = peek();
    removeAt(heap.isEmpty() ? -1 : 0);
    return first;
  }

  @Override
  public boolean remove(Object element) {
    return removeAt(heap.indexOf(element));
  }

  @Override
  public void clear() {
    heap.clear();
  }

  @Override
  public int size() {
    return heap.size();
  }

  /** Walks a copy, since a removal moves elements past the iterator. */
  @Override
  public Iterator<E> iterator() {
    Iterator<E> copy = new ArrayList<>(heap).iterator();
    return new Iterator<>() {
      private @Nullable E last;

      @Override
      public boolean hasNext() {
        return copy.hasNext();
      }

      @Override
      public E next() {
        last = copy.next();
        return last;
      }

      @Override
      @SuppressWarnings("ReferenceEquality")
      public void remove() {
        copy.remove();
        removeAt(
            IntStream.range(0, size()).filter(at -> heap.get(at) == last).findFirst().orElse(-1));
      }
    };
  }

  private boolean removeAt(int at) {
    if (at < 0) {
      return false;
    }
    E last = heap.remove(heap.size() - 1);
    if (at < heap.size()) {
      heap.set(at, last);
      sink(at);
      rise(at);
    }
    return true;
  }

  private void rise(int from) {
    for (int at = from; at > 0 && precedes(at, (at - 1) / 2); at = (at - 1) / 2) {
      Collections.swap(heap, at, (at - 1) / 2);
    }
  }

  private void sink(int from) {
    int at = from;
    for (int child = 2 * at + 1; child < heap.size(); child = 2 * at + 1) {
      int least = child + 1 < heap.size() && precedes(child + 1, child) ? child + 1 : child;
      if (!precedes(least, at)) {
        return;
      }
      Collections.swap(heap, at, least);
      at = least;
    }
  }

  @SuppressWarnings("unchecked")
  private boolean precedes(int one, int other) {
    E a = heap.get(one);
    E b = heap.get(other);
    return (order == null ? ((Comparable<? super E>) a).compareTo(b) : order.compare(a, b)) < 0;
  }
}
