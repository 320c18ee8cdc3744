package io.github.movewright.puzzles.river;

import io.github.movewright.river.Group;
import java.util.Objects;
import java.util.function.BiPredicate;

/**
 * The rules of a ferryman with any items, some pairs of which cannot be left without him.
 *
 * @param <T> the ferryman or an item
 */
public final class ConflictReferee<T> {
  private final T ferryman;
  private final BiPredicate<? super T, ? super T> conflict;

  /** Makes the referee. Two items conflict if the test says so in either order. */
  public ConflictReferee(T ferryman, BiPredicate<? super T, ? super T> conflict) {
    this.ferryman = Objects.requireNonNull(ferryman, "ferryman");
    this.conflict = Objects.requireNonNull(conflict, "conflict");
  }

  /** Returns whether the ferryman is there, or no two items conflict. */
  public boolean isPeaceful(Group<T> group) {
    return group.has(ferryman) || !group.anyMatch(one -> hasFoe(one, group));
  }

  /** Returns whether the ferryman is there to row. */
  public boolean canRow(Group<T> crew) {
    return crew.has(ferryman);
  }

  private boolean hasFoe(T one, Group<T> group) {
    return group.anyMatch(
        other -> conflict.test(one, other) && (!one.equals(other) || group.count(one) > 1));
  }
}
