package io.github.movewright.web.internal.jdk;

import org.jspecify.annotations.Nullable;

/** A record whose equals is the generated one. The page's compiler adds this to each of them. */
public interface OpenRecord {
  /** Returns the components, in order. */
  @Nullable Object[] componentsOfOpenRecord();
}
