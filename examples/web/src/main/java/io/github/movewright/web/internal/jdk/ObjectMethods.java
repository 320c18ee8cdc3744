package io.github.movewright.web.internal.jdk;

import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;

/**
 * Methods of {@code Object}, {@code Class}, {@code Enum} and the optionals, whose texts TeaVM
 * writes in a form of its own.
 */
public final class ObjectMethods {
  private ObjectMethods() {}

  /** TeaVM's shows the object's address, even if its class has a hash of its own. */
  @Supplies(Object.class)
  public static String toString(Object value) {
    return value.getClass().getName() + "@" + Integer.toHexString(value.hashCode());
  }

  /** TeaVM's throws for an array of primitives. */
  @Supplies(Class.class)
  public static String getSimpleName(Class<?> type) {
    if (type.isArray()) {
      return getSimpleName(type.getComponentType()) + "[]";
    }
    return type.isPrimitive() ? type.getName() : type.getSimpleName();
  }

  /** Writes the value in brackets. */
  @Supplies(Optional.class)
  public static String toString(Optional<?> value) {
    return "Optional" + (value.isPresent() ? "[" + value.get() + "]" : ".empty");
  }

  /** Writes the value in brackets. */
  @Supplies(OptionalInt.class)
  public static String toString(OptionalInt value) {
    return "OptionalInt" + (value.isPresent() ? "[" + value.getAsInt() + "]" : ".empty");
  }

  /** Writes the value in brackets. */
  @Supplies(OptionalLong.class)
  public static String toString(OptionalLong value) {
    return "OptionalLong" + (value.isPresent() ? "[" + value.getAsLong() + "]" : ".empty");
  }

  /** Writes the value in brackets. */
  @Supplies(OptionalDouble.class)
  public static String toString(OptionalDouble value) {
    return "OptionalDouble" + (value.isPresent() ? "[" + value.getAsDouble() + "]" : ".empty");
  }

  /** TeaVM's compares by {@code ==}. */
  @Supplies(OptionalDouble.class)
  public static boolean equals(OptionalDouble value, Object other) {
    return other instanceof OptionalDouble twin
        && value.isPresent() == twin.isPresent()
        && Double.compare(value.orElse(0), twin.orElse(0)) == 0;
  }

  /**
   * TeaVM's depends on what was hashed before. Java allows that, but the page and its worker would
   * list one set in two orders.
   */
  @Supplies(Enum.class)
  public static int hashCode(Enum<?> constant) {
    return constant.name().hashCode();
  }
}
