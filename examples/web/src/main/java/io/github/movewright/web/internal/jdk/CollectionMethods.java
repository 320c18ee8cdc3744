package io.github.movewright.web.internal.jdk;

import java.util.AbstractCollection;
import java.util.AbstractSequentialList;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedList;
import java.util.List;
import java.util.ListIterator;
import java.util.Objects;
import java.util.SortedSet;
import java.util.stream.IntStream;

/** Methods of lists, sets and queues. */
@SuppressWarnings({"JdkObsolete", "NonApiType"})
public final class CollectionMethods {
  private CollectionMethods() {}

  /** TeaVM lacks it. */
  @Supplies(Collections.class)
  public static <E> SortedSet<E> unmodifiableSortedSet(SortedSet<E> set) {
    return new UnmodifiableSortedSet<>(set);
  }

  /** TeaVM's divides by zero for an empty list. */
  @Supplies(Collections.class)
  public static void rotate(List<?> list, int distance) {
    if (!list.isEmpty()) {
      Collections.rotate(list, distance);
    }
  }

  /** TeaVM's fills all the rest of the array with null. */
  @Supplies(AbstractCollection.class)
  public static Object[] toArray(AbstractCollection<?> elements, Object[] array) {
    int size = elements.size();
    Object[] filled = array.length < size ? Arrays.copyOf(array, size) : array;
    int at = 0;
    for (Object element : elements) {
      filled[at++] = element;
    }
    if (size < filled.length) {
      filled[size] = null;
    }
    return filled;
  }

  /** TeaVM's cannot add a collection to itself. */
  @Supplies(AbstractCollection.class)
  public static <E> boolean addAll(AbstractCollection<E> target, Collection<? extends E> elements) {
    return target.addAll(apart(target, elements));
  }

  /** TeaVM's cannot add a list to itself. */
  @Supplies(ArrayList.class)
  public static <E> boolean addAll(ArrayList<E> list, int at, Collection<? extends E> elements) {
    return list.addAll(at, apart(list, elements));
  }

  /** TeaVM's skips elements after a removal. */
  @Supplies(ArrayDeque.class)
  public static <E> Iterator<E> iterator(ArrayDeque<E> deque) {
    return new RenewedIterator<>(
        at -> {
          Iterator<E> each = deque.iterator();
          for (int passed = 0; passed < at; passed++) {
            each.next();
          }
          return each;
        },
        0);
  }

  /** TeaVM's loses its place after a change. */
  @Supplies(LinkedList.class)
  public static <E> ListIterator<E> listIterator(LinkedList<E> list, int at) {
    return new RenewedIterator<>(
        place -> list.listIterator(place), Objects.checkIndex(at, list.size() + 1));
  }

  /** TeaVM's loses its place after a change. */
  @Supplies(LinkedList.class)
  public static <E> ListIterator<E> listIterator(LinkedList<E> list) {
    return listIterator(list, 0);
  }

  /** TeaVM's throws another exception at the end. */
  @Supplies(AbstractSequentialList.class)
  public static <E> E get(AbstractSequentialList<E> list, int at) {
    return list.get(Objects.checkIndex(at, list.size()));
  }

  /** TeaVM's throws another exception at the end. */
  @Supplies(AbstractSequentialList.class)
  public static <E> E set(AbstractSequentialList<E> list, int at, E element) {
    return list.set(Objects.checkIndex(at, list.size()), element);
  }

  /** TeaVM's throws another exception at the end. */
  @Supplies(AbstractSequentialList.class)
  public static <E> E remove(AbstractSequentialList<E> list, int at) {
    return list.remove(Objects.checkIndex(at, list.size()));
  }

  /** TeaVM's throws at a null. */
  @Supplies(Collections.class)
  public static int indexOfSubList(List<?> list, List<?> part) {
    return placesOf(part, list).findFirst().orElse(-1);
  }

  /** TeaVM's throws at a null. */
  @Supplies(Collections.class)
  public static int lastIndexOfSubList(List<?> list, List<?> part) {
    return placesOf(part, list).max().orElse(-1);
  }

  /** TeaVM's spreads bit 31 of each word over the bits above it. */
  @Supplies(BitSet.class)
  public static long[] toLongArray(BitSet bits) {
    long[] words = new long[(bits.length() + 63) / 64];
    for (int bit = bits.nextSetBit(0); bit >= 0; bit = bits.nextSetBit(bit + 1)) {
      words[bit / 64] |= 1L << bit;
    }
    return words;
  }

  /** TeaVM's is not the one that the specification gives. */
  @Supplies(BitSet.class)
  public static int hashCode(BitSet bits) {
    long[] words = toLongArray(bits);
    long hash = 1234;
    for (int i = 0; i < words.length; i++) {
      hash ^= words[i] * (i + 1);
    }
    return Long.hashCode(hash);
  }

  @SuppressWarnings("ReferenceEquality")
  private static <E> Collection<? extends E> apart(
      Object target, Collection<? extends E> elements) {
    return target == elements ? new ArrayList<>(elements) : elements;
  }

  private static IntStream placesOf(List<?> part, List<?> list) {
    return IntStream.rangeClosed(0, list.size() - part.size())
        .filter(at -> list.subList(at, at + part.size()).equals(part));
  }
}
