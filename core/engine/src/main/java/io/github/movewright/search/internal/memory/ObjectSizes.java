package io.github.movewright.search.internal.memory;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Estimates the size of a user's state by walking it side by side with a neighbour. What both refer
 * to, such as their rules or the unchanged rows of a grid, is neither counted nor entered. Sizes
 * are those of a 64-bit JVM with compressed references.
 *
 * <p>Both ways to do without reflection give wrong answers. With a fixed size for every state, a
 * search of large states passes its limit many times over, and other threads run out of memory.
 * Going by the heap's growth stops a small search for what the rest of the program takes.
 */
final class ObjectSizes {
  private static final int MOST_OBJECTS = 50_000;
  private static final int HEADER = 12;
  private static final long ARRAY_HEADER = 16;
  private static final int REFERENCE = 4;
  private static final int HASH_ENTRY = 40;

  private record Pair(Object part, @Nullable Object counterpart) {}

  private ObjectSizes() {}

  /** Returns the bytes of an object and its parts, without those that a neighbour has too. */
  static long unshared(Object object, Object neighbour) {
    Set<@Nullable Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    Collections.addAll(seen, null, object, neighbour);
    Deque<Pair> waiting = new ArrayDeque<>(List.of(new Pair(object, neighbour)));
    long bytes = 0;
    for (int visited = 0; visited < MOST_OBJECTS && !waiting.isEmpty(); visited++) {
      Pair pair = waiting.remove();
      List<@Nullable Object> parts = new ArrayList<>();
      List<@Nullable Object> counterparts = new ArrayList<>();
      bytes += (open(pair.part, parts) + 7) & -8;
      if (pair.counterpart != null) {
        open(pair.counterpart, counterparts);
        seen.addAll(counterparts);
      }
      for (int i = 0; i < parts.size(); i++) {
        Object part = parts.get(i);
        if (part != null && seen.add(part)) {
          waiting.add(new Pair(part, i < counterparts.size() ? counterparts.get(i) : null));
        }
      }
    }
    return bytes;
  }

  /** Lists what an object refers to, and returns its own bytes. */
  private static long open(Object object, List<@Nullable Object> parts) {
    Class<?> type = object.getClass();
    if (type.isArray()) {
      if (object instanceof Object[] elements) {
        parts.addAll(Arrays.asList(elements));
      }
      return ARRAY_HEADER + (long) Array.getLength(object) * bytesOf(type.getComponentType());
    }
    if (object instanceof Enum || object instanceof Boolean || object instanceof Class) {
      return 0;
    }
    long bytes = HEADER;
    for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
      for (Field field : owner.getDeclaredFields()) {
        if (!Modifier.isStatic(field.getModifiers())) {
          bytes += bytesOf(field.getType());
          if (!field.getType().isPrimitive() && !isOfJdk(owner)) {
            parts.add(read(field, object));
          }
        }
      }
    }
    return bytes + (isOfJdk(type) ? openJdkValue(object, parts) : 0);
  }

  // The JDK's fields are closed to reflection, so its common values are asked for their contents.
  private static long openJdkValue(Object object, List<@Nullable Object> parts) {
    if (object instanceof Collection<?> elements) {
      parts.addAll(elements);
      return ARRAY_HEADER + (long) parts.size() * (object instanceof Set ? HASH_ENTRY : REFERENCE);
    }
    if (object instanceof Map<?, ?> map) {
      parts.addAll(map.keySet());
      parts.addAll(map.values());
      return ARRAY_HEADER + (long) map.size() * HASH_ENTRY;
    }
    if (object instanceof Optional<?> optional) {
      parts.add(optional.orElse(null));
    } else if (object instanceof CharSequence text) {
      return ARRAY_HEADER + text.length();
    } else if (object instanceof BitSet bits) {
      return ARRAY_HEADER + bits.size() / Byte.SIZE;
    } else if (object instanceof BigInteger number) {
      return ARRAY_HEADER + number.bitLength() / Byte.SIZE;
    }
    return 0;
  }

  private static @Nullable Object read(Field field, Object object) {
    try {
      field.setAccessible(true);
      return field.get(object);
    } catch (IllegalAccessException | RuntimeException closedByItsModule) {
      return null;
    }
  }

  private static boolean isOfJdk(Class<?> type) {
    return type.getName().startsWith("java.");
  }

  private static int bytesOf(Class<?> type) {
    return switch (type.getName()) {
      case "boolean", "byte" -> 1;
      case "char", "short" -> 2;
      case "long", "double" -> 8;
      default -> 4;
    };
  }
}
