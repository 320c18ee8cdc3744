package io.github.movewright.river;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/**
 * The state of a river between crossings: who is on each bank, and where the boat is.
 *
 * @param <T> a member of the cast
 */
public final class Banks<T> {
  private final Group<T> near;
  private final Group<T> island;
  private final Group<T> far;
  private final Bank boat;

  Banks(Group<T> near, Group<T> island, Group<T> far, Bank boat) {
    this.near = requireNonNull(near, "near");
    this.island = requireNonNull(island, "island");
    this.far = requireNonNull(far, "far");
    this.boat = requireNonNull(boat, "boat");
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

  /** Returns where the boat is moored. */
  public Bank boat() {
    return boat;
  }

  /** Returns this arrangement with another group on one bank. */
  public Banks<T> with(Bank bank, Group<T> group) {
    return switch (bank) {
      case NEAR -> new Banks<>(group, island, far, boat);
      case ISLAND -> new Banks<>(near, group, far, boat);
      case FAR -> new Banks<>(near, island, group, boat);
    };
  }

  @Override
  @SuppressWarnings("exports")
  public boolean equals(@Nullable Object other) {
    return other instanceof Banks<?> that
        && boat == that.boat
        && near.equals(that.near)
        && island.equals(that.island)
        && far.equals(that.far);
  }

  // Within one river the far bank follows from the rest.
  @Override
  public int hashCode() {
    return (near.hashCode() * 31 + island.hashCode()) * 31 + boat.ordinal();
  }

  /** Returns the banks from near to far, as in {@code wolf, cabbage | farmer, goat (boat)}. */
  @Override
  public String toString() {
    boolean showsIsland = boat == Bank.ISLAND || !island.isEmpty();
    String middle = showsIsland ? " | " + describe(Bank.ISLAND) : "";
    return describe(Bank.NEAR) + middle + " | " + describe(Bank.FAR);
  }

  Banks<T> afterCrossing(Group<T> crew, Bank to) {
    Banks<T> moved = with(boat, on(boat).minus(crew)).with(to, on(to).plus(crew));
    return new Banks<>(moved.near, moved.island, moved.far, to);
  }

  private String describe(Bank bank) {
    return on(bank) + (bank == boat ? " (boat)" : "");
  }
}
