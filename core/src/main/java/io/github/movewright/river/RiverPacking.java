package io.github.movewright.river;

import io.github.movewright.game.Packing;
import io.github.movewright.internal.MoveBetween;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ObjLongConsumer;

/**
 * A river in a {@code long}: from the low bits up, the boat, the near bank and any island. The far
 * bank is the rest of the cast. Each validator is asked once about each group.
 */
final class RiverPacking<T> implements Packing<Banks<T>, Crossing<T>>, MoveBetween<Crossing<T>> {
  // Beyond this, listing the crews would itself be a long search that no limit could stop.
  private static final int MOST_CREWS = 1 << 15;
  private static final int BOAT_BITS = 2;
  private static final int BOAT_MASK = (1 << BOAT_BITS) - 1;
  private static final Bank[] BANKS = Bank.values();

  private final RiverEngine<T> river;
  private final BitFields<T> fields;
  private final long cast;
  private final List<List<CrewTable<T>>> tripsFrom = new ArrayList<>();
  private final Verdicts<T> onAnyBank;
  private final Map<Bank, Verdicts<T>> onOneBank = new EnumMap<>(Bank.class);
  private final boolean hasIsland;

  private RiverPacking(RiverEngine<T> river, List<Group<T>> crews) {
    this.river = river;
    fields = new BitFields<>(river.cast());
    cast = fields.pack(river.cast());
    hasIsland = river.banks().contains(Bank.ISLAND);
    List<Rule.OnBank<T>> rules = river.rules.bankRules;
    onAnyBank = new Verdicts<>(fields, rules.stream().filter(rule -> rule.only() == null).toList());
    crews.removeIf(
        crew ->
            river.rules.objectionInBoat(crew).isPresent()
                || river.rules.objectionToCrew(crew).isPresent());
    for (Bank bank : BANKS) {
      List<Rule.OnBank<T>> local = rules.stream().filter(rule -> rule.only() == bank).toList();
      if (!local.isEmpty()) {
        onOneBank.put(bank, new Verdicts<>(fields, local));
      }
      tripsFrom.add(river.destinations(bank).stream().map(to -> table(crews, bank, to)).toList());
    }
  }

  static <T> Optional<Packing<Banks<T>, Crossing<T>>> of(RiverEngine<T> river) {
    long bits = (long) BitFields.widthOf(river.cast()) * (river.banks().size() - 1) + BOAT_BITS;
    if (bits > Long.SIZE) {
      return Optional.empty();
    }
    List<Group<T>> crews = new ArrayList<>();
    Iterator<Group<T>> all = new Subgroups<>(river.cast(), river.seats());
    while (all.hasNext() && crews.size() < MOST_CREWS) {
      crews.add(all.next());
    }
    return all.hasNext() ? Optional.empty() : Optional.of(new RiverPacking<>(river, crews));
  }

  @Override
  public long pack(Banks<T> state) {
    Banks<T> checked = river.blueprint.checked(state);
    return state.boat().ordinal()
        + shareOf(Bank.NEAR, fields.pack(checked.on(Bank.NEAR)))
        + shareOf(Bank.ISLAND, fields.pack(checked.on(Bank.ISLAND)));
  }

  @Override
  public Banks<T> unpack(long state) {
    return new Banks<>(
        fields.unpack(on(Bank.NEAR, state)),
        fields.unpack(on(Bank.ISLAND, state)),
        fields.unpack(on(Bank.FAR, state)),
        BANKS[(int) state & BOAT_MASK]);
  }

  @Override
  public void successors(long state, ObjLongConsumer<Crossing<T>> next) {
    if (isSolved(state)) {
      return;
    }
    Bank from = BANKS[(int) state & BOAT_MASK];
    List<CrewTable<T>> trips = tripsFrom.get(from.ordinal());
    for (int i = 0; i < trips.size(); i++) {
      CrewTable<T> trip = trips.get(i);
      if (!hasIsland || allowsBystanders(thirdBank(from, trip.destination), state)) {
        cross(state, from, trip, next);
      }
    }
  }

  @Override
  public boolean isSolved(long state) {
    return river.blueprint.goal() == null
        ? state >>> BOAT_BITS == 0
        : river.isSolved(unpack(state));
  }

  @Override
  public Crossing<T> moveBetween(long state, long next) {
    Bank to = BANKS[(int) next & BOAT_MASK];
    return river.blueprint.listed(fields.unpack(on(to, next) - on(to, state)), to);
  }

  private void cross(long state, Bank from, CrewTable<T> trip, ObjLongConsumer<Crossing<T>> next) {
    Bank to = trip.destination;
    long here = on(from, state);
    long there = on(to, state);
    long boatMoved = state - from.ordinal() + to.ordinal();
    long perMember = shareOf(to, 1) - shareOf(from, 1);
    long[] manned = trip.mannedBy(here);
    int untried = 0;
    for (int word = 0; word < manned.length; word = Math.max(word + 1, untried / Long.SIZE)) {
      long bits = manned[word] & (word == untried / Long.SIZE ? -1L << untried : -1L);
      while (bits != 0) {
        int number = word * Long.SIZE + Long.numberOfTrailingZeros(bits);
        bits &= bits - 1;
        long crew = trip.crew(number);
        int verdict = verdictOn(from, here - crew, to, there + crew);
        if (verdict == Verdicts.ALLOWED) {
          next.accept(trip.crossing(number), boatMoved + crew * perMember);
        } else if (verdict != Verdicts.FORBIDDEN) {
          untried = trip.lastAlike(number, Verdicts.lastKindBehind(verdict)) + 1;
          bits &= word == untried / Long.SIZE ? -1L << untried : 0;
        }
      }
    }
  }

  private int verdictOn(Bank from, long left, Bank to, long joined) {
    int verdict = onAnyBank.onBoth(left, joined);
    if (verdict != Verdicts.ALLOWED || onOneBank.isEmpty()) {
      return verdict;
    }
    verdict = localVerdictOn(from, left);
    return verdict == Verdicts.ALLOWED ? localVerdictOn(to, joined) : verdict;
  }

  // A state from elsewhere may break a rule on the bank that a trip does not touch.
  private boolean allowsBystanders(Bank bank, long state) {
    long group = on(bank, state);
    return verdictOn(bank, group, bank, group) == Verdicts.ALLOWED;
  }

  private int localVerdictOn(Bank bank, long group) {
    Verdicts<T> verdicts = onOneBank.get(bank);
    return verdicts == null ? Verdicts.ALLOWED : verdicts.on(group);
  }

  /** Returns what a group on a bank adds to a state. */
  private long shareOf(Bank bank, long group) {
    return switch (bank) {
      case NEAR -> group << BOAT_BITS;
      case ISLAND -> group << BOAT_BITS << fields.width();
      case FAR -> 0;
    };
  }

  private long on(Bank bank, long state) {
    long near = (state >>> BOAT_BITS) & ((1L << fields.width()) - 1);
    long island = state >>> BOAT_BITS >>> fields.width();
    return switch (bank) {
      case NEAR -> near;
      case ISLAND -> island;
      case FAR -> cast - near - island;
    };
  }

  private CrewTable<T> table(List<Group<T>> crews, Bank from, Bank to) {
    return new CrewTable<>(
        fields,
        to,
        crews.stream()
            .filter(crew -> river.rules.objectionToTrip(crew, from, to).isEmpty())
            .map(crew -> river.blueprint.listed(crew, to))
            .toList());
  }

  // The three ordinals add up to 3.
  private static Bank thirdBank(Bank one, Bank other) {
    return BANKS[3 - one.ordinal() - other.ordinal()];
  }
}
