package io.github.movewright.search.internal.alphabeta;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The moves that lead to a score, as a linked list so that the table can share their tails. */
record Variation<M>(M move, @Nullable Variation<M> rest) {
  List<M> toList() {
    List<M> moves = new ArrayList<>();
    for (Variation<M> link = this; link != null; link = link.rest) {
      moves.add(link.move);
    }
    return List.copyOf(moves);
  }
}
