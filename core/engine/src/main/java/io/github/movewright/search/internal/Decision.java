package io.github.movewright.search.internal;

import io.github.movewright.game.Status;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What an opponent's search came to, from which the API makes a {@code Choice}.
 *
 * @param moves the chosen move, and then the others that it rated, best first
 * @param outcome how perfect play ends, if that is proved
 */
public record Decision<M>(List<RatedMove<M>> moves, @Nullable Status outcome) {
  /** Returns the decision for one move over others, which may come in any order. */
  public static <M> Decision<M> of(
      RatedMove<M> chosen, List<RatedMove<M>> others, @Nullable Status outcome) {
    List<RatedMove<M>> moves = new ArrayList<>(others);
    moves.sort(Comparator.comparingDouble(move -> -move.value()));
    moves.add(0, chosen);
    return new Decision<>(moves, outcome);
  }
}
