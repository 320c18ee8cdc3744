package io.github.movewright.internal;

import java.util.function.Consumer;

/** A packing that keeps a growing table of values, whose memory a search must count as its own. */
public interface InterningPacking {
  /** Has each value that is kept from now on passed to a listener. */
  void onKeep(Consumer<Object> listener);
}
