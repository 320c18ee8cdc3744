package io.github.movewright.view.internal;

import io.github.movewright.match.MoveTexts;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** Numbers for values of any type, by which a saved game keeps choices. They must never change. */
public final class ValueCodes {
  private ValueCodes() {}

  /** Returns a hash of a value's text, but never 0, which stands for no choice. */
  public static int of(Object value) {
    int hash = Long.hashCode(TextHash.fnv(MoveTexts.keyOf(value)));
    return hash == 0 ? 1 : hash;
  }

  /** Returns the value that has a code, and throws if that could be either of two. */
  public static <T> Optional<T> find(int code, Collection<T> among) {
    List<T> found = among.stream().filter(value -> of(value) == code).distinct().toList();
    if (found.size() > 1) {
      throw new IllegalArgumentException(
          "a choice is known by its toString, which does not tell these apart: " + found);
    }
    return found.stream().findFirst();
  }
}
