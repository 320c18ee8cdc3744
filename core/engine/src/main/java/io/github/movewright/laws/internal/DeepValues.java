package io.github.movewright.laws.internal;

import io.github.movewright.game.Step;
import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Sees into values whose {@code equals}, {@code hashCode} and {@code toString} cannot be trusted,
 * such as a record with an array in it. It opens records, arrays and collections, but no other
 * class, whose fields may be caches that change in all innocence.
 */
final class DeepValues {
  private static final int DEEPEST = 12;
  private static final Pattern ADDRESS = Pattern.compile("(?<=[\\w;])@[0-9a-f]{4,8}\\b");

  // None for a class that is no record, or whose module keeps it closed.
  private static final ClassValue<List<Method>> ACCESSORS =
      new ClassValue<>() {
        @Override
        protected List<Method> computeValue(Class<?> type) {
          if (!type.isRecord()) {
            return List.of();
          }
          List<Method> accessors =
              Arrays.stream(type.getRecordComponents()).map(RecordComponent::getAccessor).toList();
          return accessors.stream().allMatch(Method::trySetAccessible) ? accessors : List.of();
        }
      };

  private DeepValues() {}

  /** Returns a number that changes when anything in the value does. */
  static int fingerprint(Object value) {
    return fingerprint(value, DEEPEST);
  }

  /** Returns the value's own text, but with arrays spelled out and without object addresses. */
  static String text(@Nullable Object value) {
    if (value instanceof Step.Refused<?> refused) {
      return "the refusal \"" + refused.cause().reason() + "\"";
    }
    if (value instanceof Step.Accepted<?> step) {
      return text(step.state()) + (step.events().isEmpty() ? "" : " with " + text(step.events()));
    }
    return text(value, DEEPEST);
  }

  /** Returns whether two values are equal, or would be if their classes had an equals. */
  static boolean same(Object one, Object other) {
    return one.equals(other) || (fingerprint(one) == fingerprint(other) && alike(one, other));
  }

  /** Returns whether two values are equal or read the same, which a terse text makes likelier. */
  static boolean alike(Object one, Object other) {
    return one.equals(other) || text(one).equals(text(other));
  }

  /** Returns, in order, the parts of a value that cannot be opened any further. */
  static List<@Nullable Object> leaves(Object value) {
    List<@Nullable Object> leaves = new ArrayList<>();
    addLeaves(value, DEEPEST, leaves);
    return leaves;
  }

  private static void addLeaves(@Nullable Object value, int depth, List<@Nullable Object> leaves) {
    List<?> parts = value == null || depth == 0 ? List.of() : partsOf(value);
    if (parts.isEmpty()) {
      leaves.add(value);
    }
    parts.forEach(part -> addLeaves(part, depth - 1, leaves));
  }

  private static int fingerprint(@Nullable Object value, int depth) {
    if (value == null) {
      return 0;
    }
    if (value instanceof Integer || value instanceof Enum) {
      return value.hashCode();
    }
    List<?> parts = depth == 0 ? List.of() : partsOf(value);
    if (parts.isEmpty()) {
      // An accessor may hand out a new copy every time, so an address means nothing.
      return hasOnlyAnAddress(value) ? text(value, 0).hashCode() : value.hashCode();
    }
    int fingerprint = 1;
    for (Object part : parts) {
      fingerprint = fingerprint * 0x9E3779B1 + fingerprint(part, depth - 1);
    }
    return fingerprint;
  }

  private static String text(@Nullable Object value, int depth) {
    String own = String.valueOf(value);
    if (value == null || value instanceof String || !ADDRESS.matcher(own).find()) {
      return own;
    }
    List<?> parts = depth == 0 ? List.of() : partsOf(value);
    if (parts.isEmpty()) {
      // The default text of a class with its own hash is all that tells two of them apart.
      boolean showsItsHash = own.endsWith("@" + Integer.toHexString(value.hashCode()));
      return showsItsHash && !hasOnlyAnAddress(value) ? own : ADDRESS.matcher(own).replaceAll("");
    }
    List<Method> accessors = ACCESSORS.get(value.getClass());
    String type = accessors.isEmpty() ? "" : value.getClass().getSimpleName();
    StringJoiner text = new StringJoiner(", ", type + "[", "]");
    for (int index = 0; index < parts.size(); index++) {
      String name = accessors.isEmpty() ? "" : accessors.get(index).getName() + "=";
      text.add(name + text(parts.get(index), depth - 1));
    }
    return text.toString();
  }

  private static boolean hasOnlyAnAddress(Object value) {
    return value.hashCode() == System.identityHashCode(value);
  }

  private static List<?> partsOf(Object value) {
    List<@Nullable Object> parts = new ArrayList<>();
    if (value instanceof Record) {
      ACCESSORS.get(value.getClass()).forEach(accessor -> parts.add(read(accessor, value)));
    } else if (value instanceof Collection<?> elements) {
      parts.addAll(elements);
    } else if (value instanceof Map<?, ?> map) {
      map.forEach((key, mapped) -> parts.add(Arrays.asList(key, mapped)));
    } else if (value instanceof Optional<?> optional) {
      optional.ifPresent(parts::add);
    } else if (value.getClass().isArray()) {
      for (int index = 0; index < Array.getLength(value); index++) {
        parts.add(Array.get(value, index));
      }
    }
    return parts;
  }

  private static @Nullable Object read(Method accessor, Object record) {
    try {
      return accessor.invoke(record);
    } catch (ReflectiveOperationException thrown) {
      throw new IllegalStateException("cannot read " + accessor, thrown);
    }
  }
}
