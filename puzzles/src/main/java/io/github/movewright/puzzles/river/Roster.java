package io.github.movewright.puzzles.river;

import io.github.movewright.grid.Cell;
import io.github.movewright.river.Bank;
import io.github.movewright.river.Group;
import io.github.movewright.river.River;
import io.github.movewright.view.Picture;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A river's cast as it is shown: in slots, each with the same place on every bank. In a small cast
 * each member has a slot, and in a large one those of a kind share one as a crowd.
 */
final class Roster<T> {
  /** More slots than this are shown a page at a time. */
  static final int PAGE = 120;

  private static final int MOST_SINGLY = 24;

  /**
   * One member, or a crowd.
   *
   * @param first the index of the first slot of its kind
   * @param twins how many slots its kind has
   */
  record Slot<T>(int index, T member, String name, int first, int twins, boolean isCrowd) {}

  final River<T> river;
  final List<Slot<T>> slots = new ArrayList<>();

  private final Map<? super T, Picture> sprites;
  private final Map<T, Integer> kinds = new HashMap<>();
  private final Map<T, Picture> figures = new ConcurrentHashMap<>();

  Roster(River<T> river, Map<? super T, Picture> sprites) {
    this.river = river;
    this.sprites = sprites;
    Group<T> cast = river.cast();
    for (T member : cast.distinct()) {
      kinds.put(member, kinds.size());
      int count = cast.count(member);
      int twins = cast.size() <= MOST_SINGLY ? count : 1;
      int first = slots.size();
      for (int twin = 0; twin < twins; twin++) {
        slots.add(new Slot<>(first + twin, member, name(member, 1), first, twins, count > twins));
      }
    }
  }

  /** Returns what so many of a member are called, as in {@code son} and {@code 2 sons}. */
  String name(T member, int count) {
    return river.describe(Group.<T>empty().plus(member, count));
  }

  int kindOf(T member) {
    return kinds.getOrDefault(member, 0);
  }

  Picture figure(Slot<T> slot) {
    return figures.computeIfAbsent(
        slot.member(),
        member ->
            Optional.ofNullable(sprites.get(member))
                .orElseGet(() -> Figures.of(member, slot.name(), kindOf(member))));
  }

  /** Returns how many columns of cells there are: one for each bank, and some of water between. */
  int columns() {
    return Math.max(2 * river.banks().size() - 1, 4);
  }

  int columnOf(Bank bank) {
    return bank == Bank.FAR ? columns() - 1 : 2 * bank.ordinal();
  }

  Cell homeOf(Slot<T> slot, Bank bank) {
    return new Cell(columnOf(bank), 1 + slot.index() % PAGE);
  }

  int pages() {
    return (slots.size() + PAGE - 1) / PAGE;
  }

  /** Returns how many slots a bank shows at once. */
  int pageSize() {
    return Math.min(slots.size(), PAGE);
  }

  String vessel() {
    return isBridge() ? "torch" : "boat";
  }

  /** Returns whether the walkers of the classic puzzle carry a torch, where others have a boat. */
  boolean isBridge() {
    return !slots.isEmpty() && slots.get(0).member() instanceof BridgeReferee.Walker;
  }
}
