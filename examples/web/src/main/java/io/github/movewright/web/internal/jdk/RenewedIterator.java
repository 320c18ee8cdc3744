package io.github.movewright.web.internal.jdk;

import java.util.Iterator;
import java.util.ListIterator;
import java.util.function.IntFunction;

/**
 * An iterator over an {@code ArrayDeque} or a {@code LinkedList}. TeaVM's own lose their place when
 * they add or remove, so this keeps count, and takes a new one where it must.
 */
final class RenewedIterator<E> implements ListIterator<E> {
  private final IntFunction<Iterator<E>> from;
  private Iterator<E> current;
  private int next;
  private boolean wentBack;
  private boolean isStale;

  /** Takes the way to one of TeaVM's iterators at a place. */
  RenewedIterator(IntFunction<Iterator<E>> from, int next) {
    this.from = from;
    this.next = next;
    current = from.apply(next);
  }

  @Override
  public boolean hasNext() {
    return forwards().hasNext();
  }

  @Override
  public E next() {
    E element = forwards().next();
    next++;
    wentBack = false;
    return element;
  }

  @Override
  public boolean hasPrevious() {
    return next > 0;
  }

  @Override
  public E previous() {
    E element = renewed().previous();
    next--;
    wentBack = true;
    return element;
  }

  @Override
  public int nextIndex() {
    return next;
  }

  @Override
  public int previousIndex() {
    return next - 1;
  }

  @Override
  public void remove() {
    current.remove();
    next -= wentBack ? 0 : 1;
    isStale = true;
  }

  @Override
  public void set(E element) {
    ListIterator<E> each = (ListIterator<E>) current;
    each.set(element);
    // It has forgotten the element, and meets it again by a step there and back.
    if (wentBack) {
      each.next();
      each.previous();
    } else {
      each.previous();
      each.next();
    }
  }

  @Override
  public void add(E element) {
    renewed().add(element);
    next++;
    isStale = true;
  }

  /** A list's iterator still goes forwards rightly, so removing many elements stays linear. */
  private Iterator<E> forwards() {
    if (wentBack || !(current instanceof ListIterator)) {
      renew();
    }
    return current;
  }

  private ListIterator<E> renewed() {
    renew();
    return (ListIterator<E>) current;
  }

  private void renew() {
    if (isStale) {
      current = from.apply(next);
      isStale = false;
    }
  }
}
