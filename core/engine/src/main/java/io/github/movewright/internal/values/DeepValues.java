package io.github.movewright.internal.values;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Sees into values whose {@code equals}, {@code hashCode} and {@code toString} cannot be trusted,
 * such as a record with an array in it. It opens records, arrays and collections, but no other
 * class, whose fields may be caches that change in all innocence.
 */
public final class DeepValues {
  private static final int DEEPEST = 12;
  private static final Pattern ADDRESS = Pattern.compile("(?<=[\\w;])@[0-9a-f]{4,8}\\b");

  private DeepValues() {}

  /**
   * Returns a number that changes when anything in the value does. A record with an equals of its
   * own is judged by its hash, since what that leaves out may be a cache.
   */
  public static int fingerprint(Object value) {
    return fingerprint(value, DEEPEST, false);
  }

  /** Returns a {@link #fingerprint} that opens every record, whatever its equals. */
  public static int strictFingerprint(Object value) {
    return fingerprint(value, DEEPEST, true);
  }

  /**
   * Returns a hash that is the same in every run, which {@code hashCode} is not for an enum. What
   * cannot be opened is judged by its text. The order of a set has no part in it.
   */
  public static long lastingHash(Object value) {
    return lastingHash(value, DEEPEST);
  }

  private static long lastingHash(@Nullable Object value, int depth) {
    if (value instanceof Enum<?> constant) {
      return constant.name().hashCode();
    }
    if (value == null || value instanceof String || isPrimitiveArray(value)) {
      return text(value).hashCode();
    }
    Collection<?> parts = depth == 0 ? List.of() : partsOf(value);
    boolean isInOrder =
        value instanceof List || value instanceof Record || value instanceof Object[];
    long hash = parts.isEmpty() ? hashOfText(value) : 0;
    for (Object part : parts) {
      hash =
          (isInOrder ? 31 * hash : hash) + SpreadHash.scrambled(lastingHash(part, depth - 1) + 1);
    }
    return hash;
  }

  // The text may list a set, so the pieces between commas and brackets count in any order.
  private static long hashOfText(Object value) {
    try {
      long hash = 0;
      for (String piece : String.valueOf(value).split("[,\\[\\]{}]", 0)) {
        boolean hasAddress = ADDRESS.matcher(piece).find();
        hash += hasAddress ? 0 : SpreadHash.scrambled(piece.strip().hashCode());
      }
      return hash;
    } catch (RuntimeException cannotBePrinted) {
      // A toString may not expect the blanks in a player's view.
      return 0;
    }
  }

  /** Returns the value's own text, but with arrays spelled out and without object addresses. */
  public static String text(@Nullable Object value) {
    return text(value, DEEPEST);
  }

  /** Returns, in order, the parts of a value that cannot be opened any further. */
  public static List<@Nullable Object> leaves(Object value) {
    List<@Nullable Object> leaves = new ArrayList<>();
    addLeaves(value, DEEPEST, leaves);
    return leaves;
  }

  /** Of two values that are alike but not equal, returns the innermost part that is to blame. */
  public static Object unequalPart(Object one, Object other) {
    if (!one.getClass().isArray() && !(one instanceof Record && !Records.comparesByParts(one))) {
      List<?> parts = new ArrayList<>(partsOf(one));
      List<?> others = new ArrayList<>(partsOf(other));
      for (int index = 0; index < Math.min(parts.size(), others.size()); index++) {
        Object part = parts.get(index);
        if (part != null && others.get(index) != null && !part.equals(others.get(index))) {
          return unequalPart(part, others.get(index));
        }
      }
    }
    return one;
  }

  /** Returns whether a value holds a set or a map, or something closed that may hold one. */
  public static boolean mayHoldASet(Object value) {
    return mayHoldASet(value, DEEPEST);
  }

  private static boolean mayHoldASet(@Nullable Object value, int depth) {
    if (value instanceof Set || value instanceof Map || depth == 0) {
      return true;
    }
    if (value == null
        || value instanceof String
        || value instanceof Number
        || value instanceof Character
        || value instanceof Boolean
        || value instanceof Enum
        || isPrimitiveArray(value)) {
      return false;
    }
    Collection<?> parts = partsOf(value);
    return (parts.isEmpty() && !(value instanceof Collection || value instanceof Optional))
        || parts.stream().anyMatch(part -> mayHoldASet(part, depth - 1));
  }

  private static void addLeaves(@Nullable Object value, int depth, List<@Nullable Object> leaves) {
    Collection<?> parts = value == null || depth == 0 ? List.of() : partsOf(value);
    if (parts.isEmpty()) {
      leaves.add(isPrimitiveArray(value) ? text(value) : value);
    }
    parts.forEach(part -> addLeaves(part, depth - 1, leaves));
  }

  private static int fingerprint(@Nullable Object value, int depth, boolean strict) {
    if (value == null
        || value instanceof Integer
        || value instanceof Enum
        || value instanceof Boolean
        || value instanceof String) {
      return Objects.hashCode(value);
    }
    if (isPrimitiveArray(value)) {
      return Arrays.deepHashCode(new Object[] {value});
    }
    if (!strict && value instanceof Record && !Records.comparesByParts(value)) {
      return value.hashCode();
    }
    Collection<?> parts = depth == 0 ? List.of() : partsOf(value);
    if (parts.isEmpty()) {
      // An accessor may hand out a new copy every time, so an address means nothing.
      return hasOnlyAnAddress(value) ? text(value, 0).hashCode() : value.hashCode();
    }
    int fingerprint = 1;
    for (Object part : parts) {
      fingerprint =
          (int)
              SpreadHash.scrambled(
                  ((long) fingerprint << 32) + fingerprint(part, depth - 1, strict));
    }
    return fingerprint;
  }

  private static String text(@Nullable Object value, int depth) {
    if (isPrimitiveArray(value)) {
      String nested = Arrays.deepToString(new Object[] {value});
      return nested.substring(1, nested.length() - 1);
    }
    String own = String.valueOf(value);
    if (value == null
        || value instanceof String
        || own.indexOf('@') < 0
        || !ADDRESS.matcher(own).find()) {
      return own;
    }
    Collection<?> parts = depth == 0 ? List.of() : partsOf(value);
    if (parts.isEmpty()) {
      // The default text of a class with its own hash is all that tells two of them apart.
      boolean showsItsHash = own.endsWith("@" + Integer.toHexString(value.hashCode()));
      return showsItsHash && !hasOnlyAnAddress(value) ? own : ADDRESS.matcher(own).replaceAll("");
    }
    List<String> names = value instanceof Record ? Records.names(value) : List.of();
    String type = value instanceof Record ? value.getClass().getSimpleName() : "";
    StringJoiner text = new StringJoiner(", ", type + "[", "]");
    int index = 0;
    for (Object part : parts) {
      text.add((names.isEmpty() ? "" : names.get(index++) + "=") + text(part, depth - 1));
    }
    return text.toString();
  }

  private static boolean hasOnlyAnAddress(Object value) {
    return value.hashCode() == System.identityHashCode(value);
  }

  private static boolean isPrimitiveArray(@Nullable Object value) {
    return value != null && value.getClass().isArray() && !(value instanceof Object[]);
  }

  /** Returns whether a value is a collection, a map, an Optional or a record of plain equality. */
  public static boolean comparesByParts(Object value) {
    return value instanceof Record
        ? Records.comparesByParts(value)
        : value instanceof Collection || value instanceof Map || value instanceof Optional;
  }

  /** Returns a record's components, or none if its module keeps it closed. */
  public static @Nullable Object[] componentsOf(Record record) {
    return Records.parts(record);
  }

  /** Returns what lies directly in a value; of a map, each key with its value as a list. */
  public static Collection<?> partsOf(Object value) {
    if (value instanceof Record) {
      return Arrays.asList(Records.parts(value));
    }
    if (value instanceof Object[] elements) {
      return Arrays.asList(elements);
    }
    if (value instanceof Collection<?> elements) {
      return elements;
    }
    if (value instanceof Map<?, ?> map) {
      List<Object> entries = new ArrayList<>();
      map.forEach((key, mapped) -> entries.add(Arrays.asList(key, mapped)));
      return entries;
    }
    return value instanceof Optional<?> optional && optional.isPresent()
        ? Collections.singletonList(optional.get())
        : List.of();
  }
}
