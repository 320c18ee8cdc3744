package io.github.movewright.web.internal.jdk;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;

/**
 * Java's rules for operators. TeaVM emits WebAssembly's bare instructions, which stop the page at a
 * zero divisor, at {@code MIN_VALUE / -1} and at a negative length, and let an array hold anything.
 */
public final class Operators {
  private Operators() {}

  /** Returns {@code a / b}. */
  public static int quotient(int a, int b) {
    if (b == 0) {
      throw byZero();
    }
    return b == -1 ? -a : a / b;
  }

  /** Returns {@code a / b}. */
  public static long quotient(long a, long b) {
    if (b == 0) {
      throw byZero();
    }
    return b == -1 ? -a : a / b;
  }

  /** Returns {@code a % b}. */
  public static int remainder(int a, int b) {
    if (b == 0) {
      throw byZero();
    }
    return a % b;
  }

  /** Returns {@code a % b}. */
  public static long remainder(long a, long b) {
    if (b == 0) {
      throw byZero();
    }
    return a % b;
  }

  /** Returns {@code a % b}, which TeaVM works out from a rounded quotient. */
  public static float remainder(float a, float b) {
    return (float) remainder((double) a, (double) b);
  }

  /** Returns {@code a % b}, which JavaScript defines as Java does. */
  @JSBody(
      params = {"a", "b"},
      script = "return a % b;")
  public static native double remainder(double a, double b);

  /** Refuses a negative length for a new array. */
  public static void checkLength(int length) {
    if (length < 0) {
      throw new NegativeArraySizeException(Integer.toString(length));
    }
  }

  /** Refuses a value of the wrong class. A bad index is left to the store, which comes next. */
  public static void checkStore(Object[] array, int index, @Nullable Object value) {
    if (value != null
        && index >= 0
        && index < array.length
        && !array.getClass().getComponentType().isInstance(value)) {
      throw new ArrayStoreException(value.getClass().getName());
    }
  }

  /** Refuses an array that a {@code toArray} has filled with values of the wrong class. */
  public static void checkStored(Object[] array) {
    for (int i = 0; i < array.length; i++) {
      checkStore(array, i, array[i]);
    }
  }

  /** Does as {@code System.arraycopy}, where TeaVM's judges by the arrays' classes alone. */
  public static void arraycopy(Object source, int from, Object target, int to, int length) {
    if (source instanceof Object[] values
        && target instanceof Object[] places
        && source.getClass() != target.getClass()) {
      if ((from | to | length) < 0 || length > Math.min(values.length - from, places.length - to)) {
        throw new ArrayIndexOutOfBoundsException("arraycopy: the range lies outside an array");
      }
      for (int i = 0; i < length; i++) {
        checkStore(places, to + i, values[from + i]);
        places[to + i] = values[from + i];
      }
    } else {
      System.arraycopy(source, from, target, to, length);
    }
  }

  /** Refuses a range that TeaVM's {@code Arrays} would let pass, or half change before it fails. */
  public static void checkRange(int length, int from, int to) {
    if (from > to) {
      throw new IllegalArgumentException("fromIndex(" + from + ") > toIndex(" + to + ")");
    } else if (from < 0 || to > length) {
      throw new ArrayIndexOutOfBoundsException(from < 0 ? from : to);
    }
  }

  /** For {@code Set.of} and {@code Map.of}, whose index TeaVM takes from {@code abs(MIN_VALUE)}. */
  public static int absOfHash(int hash) {
    return Math.abs(hash) & Integer.MAX_VALUE;
  }

  /** Returns {@code -a}, which TeaVM takes for {@code 0 - a}, so that zero keeps its sign. */
  public static double negative(double a) {
    return a * -1;
  }

  /** Returns {@code -a}. */
  public static float negative(float a) {
    return a * -1;
  }

  /** Refuses zero for an unsigned division. */
  public static void checkDivisor(int divisor) {
    checkDivisor((long) divisor);
  }

  /** Refuses zero for an unsigned division. */
  public static void checkDivisor(long divisor) {
    if (divisor == 0) {
      throw byZero();
    }
  }

  /**
   * Returns the text of a {@code BigInteger} without its plus, which TeaVM counts as a digit.
   * Refuses a sign that stands alone or among the digits, which TeaVM lets pass.
   */
  public static String numeral(String text) {
    if (Math.max(text.lastIndexOf('-'), text.lastIndexOf('+')) > 0
        || text.equals("-")
        || text.equals("+")) {
      throw new NumberFormatException("For input string: \"" + text + "\"");
    }
    return text.startsWith("+") ? text.substring(1) : text;
  }

  private static ArithmeticException byZero() {
    return new ArithmeticException("/ by zero");
  }
}
