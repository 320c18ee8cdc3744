package io.github.movewright.web.internal.jdk;

import java.util.Arrays;
import java.util.Comparator;

/** Methods of {@code Arrays}. */
public final class ArrayMethods {
  private ArrayMethods() {}

  /** TeaVM lacks it. */
  @Supplies(Arrays.class)
  public static int compare(int[] a, int[] b) {
    int at = Arrays.mismatch(a, b);
    return at < 0 || at == Math.min(a.length, b.length)
        ? a.length - b.length
        : Integer.compare(a[at], b[at]);
  }

  /** TeaVM lacks it. */
  @Supplies(Arrays.class)
  public static int compare(long[] a, long[] b) {
    int at = Arrays.mismatch(a, b);
    return at < 0 || at == Math.min(a.length, b.length)
        ? a.length - b.length
        : Long.compare(a[at], b[at]);
  }

  /** TeaVM lacks it. */
  @Supplies(Arrays.class)
  public static int compare(byte[] a, byte[] b) {
    int at = Arrays.mismatch(a, b);
    return at < 0 || at == Math.min(a.length, b.length)
        ? a.length - b.length
        : Byte.compare(a[at], b[at]);
  }

  /** TeaVM lacks it. */
  @Supplies(Arrays.class)
  public static int compare(char[] a, char[] b) {
    int at = Arrays.mismatch(a, b);
    return at < 0 || at == Math.min(a.length, b.length)
        ? a.length - b.length
        : Character.compare(a[at], b[at]);
  }

  /** TeaVM lacks it. */
  @Supplies(Arrays.class)
  public static <T extends Comparable<? super T>> int compare(T[] a, T[] b) {
    Comparator<T> order = Comparator.nullsFirst(Comparator.<T>naturalOrder());
    for (int at = 0; at < Math.min(a.length, b.length); at++) {
      int sign = order.compare(a[at], b[at]);
      if (sign != 0) {
        return sign;
      }
    }
    return a.length - b.length;
  }

  /** TeaVM's throws a {@code ClassCastException} at a value of the wrong class. */
  @Supplies(Arrays.class)
  public static <T> T[] copyOf(Object[] values, int length, Class<? extends T[]> type) {
    T[] copy = Arrays.copyOf(new Object[0], length, type);
    Operators.arraycopy(values, 0, copy, 0, Math.min(length, values.length));
    return copy;
  }
}
