package io.github.movewright.web.internal.jdk;

import java.util.AbstractCollection;
import java.util.ArrayList;
import java.util.Collection;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.List;
import java.util.ListIterator;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.RandomAccess;

/**
 * Stands in for {@code AbstractList}, on which all of TeaVM's lists rest. Its iterators keep the
 * size that the list had at their start, and check no bounds.
 */
public abstract class WebAbstractList<E> extends AbstractCollection<E> implements List<E> {
  /** Counts the changes of size. */
  protected transient int modCount;

  /** For subclasses. */
  protected WebAbstractList() {}

  @Override
  public boolean add(E element) {
    add(size(), element);
    return true;
  }

  @Override
  public void add(int at, E element) {
    throw new UnsupportedOperationException();
  }

  @Override
  public E set(int at, E element) {
    throw new UnsupportedOperationException();
  }

  @Override
  public E remove(int at) {
    throw new UnsupportedOperationException();
  }

  @Override
  public boolean addAll(int at, Collection<? extends E> elements) {
    int place = Objects.checkIndex(at, size() + 1);
    for (E element : new ArrayList<>(elements)) {
      add(place++, element);
    }
    return place > at;
  }

  @Override
  public int indexOf(Object element) {
    int at = 0;
    for (E each : this) {
      if (Objects.equals(element, each)) {
        return at;
      }
      at++;
    }
    return -1;
  }

  @Override
  public int lastIndexOf(Object element) {
    for (ListIterator<E> each = listIterator(size()); each.hasPrevious(); ) {
      if (Objects.equals(element, each.previous())) {
        return each.nextIndex();
      }
    }
    return -1;
  }

  @Override
  public void clear() {
    removeRange(0, size());
  }

  @Override
  public Iterator<E> iterator() {
    return new IndexIterator(0);
  }

  @Override
  public ListIterator<E> listIterator() {
    return listIterator(0);
  }

  @Override
  public ListIterator<E> listIterator(int at) {
    return new IndexIterator(Objects.checkIndex(at, size() + 1));
  }

  @Override
  public List<E> subList(int from, int to) {
    if (from > to) {
      throw new IllegalArgumentException("fromIndex(" + from + ") > toIndex(" + to + ")");
    }
    Objects.checkFromToIndex(from, to, size());
    return new SubList<>(this, from, to - from);
  }

  @Override
  public boolean equals(Object other) {
    if (!(other instanceof List<?> list) || list.size() != size()) {
      return false;
    }
    Iterator<?> theirs = list.iterator();
    for (E element : this) {
      if (!Objects.equals(element, theirs.next())) {
        return false;
      }
    }
    return true;
  }

  @Override
  public int hashCode() {
    int hash = 1;
    for (E element : this) {
      hash = 31 * hash + Objects.hashCode(element);
    }
    return hash;
  }

  /** Removes a part. */
  protected void removeRange(int from, int to) {
    for (int at = to - 1; at >= from; at--) {
      remove(at);
    }
  }

  private void requireUnchanged(int seen) {
    if (seen != modCount) {
      throw new ConcurrentModificationException();
    }
  }

  private final class IndexIterator implements ListIterator<E> {
    private int next;
    private int last = -1;
    private int seen = modCount;

    IndexIterator(int next) {
      this.next = next;
    }

    @Override
    public boolean hasNext() {
      return next != size();
    }

    @Override
    public boolean hasPrevious() {
      return next > 0;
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
    public E next() {
      require(next < size());
      last = next++;
      return get(last);
    }

    @Override
    public E previous() {
      require(next > 0);
      last = --next;
      return get(last);
    }

    @Override
    public void set(E element) {
      WebAbstractList.this.set(current(), element);
    }

    @Override
    public void remove() {
      WebAbstractList.this.remove(current());
      moveTo(last);
    }

    @Override
    public void add(E element) {
      requireUnchanged(seen);
      WebAbstractList.this.add(next, element);
      moveTo(next + 1);
    }

    private void require(boolean hasElement) {
      requireUnchanged(seen);
      if (!hasElement) {
        throw new NoSuchElementException();
      }
    }

    private int current() {
      if (last < 0) {
        throw new IllegalStateException();
      }
      requireUnchanged(seen);
      return last;
    }

    private void moveTo(int at) {
      next = at;
      last = -1;
      seen = modCount;
    }
  }

  private static final class SubList<E> extends WebAbstractList<E> implements RandomAccess {
    private final WebAbstractList<E> whole;
    private final int offset;
    private int size;

    SubList(WebAbstractList<E> whole, int offset, int size) {
      this.whole = whole;
      this.offset = offset;
      resize(size);
    }

    @Override
    public int size() {
      whole.requireUnchanged(modCount);
      return size;
    }

    @Override
    public E get(int at) {
      return whole.get(offset + Objects.checkIndex(at, size()));
    }

    @Override
    public E set(int at, E element) {
      return whole.set(offset + Objects.checkIndex(at, size()), element);
    }

    @Override
    public void add(int at, E element) {
      whole.add(offset + Objects.checkIndex(at, size() + 1), element);
      resize(size + 1);
    }

    @Override
    public E remove(int at) {
      E removed = whole.remove(offset + Objects.checkIndex(at, size()));
      resize(size - 1);
      return removed;
    }

    @Override
    protected void removeRange(int from, int to) {
      whole.removeRange(offset + from, offset + to);
      resize(size - (to - from));
    }

    private void resize(int newSize) {
      size = newSize;
      modCount = whole.modCount;
    }
  }
}
