package io.github.movewright.river;

/**
 * May this crew go from here to there? For the rare rule that depends on the direction.
 *
 * @param <T> a member of the cast
 */
@FunctionalInterface
public interface TripValidator<T> {
  /** Returns whether the crew may take the boat from one bank to the other. */
  boolean allows(Group<T> crew, Bank from, Bank to);
}
