package io.github.movewright.internal.values;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Opens records by reflection. A web page has none, and replaces this class. */
final class Records {
  private static final ClassValue<Records> OF_CLASS =
      new ClassValue<>() {
        @Override
        protected Records computeValue(Class<?> type) {
          return new Records(type);
        }
      };

  private final Method[] accessors;
  private final boolean comparesByParts;

  private Records(Class<?> type) {
    Method[] all =
        type.isRecord()
            ? Arrays.stream(type.getRecordComponents())
                .map(RecordComponent::getAccessor)
                .toArray(Method[]::new)
            : new Method[0];
    this.accessors = Arrays.stream(all).allMatch(Method::trySetAccessible) ? all : new Method[0];
    this.comparesByParts = accessors.length > 0 && hasGeneratedEquality(type);
  }

  /** Returns the components, or none if the record's module keeps it closed. */
  static @Nullable Object[] parts(Object record) {
    Method[] accessors = OF_CLASS.get(record.getClass()).accessors;
    @Nullable Object[] parts = new Object[accessors.length];
    for (int index = 0; index < parts.length; index++) {
      try {
        parts[index] = accessors[index].invoke(record, (Object[]) null);
      } catch (ReflectiveOperationException thrown) {
        throw new IllegalStateException("cannot read " + accessors[index], thrown);
      }
    }
    return parts;
  }

  /** Returns the names of the {@link #parts}. */
  static List<String> names(Object record) {
    return Arrays.stream(OF_CLASS.get(record.getClass()).accessors).map(Method::getName).toList();
  }

  /** Returns whether the record has {@link #parts}, and its equals compares just those. */
  static boolean comparesByParts(Object record) {
    return OF_CLASS.get(record.getClass()).comparesByParts;
  }

  // The compiler makes both methods final, which those written by hand hardly ever are.
  private static boolean hasGeneratedEquality(Class<?> type) {
    try {
      return Modifier.isFinal(type.getMethod("equals", Object.class).getModifiers())
          && Modifier.isFinal(type.getMethod("hashCode").getModifiers());
    } catch (NoSuchMethodException thrown) {
      throw new LinkageError(type + " lacks a method of Object", thrown);
    }
  }
}
