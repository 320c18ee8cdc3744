package io.github.movewright.river;

import io.github.movewright.game.Settings;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** All that a builder was told. What is null was left at its default. */
record RiverDefinition<T>(
    Group<T> cast,
    int seats,
    List<NamedRule<T>> rules,
    River.@Nullable DirectTrips island,
    Banks<T> start,
    @Nullable Predicate<? super Banks<T>> goal,
    @Nullable ToLongFunction<? super Crossing<T>> cost,
    String id,
    Settings settings) {
  private static final List<Bank> SHORES = List.of(Bank.NEAR, Bank.FAR);
  private static final List<Bank> ALL = List.of(Bank.values());

  List<Bank> banks() {
    return island == null ? SHORES : ALL;
  }

  List<Bank> destinations(Bank from) {
    if (from == Bank.ISLAND) {
      return island == null ? List.of() : SHORES;
    }
    if (island == River.DirectTrips.FORBIDDEN) {
      return List.of(Bank.ISLAND);
    }
    Bank opposite = from == Bank.NEAR ? Bank.FAR : Bank.NEAR;
    return island == null ? List.of(opposite) : List.of(opposite, Bank.ISLAND);
  }

  /** Returns a crossing as this river lists it: with its destination only if there is an island. */
  Crossing<T> listed(Group<T> crew, Bank to) {
    return island == null ? Crossing.of(crew) : Crossing.of(crew).to(to);
  }

  /**
   * Returns an arrangement in the order of the cast, after checking that it is one of this river.
   */
  Banks<T> checked(Banks<T> banks) {
    Group<T> near = banks.on(Bank.NEAR).orderedAs(cast);
    Group<T> midstream = banks.on(Bank.ISLAND).orderedAs(cast);
    Group<T> far = banks.on(Bank.FAR).orderedAs(cast);
    if (island == null && (!midstream.isEmpty() || banks.boat() == Bank.ISLAND)) {
      throw new IllegalArgumentException("this river has no island, but got " + banks);
    }
    if (!near.plus(midstream).plus(far).equals(cast)) {
      throw new IllegalArgumentException(
          "the banks must hold exactly the cast, " + cast + ", but got " + banks);
    }
    return new Banks<>(near, midstream, far, banks.boat());
  }
}
