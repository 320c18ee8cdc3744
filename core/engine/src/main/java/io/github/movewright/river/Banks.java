package io.github.movewright.river;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The state of a river between crossings: who is on each bank, where the boat is, and what any
 * history rules remember.
 *
 * @param near who is on the near bank
 * @param island who is on the island
 * @param far who is on the far bank
 * @param boat where the boat is moored
 * @param memories what the river's history rules remember, in the order in which they were given.
 *     An arrangement made by {@link #of} has none, and a river takes it to be before any crossing.
 *     Find a memory by its {@link Memory#rule}, not by its index, since {@link
 *     River.Builder#without} and {@link Remedies} make rivers with fewer rules.
 * @param <T> a member of the cast
 */
public record Banks<T>(
    Group<T> near, Group<T> island, Group<T> far, Bank boat, List<Memory> memories) {
  /** Checks that no part is null, and copies the memories. */
  public Banks {
    requireNonNull(near, "near");
    requireNonNull(island, "island");
    requireNonNull(far, "far");
    requireNonNull(boat, "boat");
    memories = List.copyOf(memories);
  }

  Banks(Group<T> near, Group<T> island, Group<T> far, Bank boat) {
    this(near, island, far, boat, List.of());
  }

  /** Returns an arrangement with nobody on the island; {@link #with} can put someone there. */
  public static <T> Banks<T> of(Group<T> near, Group<T> far, Bank boat) {
    return new Banks<>(near, Group.empty(), far, boat);
  }

  /** Returns who is on a bank. */
  public Group<T> on(Bank bank) {
    return switch (bank) {
      case NEAR -> near;
      case ISLAND -> island;
      case FAR -> far;
    };
  }

  /** Returns this arrangement with another group on one bank. */
  public Banks<T> with(Bank bank, Group<T> group) {
    return switch (bank) {
      case NEAR -> new Banks<>(group, island, far, boat, memories);
      case ISLAND -> new Banks<>(near, group, far, boat, memories);
      case FAR -> new Banks<>(near, island, group, boat, memories);
    };
  }

  @Override
  @SuppressWarnings("exports")
  public boolean equals(@Nullable Object other) {
    return other instanceof Banks<?> that
        && boat == that.boat
        && near.equals(that.near)
        && island.equals(that.island)
        && far.equals(that.far)
        && memories.equals(that.memories);
  }

  // Within one river the far bank follows from the rest. A group's hash is well mixed, but what is
  // remembered is often a small number, which the boat must not cancel.
  @Override
  public int hashCode() {
    return ((near.hashCode() * 31 + island.hashCode()) * 31 + memories.hashCode()) * 31
        + boat.ordinal();
  }

  /**
   * Returns the banks from near to far, as in {@code wolf, cabbage | farmer, goat (boat)}, and then
   * each memory in brackets.
   */
  @Override
  public String toString() {
    return text(Group::toString);
  }

  String text(Function<Group<T>, String> words) {
    StringBuilder text = new StringBuilder();
    for (Bank bank : Bank.values()) {
      if (bank != Bank.ISLAND || boat == bank || !island.isEmpty()) {
        text.append(bank == Bank.NEAR ? "" : " | ").append(words.apply(on(bank)));
        text.append(bank == boat ? " (boat)" : "");
      }
    }
    memories.forEach(memory -> text.append(" [").append(memory).append(']'));
    return text.toString();
  }

  /** Returns the arrangement after a crossing, with no memories yet. */
  Banks<T> afterCrossing(Group<T> crew, Bank to) {
    Banks<T> moved = with(boat, on(boat).minus(crew)).with(to, on(to).plus(crew));
    return new Banks<>(moved.near, moved.island, moved.far, to);
  }

  Banks<T> remembering(List<Memory> memories) {
    return new Banks<>(near, island, far, boat, memories);
  }

  /** What one history rule remembers. */
  public static final class Memory {
    private final NamedRule.OnHistory<?, ?> rule;
    private final Object value;
    private final Group<?> cast;

    Memory(NamedRule.OnHistory<?, ?> rule, Object value, Group<?> cast) {
      this.rule = rule;
      this.value = value;
      this.cast = cast;
    }

    /** Returns the rule's name. */
    public String rule() {
      return rule.name();
    }

    /** Returns the value that the rule last returned, or started from. */
    public Object value() {
      return value;
    }

    @Override
    @SuppressWarnings("exports")
    public boolean equals(@Nullable Object other) {
      return other instanceof Memory that && value.equals(that.value) && rule().equals(that.rule());
    }

    @Override
    public int hashCode() {
      return value.hashCode();
    }

    /** Returns the value in the rule's own words, or else the rule's name and the value. */
    @Override
    public String toString() {
      return rule.describe(value, cast);
    }
  }
}
