package io.github.movewright.web.internal.jdk;

import java.util.AbstractSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.NavigableSet;
import java.util.NoSuchElementException;
import java.util.SortedSet;
import org.jspecify.annotations.Nullable;

/**
 * A view of a part of a sorted set, in either direction. TeaVM's views cannot add or find a
 * neighbour, and some ignore whether their ends belong to them.
 */
@SuppressWarnings("JdkObsolete") // the JDK's methods return a SortedSet
final class SortedRange<E> extends AbstractSet<E> implements NavigableSet<E> {
  private record Bound<E>(E key, boolean isInclusive) {}

  private final NavigableSet<E> whole;
  private final @Nullable Bound<E> low;
  private final @Nullable Bound<E> high;
  private final boolean isReversed;

  SortedRange(NavigableSet<E> whole) {
    this(whole, null, null, false);
  }

  private SortedRange(
      NavigableSet<E> whole, @Nullable Bound<E> low, @Nullable Bound<E> high, boolean isReversed) {
    this.whole = whole;
    this.low = low;
    this.high = high;
    this.isReversed = isReversed;
  }

  @Override
  public Iterator<E> iterator() {
    return new Iterator<>() {
      private @Nullable E next = end(isReversed);
      private @Nullable E last;

      @Override
      public boolean hasNext() {
        return next != null;
      }

      @Override
      public E next() {
        last = present(next);
        next = higher(last);
        return last;
      }

      @Override
      public void remove() {
        if (last == null) {
          throw new IllegalStateException();
        }
        whole.remove(last);
        last = null;
      }
    };
  }

  @Override
  public Iterator<E> descendingIterator() {
    return descendingSet().iterator();
  }

  @Override
  public int size() {
    if (low == null && high == null) {
      return whole.size();
    }
    int size = 0;
    for (Iterator<E> each = iterator(); each.hasNext(); each.next()) {
      size++;
    }
    return size;
  }

  @Override
  public boolean isEmpty() {
    return end(false) == null;
  }

  @Override
  @SuppressWarnings("unchecked")
  public boolean contains(Object element) {
    return whole.contains(element) && covers((E) element, true);
  }

  @Override
  public boolean add(E element) {
    return whole.add(inside(element, true));
  }

  @Override
  public boolean remove(Object element) {
    return contains(element) && whole.remove(element);
  }

  @Override
  public @Nullable Comparator<? super E> comparator() {
    return isReversed ? Collections.reverseOrder(whole.comparator()) : whole.comparator();
  }

  @Override
  public E first() {
    return present(end(isReversed));
  }

  @Override
  public E last() {
    return present(end(!isReversed));
  }

  @Override
  public @Nullable E pollFirst() {
    E first = end(isReversed);
    return first != null && whole.remove(first) ? first : null;
  }

  @Override
  public @Nullable E pollLast() {
    return descendingSet().pollFirst();
  }

  @Override
  public @Nullable E lower(E key) {
    return near(key, false, isReversed);
  }

  @Override
  public @Nullable E floor(E key) {
    return near(key, true, isReversed);
  }

  @Override
  public @Nullable E ceiling(E key) {
    return near(key, true, !isReversed);
  }

  @Override
  public @Nullable E higher(E key) {
    return near(key, false, !isReversed);
  }

  @Override
  public SortedRange<E> descendingSet() {
    return new SortedRange<>(whole, low, high, !isReversed);
  }

  @Override
  public SortedRange<E> headSet(E to, boolean isInclusive) {
    return cut(to, isInclusive, !isReversed);
  }

  @Override
  public SortedSet<E> headSet(E to) {
    return headSet(to, false);
  }

  @Override
  public SortedRange<E> tailSet(E from, boolean isInclusive) {
    return cut(from, isInclusive, isReversed);
  }

  @Override
  public SortedSet<E> tailSet(E from) {
    return tailSet(from, true);
  }

  @Override
  public SortedRange<E> subSet(E from, boolean hasFrom, E to, boolean hasTo) {
    if (isReversed ? compare(from, to) < 0 : compare(from, to) > 0) {
      throw new IllegalArgumentException("fromKey > toKey");
    }
    Bound<E> start = new Bound<>(inside(from, hasFrom), hasFrom);
    Bound<E> end = new Bound<>(inside(to, hasTo), hasTo);
    return new SortedRange<>(whole, isReversed ? end : start, isReversed ? start : end, isReversed);
  }

  @Override
  public SortedSet<E> subSet(E from, E to) {
    return subSet(from, true, to, false);
  }

  /** Returns a key, which must be in the range or, if it is not itself meant, at an end of it. */
  E inside(E key, boolean isMeant) {
    if (!covers(key, isMeant)) {
      throw new IllegalArgumentException("key out of range");
    }
    return key;
  }

  private SortedRange<E> cut(E key, boolean isInclusive, boolean atTop) {
    Bound<E> bound = new Bound<>(inside(key, isInclusive), isInclusive);
    return new SortedRange<>(whole, atTop ? low : bound, atTop ? bound : high, isReversed);
  }

  private @Nullable E end(boolean top) {
    Bound<E> bound = top ? high : low;
    if (bound != null) {
      return step(bound.key(), bound.isInclusive(), !top);
    }
    return whole.isEmpty() ? null : step(top ? whole.last() : whole.first(), true, !top);
  }

  private @Nullable E near(E key, boolean isInclusive, boolean upwards) {
    return isPast(key, !upwards, true) ? end(!upwards) : step(key, isInclusive, upwards);
  }

  private @Nullable E step(E key, boolean isInclusive, boolean upwards) {
    E found;
    if (upwards) {
      found = isInclusive ? whole.ceiling(key) : whole.higher(key);
    } else {
      found = isInclusive ? whole.floor(key) : whole.lower(key);
    }
    return found != null && covers(found, true) ? found : null;
  }

  private boolean covers(E key, boolean isMeant) {
    return !isPast(key, false, isMeant) && !isPast(key, true, isMeant);
  }

  private boolean isPast(E key, boolean top, boolean isMeant) {
    Bound<E> bound = top ? high : low;
    if (bound == null) {
      return false;
    }
    int beyond = top ? compare(key, bound.key()) : compare(bound.key(), key);
    return beyond > 0 || (beyond == 0 && isMeant && !bound.isInclusive());
  }

  @SuppressWarnings("unchecked")
  private int compare(E one, E other) {
    Comparator<? super E> order = whole.comparator();
    return order == null
        ? ((Comparable<? super E>) one).compareTo(other)
        : order.compare(one, other);
  }

  private E present(@Nullable E element) {
    if (element == null) {
      throw new NoSuchElementException();
    }
    return element;
  }
}
