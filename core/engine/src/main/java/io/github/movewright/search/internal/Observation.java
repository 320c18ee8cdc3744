package io.github.movewright.search.internal;

import io.github.movewright.game.Chance;
import io.github.movewright.internal.values.DeepValues;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that a player knows. Two observations are equal if their views are, apart from any generator
 * that the game keeps in them without being a {@code ChanceGame}.
 */
public final class Observation<S> {
  private final S view;
  private final int player;
  private final @Nullable List<?> apartFromChance;
  private final long hash;

  /** Takes a view that the rules have given. */
  public Observation(TurnBasedRules<S, ?> rules, S view, int player) {
    this.view = view;
    this.player = player;
    boolean holdsChance =
        !rules.swapsChance() && DeepValues.leaves(view).stream().anyMatch(Chance.class::isInstance);
    this.apartFromChance = holdsChance ? apartFromChance(view) : null;
    // Unlike the leaves, the lasting hash shows where a list ends. It too ignores generators.
    this.hash = apartFromChance == null ? view.hashCode() : DeepValues.lastingHash(view);
  }

  /** Returns the view. */
  public S view() {
    return view;
  }

  /** Returns whose view it is. */
  public int player() {
    return player;
  }

  /** Returns whether the player would know the same with another view. */
  public boolean isOf(S other) {
    return apartFromChance == null
        ? view.equals(other)
        : apartFromChance.equals(apartFromChance(other)) && hash == DeepValues.lastingHash(other);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Observation<?> that
        && hash == that.hash
        && player == that.player
        && (apartFromChance == null
            ? view.equals(that.view)
            : apartFromChance.equals(that.apartFromChance));
  }

  @Override
  public int hashCode() {
    return Long.hashCode(hash);
  }

  private static List<?> apartFromChance(Object view) {
    List<@Nullable Object> parts = new ArrayList<>(DeepValues.leaves(view));
    parts.removeIf(Chance.class::isInstance);
    return parts;
  }
}
