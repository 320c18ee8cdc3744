package io.github.movewright.puzzles.river;

import io.github.movewright.grid.Cell;
import io.github.movewright.puzzles.river.Roster.Slot;
import io.github.movewright.river.Bank;
import io.github.movewright.river.Group;
import io.github.movewright.river.HandPlay;
import io.github.movewright.river.Mooring;
import io.github.movewright.view.Scene;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Who is where in one scene, and which cell stands for each. The picture, the text and the controls
 * all read this.
 */
final class RiverScene<T> {
  static final String PAGE = "page";

  /**
   * Those of one slot who are in one place.
   *
   * @param seat their place in the boat, or in it when they have just landed; else -1
   */
  record Standing<T>(Slot<T> slot, Bank bank, boolean isAboard, int count, int seat, Cell cell) {}

  final Roster<T> roster;
  final Scene<Mooring<T>> scene;
  final Mooring<T> state;
  final Bank here;
  final int page;
  final List<HandPlay.Crossed<T>> crossings;
  final List<Standing<T>> standings = new ArrayList<>();

  private final Map<Integer, Twins<T>> twins = new HashMap<>();
  private final Group<T> landed;
  private final int stamp;
  private int seated;
  private int stepped;

  RiverScene(Roster<T> roster, Scene<Mooring<T>> scene) {
    this.roster = roster;
    this.scene = scene;
    state = scene.state();
    here = state.banks().boat();
    page = scene.choice(PAGE);
    stamp = state.hashCode();
    crossings = crossingsOf(scene);
    boolean justLanded = !crossings.isEmpty() && state.aboard().isEmpty();
    landed = justLanded ? crossings.get(crossings.size() - 1).crew() : Group.empty();
    roster.slots.forEach(this::place);
  }

  /** Returns how many places in the boat are taken, a crowd counting as one. */
  int seated() {
    return seated;
  }

  /** Returns how many places were taken by those who have just landed. */
  int stepped() {
    return stepped;
  }

  /** Returns how many places a boat shows for so many passengers. */
  int places(int passengers) {
    return Math.max(passengers, Math.min(Math.min(roster.river.seats(), roster.slots.size()), 4));
  }

  int rows() {
    return Math.max(roster.pageSize() + 1, pagerCell().y() + 1);
  }

  int boatColumn() {
    return here == Bank.NEAR ? 1 : roster.columnOf(here) - 1;
  }

  Cell hullCell() {
    return new Cell(boatColumn(), 1 + places(seated));
  }

  /** Returns the cell of the button that sends the boat to a bank. */
  Cell buttonCell(Bank to) {
    return hullCell().plus(0, 1 + roster.river.destinations(here).indexOf(to));
  }

  Cell pagerCell() {
    return hullCell().plus(0, roster.river.banks().size() - (roster.pages() > 1 ? 0 : 1));
  }

  /** Returns where the boat can be sent, which is nowhere once the puzzle is over. */
  List<Bank> destinations() {
    return scene.status().isOver() ? List.of() : roster.river.destinations(here);
  }

  Optional<Standing<T>> at(Cell cell) {
    return standings.stream().filter(standing -> standing.cell().equals(cell)).findFirst();
  }

  /** Returns how many of a standing wait to board together with others. */
  int picked(Standing<T> standing) {
    return isWaitingHere(standing) ? scene.choice(pickName(standing.slot())) : 0;
  }

  boolean isWaitingHere(Standing<T> standing) {
    return !standing.isAboard() && standing.bank() == here;
  }

  // With the state in its name, a choice is forgotten as soon as anyone moves.
  String pickName(Slot<T> slot) {
    return "pick " + slot.index() + " in " + stamp;
  }

  String refusalName() {
    return "refused in " + stamp;
  }

  Twins<T> twinsOf(Slot<T> slot) {
    return twins.computeIfAbsent(
        slot.first(), first -> new Twins<>(scene, roster.slots.get(first), crossings));
  }

  private void place(Slot<T> slot) {
    T member = slot.member();
    if (slot.twins() > 1) {
      Twins<T> kind = twinsOf(slot);
      boolean isAboard = kind.isOneOf(slot, state.aboard());
      add(slot, kind.bankOf(slot), isAboard, 1, kind.isOneOf(slot, landed));
      return;
    }
    for (Bank bank : roster.river.banks()) {
      int aboard = bank == here ? state.aboard().count(member) : 0;
      add(
          slot,
          bank,
          false,
          state.banks().on(bank).count(member) - aboard,
          bank == here && landed.has(member));
      add(slot, bank, true, aboard, false);
    }
  }

  private void add(Slot<T> slot, Bank bank, boolean isAboard, int count, boolean hasLanded) {
    if (count > 0 && isAboard) {
      standings.add(
          new Standing<>(slot, bank, true, count, seated, new Cell(boatColumn(), 1 + seated)));
      seated++;
    } else if (count > 0) {
      int seat = hasLanded ? stepped++ : -1;
      if (slot.index() / Roster.PAGE == page) {
        standings.add(new Standing<>(slot, bank, false, count, seat, roster.homeOf(slot, bank)));
      }
    }
  }

  @SuppressWarnings("unchecked") // a river's events are of its own cast
  private static <T> List<HandPlay.Crossed<T>> crossingsOf(Scene<Mooring<T>> scene) {
    return scene.latest(Integer.MAX_VALUE, HandPlay.Crossed.class, any -> true).stream()
        .map(event -> (HandPlay.Crossed<T>) event)
        .toList();
  }
}
