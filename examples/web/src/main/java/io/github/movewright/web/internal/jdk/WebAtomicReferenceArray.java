package io.github.movewright.web.internal.jdk;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Stands in for {@code AtomicReferenceArray}. */
public final class WebAtomicReferenceArray<E> {
  private final List<@Nullable E> elements;

  /** Makes an array of nulls. */
  public WebAtomicReferenceArray(int length) {
    elements = new ArrayList<>(Collections.nCopies(length, null));
  }

  /** Returns the length. */
  public int length() {
    return elements.size();
  }

  /** Returns an element. */
  public @Nullable E get(int index) {
    return elements.get(index);
  }

  /** Replaces an element. */
  public void set(int index, @Nullable E value) {
    elements.set(index, value);
  }

  /** Replaces an element if it is the very one expected, and returns whether it was. */
  @SuppressWarnings("ReferenceEquality")
  public boolean compareAndSet(int index, @Nullable E expected, @Nullable E value) {
    if (get(index) != expected) {
      return false;
    }
    set(index, value);
    return true;
  }
}
