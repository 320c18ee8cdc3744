package io.github.movewright.river;

import io.github.movewright.game.Packing;
import io.github.movewright.internal.Shortcuts;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.ObjLongConsumer;

/**
 * A river in a {@code long}: from the low bits up, the boat, the near bank and any island. The far
 * bank is the rest of the cast. Each validator is asked at most once about each group.
 */
final class RiverPacking<T> implements Packing<Banks<T>, Crossing<T>>, Shortcuts<Crossing<T>> {
  static final int BOAT_BITS = 2;

  // Beyond this, listing the crews would itself be a long search that no limit could stop.
  private static final int MOST_CREWS = 1 << 15;
  private static final int BOAT_MASK = (1 << BOAT_BITS) - 1;
  private static final Bank[] BANKS = Bank.values();

  private final RiverEngine<T> river;
  private final BitFields<T> fields;
  private final int width;
  private final long cast;
  private final BankVerdicts<T> verdicts;
  private final List<List<Passage<T>>> passagesFrom = new ArrayList<>();
  private final boolean hasIsland;
  private final boolean hasManyCrews;
  private final Repeats[] repeatsAt = {Repeats.NONE, Repeats.NONE, Repeats.NONE};

  private RiverPacking(RiverEngine<T> river, List<Group<T>> crews) {
    this.river = river;
    fields = new BitFields<>(river.cast());
    width = fields.width();
    cast = fields.pack(river.cast());
    hasIsland = river.banks().contains(Bank.ISLAND);
    verdicts = new BankVerdicts<>(fields, river.rules.bankRules);
    crews.removeIf(
        crew ->
            river.rules.objectionInBoat(crew).isPresent()
                || river.rules.objectionToCrew(crew).isPresent());
    hasManyCrews = crews.size() > Long.SIZE;
    for (Bank from : BANKS) {
      List<Passage<T>> passages = new ArrayList<>();
      river.destinations(from).forEach(to -> passages.add(passage(crews, from, to)));
      passagesFrom.add(passages);
    }
  }

  static <T> Optional<Packing<Banks<T>, Crossing<T>>> of(RiverEngine<T> river) {
    if (bitsOfState(river) > Long.SIZE) {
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
        boatOf(state));
  }

  @Override
  public void successors(long state, ObjLongConsumer<Crossing<T>> next) {
    if (isSolved(state)) {
      return;
    }
    long here = on(boatOf(state), state);
    List<Passage<T>> passages = passagesFrom.get((int) state & BOAT_MASK);
    for (int i = 0; i < passages.size(); i++) {
      Passage<T> passage = passages.get(i);
      // A state from elsewhere may break a rule on the bank that a trip does not touch.
      if (!hasIsland || verdicts.allows(passage.bystanders, on(passage.bystanders, state))) {
        Bank to = passage.destination;
        passage.cross(state, here, on(to, state), repeatsAt[to.ordinal()], next);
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
    Bank to = boatOf(next);
    return river.blueprint.listed(fields.unpack(on(to, next) - on(to, state)), to);
  }

  @Override
  public void allowSkippingRepeats() {
    // With few crews, few of them lead to the same state, and the table costs more than it saves.
    if (hasManyCrews) {
      int bits = (int) bitsOfState(river) - BOAT_BITS;
      river.banks().forEach(bank -> repeatsAt[bank.ordinal()] = Repeats.amongArrangementsOf(bits));
    }
  }

  private static long bitsOfState(RiverEngine<?> river) {
    return (long) BitFields.widthOf(river.cast()) * (river.banks().size() - 1) + BOAT_BITS;
  }

  private static Bank boatOf(long state) {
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

  private Passage<T> passage(List<Group<T>> crews, Bank from, Bank to) {
    List<Crossing<T>> crossings =
        crews.stream()
            .filter(crew -> river.rules.objectionToTrip(crew, from, to).isEmpty())
            .map(crew -> river.blueprint.listed(crew, to))
            .toList();
    long perMember = shareOf(to, 1) - shareOf(from, 1);
    return new Passage<>(from, to, new CrewTable<>(fields, crossings), verdicts, perMember);
  }
}
