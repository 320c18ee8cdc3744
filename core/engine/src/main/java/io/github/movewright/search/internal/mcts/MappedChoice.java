package io.github.movewright.search.internal.mcts;

import io.github.movewright.game.Status;
import io.github.movewright.search.Candidate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What was worked out on a {@link StateMap}.
 *
 * @param rated the chosen move, and then the others
 * @param outcome how perfect play ends, if that is proved
 * @param isFinal false if a higher score may lie off the map
 * @param states the size of the map
 */
record MappedChoice<M>(
    List<Candidate<M>> rated, Optional<Status> outcome, boolean isFinal, int states) {
  /** Returns the moves, each with an equal share of the states, since the map serves them all. */
  List<Candidate<M>> candidates() {
    List<Candidate<M>> all = new ArrayList<>();
    for (Candidate<M> each : rated) {
      int share = states / rated.size() + (all.isEmpty() ? states % rated.size() : 0);
      all.add(new Candidate<>(each.line(), each.value(), false, share));
    }
    return all;
  }
}
