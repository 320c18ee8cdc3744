package io.github.movewright.search.internal.circles;

import io.github.movewright.search.internal.Observation;
import java.util.List;

/**
 * The turns of one game since its play began to circle.
 *
 * @param turns the latest last
 * @param choices how many choices were made since the circle was noticed
 * @param hasRolls whether a roll lay between two of the turns
 */
record Circle<S, M>(List<Turn<S, M>> turns, int choices, boolean hasRolls) {
  Turn<S, M> last() {
    return turns.get(turns.size() - 1);
  }

  List<M> movesMadeIn(Observation<S> observation) {
    return turns.stream()
        .filter(turn -> turn.observation().equals(observation))
        .map(Turn::move)
        .toList();
  }
}
