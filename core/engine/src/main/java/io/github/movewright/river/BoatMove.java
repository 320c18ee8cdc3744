package io.github.movewright.river;

import static java.util.Objects.requireNonNull;

import java.util.Optional;

/**
 * A move of a river played by hand.
 *
 * @param <T> a member of the cast
 */
public sealed interface BoatMove<T> {
  /** Returns the move in which a group gets into the boat. */
  static <T> BoatMove<T> board(Group<T> group) {
    return new Board<>(group);
  }

  /** Returns the move in which a group gets out of the boat. */
  static <T> BoatMove<T> leave(Group<T> group) {
    return new Leave<>(group);
  }

  /** Returns the move in which the boat goes to the only bank that it can. */
  static <T> BoatMove<T> castOff() {
    return new CastOff<>(Optional.empty());
  }

  /** Returns the move in which the boat goes to a bank. */
  static <T> BoatMove<T> castOff(Bank destination) {
    return new CastOff<>(Optional.of(destination));
  }

  /**
   * Getting in.
   *
   * @param group who gets in, all at once
   * @param <T> a member of the cast
   */
  record Board<T>(Group<T> group) implements BoatMove<T> {
    /** Checks that there is a group. */
    public Board {
      requireNonNull(group, "group");
    }

    @Override
    public String toString() {
      return "board (" + group + ")";
    }
  }

  /**
   * Getting out again.
   *
   * @param group who gets out
   * @param <T> a member of the cast
   */
  record Leave<T>(Group<T> group) implements BoatMove<T> {
    /** Checks that there is a group. */
    public Leave {
      requireNonNull(group, "group");
    }

    @Override
    public String toString() {
      return "leave (" + group + ")";
    }
  }

  /**
   * Crossing with whoever is aboard, who then step ashore.
   *
   * @param destination where to; it must be named where there is a choice
   * @param <T> a member of the cast
   */
  record CastOff<T>(Optional<Bank> destination) implements BoatMove<T> {
    /** Checks that the destination is not null. */
    public CastOff {
      requireNonNull(destination, "destination");
    }

    @Override
    public String toString() {
      return "cast off" + destination.map(bank -> " to the " + bank).orElse("");
    }
  }
}
