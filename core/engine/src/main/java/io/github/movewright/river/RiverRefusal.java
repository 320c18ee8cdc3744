package io.github.movewright.river;

import io.github.movewright.game.Refusal;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Why a river refused a move: the rule, the place and the group. Every refusal of a river is one.
 */
public final class RiverRefusal implements Refusal {
  /**
   * The kind of rule that was broken. Those that end in {@code RULE} are the user's; the rest hold
   * on any river.
   */
  public enum Cause {
    /** A {@link BankValidator} said no. */
    BANK_RULE,
    /** A {@link BoatValidator} said no. */
    BOAT_RULE,
    /** A {@link CrossingValidator} said no. */
    CROSSING_RULE,
    /** A {@link TripValidator} said no. */
    TRIP_RULE,
    /** The move names nobody. */
    NOBODY,
    /** The crew is larger than the boat. */
    TOO_FEW_SEATS,
    /** Some of those named are somewhere else; they are the refusal's group. */
    NOT_HERE,
    /** The boat cannot go to that bank from here, or there is a choice and none was named. */
    WRONG_DESTINATION,
    /** The puzzle is already solved. */
    SOLVED,
    /** A {@link HistoryValidator} said no. */
    HISTORY_RULE
  }

  private final Cause cause;
  private final String reason;
  private final @Nullable Bank bank;
  private final Group<?> group;
  private final @Nullable Supplier<Group<?>> involved;

  private RiverRefusal(
      Cause cause,
      String reason,
      @Nullable Bank bank,
      Group<?> group,
      @Nullable Supplier<Group<?>> involved) {
    this.cause = cause;
    this.reason = reason;
    this.bank = bank;
    this.group = group;
    this.involved = involved;
  }

  static RiverRefusal inBoat(Cause cause, String reason, Group<?> group) {
    return new RiverRefusal(cause, reason, null, group, null);
  }

  static RiverRefusal onBank(Cause cause, String reason, Bank bank, Group<?> group) {
    return new RiverRefusal(cause, reason, bank, group, null);
  }

  RiverRefusal blaming(Supplier<Group<?>> involved) {
    return new RiverRefusal(cause, reason, bank, group, involved);
  }

  /** Returns the kind of rule that was broken. */
  public Cause cause() {
    return cause;
  }

  /** Returns the name of the user's rule, or the engine's own words. */
  @Override
  public String reason() {
    return reason;
  }

  /** Returns the bank where the rule was broken, or nothing if that was in the boat. */
  public Optional<Bank> bank() {
    return Optional.ofNullable(bank);
  }

  /** Returns the group that broke the rule. */
  public Group<?> group() {
    return group;
  }

  /**
   * Returns those of the group to point at: the wolf and the goat, but not the cabbage beside them.
   * Under a rule on a bank or in the boat, a kind is involved if the rule would allow the group
   * without it. If no kind is, and for any other cause, this is the whole group.
   */
  public Group<?> involved() {
    return involved == null ? group : involved.get();
  }

  @Override
  @SuppressWarnings("exports")
  public boolean equals(@Nullable Object other) {
    return other instanceof RiverRefusal that
        && cause == that.cause
        && bank == that.bank
        && reason.equals(that.reason)
        && group.equals(that.group);
  }

  @Override
  public int hashCode() {
    return Objects.hash(reason, group);
  }

  /** Returns all three parts, as in {@code the wolf would eat the goat (near bank: wolf, goat)}. */
  @Override
  public String toString() {
    // The absent are in the reason already, and would seem to be where they are not.
    return cause == Cause.NOT_HERE
        ? reason
        : reason + " (" + (bank == null ? "boat" : bank) + ": " + group.inRefusal() + ")";
  }
}
