package io.github.movewright.internal.values;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A hash that agrees with {@code equals}, but scrambles each part before it combines them. The
 * JDK's sets and maps add their parts' hashes up as they are, so the 65,536 sets of the numbers
 * below 16 share 121 hash codes.
 */
final class SpreadHash {
  private static final int DEEPEST = 12;
  private static final long STRIDE = 0x9E3779B97F4A7C15L;

  private SpreadHash() {}

  static int of(Object value) {
    return (int) (of(value, DEEPEST) >>> 32);
  }

  // Testing for a class is far quicker than testing for an interface, so the classes come first.
  private static long of(@Nullable Object value, int depth) {
    if (value instanceof Integer number) {
      return scrambled(number);
    }
    if (value == null || depth == 0 || value instanceof Enum || value instanceof String) {
      return scrambled(value == null ? -1 : value.hashCode());
    }
    long hash = 0;
    if (value instanceof Record) {
      if (!Records.comparesByParts(value)) {
        return scrambled(value.hashCode());
      }
      for (Object part : Records.parts(value)) {
        hash = hash * STRIDE + of(part, depth - 1);
      }
    } else if (value instanceof Set<?> set) {
      for (Object element : set) {
        hash += of(element, depth - 1);
      }
    } else if (value instanceof List<?> list) {
      for (Object element : list) {
        hash = hash * STRIDE + of(element, depth - 1);
      }
    } else if (value instanceof Map<?, ?> map) {
      for (Map.Entry<?, ?> entry : map.entrySet()) {
        hash += scrambled(of(entry.getKey(), depth - 1) * STRIDE + of(entry.getValue(), depth - 1));
      }
    } else if (value instanceof Optional<?> optional) {
      hash = of(optional.orElse(null), depth - 1);
    } else {
      hash = value.hashCode();
    }
    return scrambled(hash);
  }

  // One step of SplitMix64.
  static long scrambled(long value) {
    long mixed = (value + 1) * STRIDE;
    mixed = (mixed ^ (mixed >>> 30)) * 0xBF58476D1CE4E5B9L;
    mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
    return mixed ^ (mixed >>> 31);
  }
}
