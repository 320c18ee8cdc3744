package io.github.movewright.web.internal.jdk;

import java.util.Arrays;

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

  /** TeaVM's lets an empty range lie outside the array, and writes before it fails. */
  @Supplies(Arrays.class)
  public static void fill(int[] array, int from, int to, int value) {
    checkRange(array.length, from, to);
    Arrays.fill(array, from, to, value);
  }

  /** TeaVM's lets an empty range lie outside the array, and writes before it fails. */
  @Supplies(Arrays.class)
  public static void fill(long[] array, int from, int to, long value) {
    checkRange(array.length, from, to);
    Arrays.fill(array, from, to, value);
  }

  /** TeaVM's lets an empty range lie outside the array, and writes before it fails. */
  @Supplies(Arrays.class)
  public static void fill(short[] array, int from, int to, short value) {
    checkRange(array.length, from, to);
    Arrays.fill(array, from, to, value);
  }

  /** TeaVM's lets an empty range lie outside the array, and writes before it fails. */
  @Supplies(Arrays.class)
  public static void fill(char[] array, int from, int to, char value) {
    checkRange(array.length, from, to);
    Arrays.fill(array, from, to, value);
  }

  /** TeaVM's lets an empty range lie outside the array, and writes before it fails. */
  @Supplies(Arrays.class)
  public static void fill(byte[] array, int from, int to, byte value) {
    checkRange(array.length, from, to);
    Arrays.fill(array, from, to, value);
  }

  /** TeaVM's lets an empty range lie outside the array, and writes before it fails. */
  @Supplies(Arrays.class)
  public static void fill(boolean[] array, int from, int to, boolean value) {
    checkRange(array.length, from, to);
    Arrays.fill(array, from, to, value);
  }

  /** TeaVM's lets an empty range lie outside the array, and writes before it fails. */
  @Supplies(Arrays.class)
  public static void fill(float[] array, int from, int to, float value) {
    checkRange(array.length, from, to);
    Arrays.fill(array, from, to, value);
  }

  /** TeaVM's lets an empty range lie outside the array, and writes before it fails. */
  @Supplies(Arrays.class)
  public static void fill(double[] array, int from, int to, double value) {
    checkRange(array.length, from, to);
    Arrays.fill(array, from, to, value);
  }

  /** TeaVM's lets an empty range lie outside the array, and writes before it fails. */
  @Supplies(Arrays.class)
  public static void fill(Object[] array, int from, int to, Object value) {
    checkRange(array.length, from, to);
    Arrays.fill(array, from, to, value);
  }

  private static void checkRange(int length, int from, int to) {
    if (from <= to && (from < 0 || to > length)) {
      throw new ArrayIndexOutOfBoundsException(from < 0 ? from : to);
    }
  }
}
