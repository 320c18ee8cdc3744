package io.github.movewright.web.probes;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IllegalFormatException;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.BiFunction;
import java.util.function.Supplier;

/**
 * Calls the JDK, and notes each result as a line of the form {@code name | input | result}. No call
 * depends on an earlier result, so two runs give the same lines but for the results.
 */
final class Probes {
  @FunctionalInterface
  interface Call<A> {
    Object with(A input) throws Exception;
  }

  final List<String> lines = new ArrayList<>();
  private long state;

  Probes(long seed) {
    state = seed;
  }

  void of(String name, Callable<Object> call) {
    note(name, "", call);
  }

  <A> void each(String name, List<A> inputs, Call<A> call) {
    for (A input : inputs) {
      note(name, show(input), () -> call.with(input));
    }
  }

  <A, B> void pairs(String name, List<A> firsts, List<B> seconds, BiFunction<A, B, Object> call) {
    for (A first : firsts) {
      for (B second : seconds) {
        note(name, show(first) + ", " + show(second), () -> call.apply(first, second));
      }
    }
  }

  void note(String name, String input, Callable<Object> call) {
    lines.add(name + " | " + input + " | " + attempt(call));
  }

  /** Returns a result as text, or the kind of its exception. */
  static String attempt(Callable<Object> call) {
    try {
      return show(call.call());
    } catch (Exception | AssertionError fault) {
      return "throws " + kindOf(fault);
    }
  }

  /** Runs a call that returns nothing, and then returns what it changed. */
  static <T> T after(Runnable action, T changed) {
    action.run();
    return changed;
  }

  static Object[] all(Object... results) {
    return results;
  }

  long bits() {
    state = state * 6364136223846793005L + 1442695040888963407L;
    return state ^ (state >>> 29);
  }

  int below(int bound) {
    return (int) (bits() >>> 33) % bound;
  }

  <T> T pick(List<T> choices) {
    return choices.get(below(choices.size()));
  }

  /** Returns some edge values, followed by so many drawn ones. */
  <T> List<T> drawn(List<T> edges, int count, Supplier<T> draw) {
    List<T> values = new ArrayList<>(edges);
    for (int i = 0; i < count; i++) {
      values.add(draw.get());
    }
    return values;
  }

  /** Joins up to so many drawn parts. */
  String text(List<String> parts, int most) {
    StringBuilder text = new StringBuilder();
    for (int left = below(most + 1); left > 0; left--) {
      text.append(pick(parts));
    }
    return text.toString();
  }

  private static String show(Object value) {
    if (value instanceof Double number) {
      return "double " + Long.toHexString(Double.doubleToLongBits(number));
    } else if (value instanceof Float number) {
      return "float " + Integer.toHexString(Float.floatToIntBits(number));
    } else if (value instanceof Object[] parts) {
      StringBuilder text = new StringBuilder("{");
      for (Object part : parts) {
        text.append(show(part)).append(';');
      }
      return text + "}";
    }
    StringBuilder text = new StringBuilder();
    for (char c : Arrays.deepToString(new Object[] {value}).toCharArray()) {
      text.append(c >= ' ' && c < 127 ? String.valueOf(c) : "<" + Integer.toHexString(c) + ">");
    }
    return text.substring(1, text.length() - 1);
  }

  /** The specification allows any subclass of the exception that it names. */
  private static String kindOf(Throwable fault) {
    if (fault instanceof IndexOutOfBoundsException) {
      return "IndexOutOfBoundsException";
    }
    return fault instanceof IllegalFormatException
        ? "IllegalFormatException"
        : fault.getClass().getName();
  }
}
