package io.github.movewright.search.internal.map;

import io.github.movewright.game.Dice;
import io.github.movewright.game.Status;
import io.github.movewright.search.Budget;
import io.github.movewright.search.Candidate;
import io.github.movewright.search.internal.TurnBasedRules;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * What was worked out on a {@link StateMap}.
 *
 * @param rated the chosen move, and then the others
 * @param outcome how perfect play ends, if that is proved
 * @param isFinal false if a higher score may lie off the map
 * @param states how many were spent on the map, and on playouts from its edge
 */
public record MappedChoice<M>(
    List<Candidate<M>> rated, Optional<Status> outcome, boolean isFinal, long states) {
  /**
   * Returns the choice in a state that has a move, or null if the game needs no map or is too large
   * for one.
   *
   * @param mayMap whether enough time and memory are left to search in another way if the map fails
   */
  public static <S, M> @Nullable MappedChoice<M> find(
      TurnBasedRules<S, M> rules, Budget budget, BooleanSupplier mayMap, S state, Dice dice) {
    StateMap<S, M> map = new StateMap<>(rules, budget, mayMap);
    int player = rules.status(state).turn().orElseThrow();
    S view = rules.view(state, player);
    return rules.isHidden()
        ? Equilibrium.choose(map, view, player, dice)
        : ValueIteration.choose(map, view, dice);
  }

  /** Returns the moves, each with an equal share of the states, since the map serves them all. */
  public List<Candidate<M>> candidates() {
    List<Candidate<M>> all = new ArrayList<>();
    for (Candidate<M> each : rated) {
      long share = states / rated.size() + (all.isEmpty() ? states % rated.size() : 0);
      all.add(new Candidate<>(each.line(), each.value(), false, share));
    }
    return all;
  }
}
