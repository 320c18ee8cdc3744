package io.github.movewright.river;

import io.github.movewright.game.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** All that a builder was told. What is null or empty was left at its default. */
record RiverDefinition<T>(
    Group<T> cast,
    int seats,
    List<NamedRule<T>> rules,
    River.@Nullable DirectTrips island,
    Banks<T> start,
    @Nullable Predicate<? super Banks<T>> goal,
    CostedRiver.@Nullable Cost<T> cost,
    String id,
    @Nullable Settings settings,
    List<String> instructions) {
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

  /** Returns what a player must know, as far as it can be told from the parts. */
  List<String> derivedInstructions() {
    List<String> sentences = new ArrayList<>();
    if (goal == null) {
      sentences.add("Bring everyone to the far bank.");
    }
    sentences.add("The boat holds " + seats + " and never crosses empty.");
    if (island != null) {
      sentences.add(
          island == River.DirectTrips.ALLOWED
              ? "The boat may call at the island."
              : "Every trip starts or ends at the island.");
    }
    ruleNames().forEach(name -> sentences.add("Beware: " + name + "."));
    return List.copyOf(sentences);
  }

  List<String> ruleNames() {
    return rules.stream().map(NamedRule::name).distinct().toList();
  }

  /**
   * Returns an arrangement in the order of the cast, with no memories, after checking that it is
   * one of this river.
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
