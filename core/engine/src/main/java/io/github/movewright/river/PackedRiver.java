package io.github.movewright.river;

import io.github.movewright.game.Packing;
import io.github.movewright.game.internal.FirstAnswers;
import io.github.movewright.internal.CachingPacking;
import io.github.movewright.internal.SkippingPacking;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.ObjLongConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A river in a {@code long}: from the low bits up, the boat, the near bank and any island. The far
 * bank is the rest of the cast. Each validator is asked at most once about each group, and again
 * about a few when the search ends.
 */
final class PackedRiver<T>
    implements Packing<Banks<T>, Crossing<T>>, SkippingPacking<Crossing<T>>, CachingPacking {
  private static final int BOAT_BITS = 2;

  // Beyond this, listing the crews would itself be a long search that no limit could stop.
  private static final int MOST_CREWS = 1 << 15;
  private static final int BOAT_MASK = (1 << BOAT_BITS) - 1;
  private static final Bank[] BANKS = Bank.values();

  private final PlainRiver<T> river;
  private final PackedLayout<T> layout;
  private final int width;
  private final long cast;
  private final PackedBankRules<T> bankRules;
  private final List<List<PackedMoveGenerator<T>>> generatorsFrom = new ArrayList<>();
  private final List<FirstAnswers<Group<T>>> answers = new ArrayList<>();
  private final boolean hasIsland;
  private final boolean hasManyCrews;
  private @Nullable PackedVisitedSet visited;

  private PackedRiver(PlainRiver<T> river, List<Group<T>> crews) {
    this.river = river;
    layout = new PackedLayout<>(river.cast());
    width = layout.width();
    cast = layout.pack(river.cast());
    hasIsland = river.banks().contains(Bank.ISLAND);
    bankRules = new PackedBankRules<>(layout, river.rules.bankRules, answers);
    river.rules.boatRules.forEach(rule -> keepAllowed(crews, rule, rule::allows));
    river.rules.crewRules.forEach(rule -> keepAllowed(crews, rule, rule::allows));
    hasManyCrews = crews.size() > Long.SIZE;
    for (Bank from : BANKS) {
      List<PackedMoveGenerator<T>> generators = new ArrayList<>();
      river.destinations(from).forEach(to -> generators.add(generator(crews, from, to)));
      generatorsFrom.add(generators);
    }
  }

  static <T> Optional<Packing<Banks<T>, Crossing<T>>> of(PlainRiver<T> river) {
    boolean remembers = !river.rules.historyRules.isEmpty();
    if (bitsOfState(river) > (remembers ? PackedHistory.ARRANGEMENT_BITS : Long.SIZE)) {
      return Optional.empty();
    }
    List<Group<T>> crews = new ArrayList<>();
    Iterator<Group<T>> all = new Subgroups<>(river.cast(), river.seats());
    while (all.hasNext() && crews.size() < MOST_CREWS) {
      crews.add(all.next());
    }
    if (all.hasNext()) {
      return Optional.empty();
    }
    PackedRiver<T> packed = new PackedRiver<>(river, crews);
    return Optional.of(remembers ? new PackedHistory<>(river, packed, crews.size()) : packed);
  }

  @Override
  public long pack(Banks<T> state) {
    Banks<T> checked = river.definition.checked(state);
    return state.boat().ordinal()
        + shareOf(Bank.NEAR, layout.pack(checked.on(Bank.NEAR)))
        + shareOf(Bank.ISLAND, layout.pack(checked.on(Bank.ISLAND)));
  }

  @Override
  public Banks<T> unpack(long state) {
    return new Banks<>(
        layout.unpack(on(Bank.NEAR, state)),
        layout.unpack(on(Bank.ISLAND, state)),
        layout.unpack(on(Bank.FAR, state)),
        boatOf(state));
  }

  @Override
  public void successors(long state, ObjLongConsumer<Crossing<T>> next) {
    if (!isSolved(state)) {
      generate(state, PackedVisitedSet.NONE, next);
    }
  }

  @Override
  public void unvisitedSuccessors(long state, ObjLongConsumer<Crossing<T>> next) {
    if (visited == null) {
      // With few crews, few of them lead to the same state, and the set costs more than it saves.
      visited = hasManyCrews ? PackedVisitedSet.of(bitsOfState(river)) : PackedVisitedSet.NONE;
    }
    if (!isSolved(state)) {
      generate(state, visited, next);
    }
  }

  @Override
  public Crossing<T> moveBetween(long state, long next) {
    Bank to = boatOf(next);
    return river.definition.listed(layout.unpack(on(to, next) - on(to, state)), to);
  }

  @Override
  public boolean isSolved(long state) {
    return river.definition.goal() == null
        ? state >>> BOAT_BITS == 0
        : river.isSolved(unpack(state));
  }

  @Override
  public void requireSameAnswers(boolean isProof) {
    answers.forEach(first -> first.requireSame(isProof));
  }

  /** Hands over the crossings that all but the history rules allow, even from a solved state. */
  void generate(long state, PackedVisitedSet skipped, ObjLongConsumer<Crossing<T>> next) {
    long here = on(boatOf(state), state);
    List<PackedMoveGenerator<T>> generators = generatorsFrom.get((int) state & BOAT_MASK);
    for (int i = 0; i < generators.size(); i++) {
      PackedMoveGenerator<T> trip = generators.get(i);
      // A state from elsewhere may break a rule on the bank that a trip does not touch.
      if (!hasIsland || bankRules.allows(trip.thirdBank, on(trip.thirdBank, state))) {
        trip.generate(state, here, on(trip.destination, state), skipped, next);
      }
    }
  }

  private static long bitsOfState(PlainRiver<?> river) {
    return (long) PackedLayout.widthOf(river.cast()) * (river.banks().size() - 1) + BOAT_BITS;
  }

  static Bank boatOf(long state) {
    return BANKS[(int) state & BOAT_MASK];
  }

  /** Returns what a group on a bank adds to a state. */
  private long shareOf(Bank bank, long group) {
    return switch (bank) {
      case NEAR -> group << BOAT_BITS;
      case ISLAND -> group << BOAT_BITS << width;
      case FAR -> 0;
    };
  }

  private long on(Bank bank, long state) {
    long near = (state >>> BOAT_BITS) & ((1L << width) - 1);
    long island = state >>> BOAT_BITS >>> width;
    if (bank == Bank.FAR) {
      return cast - near - island;
    }
    return bank == Bank.NEAR ? near : island;
  }

  private void keepAllowed(List<Group<T>> crews, NamedRule<T> rule, Predicate<Group<T>> allows) {
    FirstAnswers<Group<T>> first = FirstAnswers.sparse(rule.name(), allows);
    answers.add(first);
    crews.removeIf(crew -> !first.ask(crew));
  }

  private PackedMoveGenerator<T> generator(List<Group<T>> crews, Bank from, Bank to) {
    List<Group<T>> allowed = new ArrayList<>(crews);
    for (NamedRule.OnTrip<T> rule : river.rules.tripRules) {
      keepAllowed(allowed, rule, crew -> rule.allows(crew, from, to));
    }
    List<Crossing<T>> crossings = new ArrayList<>(allowed.size());
    allowed.forEach(crew -> crossings.add(river.definition.listed(crew, to)));
    long perMember = shareOf(to, 1) - shareOf(from, 1);
    return new PackedMoveGenerator<>(
        from, to, new PackedCrewIndex<>(layout, crossings), bankRules, perMember);
  }
}
