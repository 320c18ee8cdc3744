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
}
