package io.github.movewright.puzzles.river;

import io.github.movewright.puzzles.river.Roster.Slot;
import io.github.movewright.river.Bank;
import io.github.movewright.river.BoatMove;
import io.github.movewright.river.Group;
import io.github.movewright.river.HandPlay;
import io.github.movewright.river.Mooring;
import io.github.movewright.view.Action;
import io.github.movewright.view.Scene;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Tells apart the members of one kind, which a state only counts, so that the one who is clicked is
 * the one who boards. Each has a ticket. The tickets on a bank form a stack, whose top ones board,
 * and a click swaps tickets so that the right one is on top. So an undo moves the same member back.
 */
final class Twins<T> {
  private final Scene<Mooring<T>> scene;
  private final Slot<T> first;
  private final Map<Bank, List<Integer>> stacks = new EnumMap<>(Bank.class);

  Twins(Scene<Mooring<T>> scene, Slot<T> first, List<HandPlay.Crossed<T>> crossings) {
    this.scene = scene;
    this.first = first;
    int[] counts = new int[Bank.values().length];
    for (Bank bank : Bank.values()) {
      counts[bank.ordinal()] = scene.state().banks().on(bank).count(first.member());
    }
    // A scene may begin in any state, so the first counts are worked out backwards.
    for (HandPlay.Crossed<T> crossed : crossings) {
      counts[crossed.from().ordinal()] += crossed.crew().count(first.member());
      counts[crossed.to().ordinal()] -= crossed.crew().count(first.member());
    }
    int ticket = first.twins();
    for (Bank bank : Bank.values()) {
      stacks.put(bank, new ArrayList<>());
      for (int each = 0; each < counts[bank.ordinal()]; each++) {
        stack(bank).add(--ticket);
      }
    }
    for (HandPlay.Crossed<T> crossed : crossings) {
      for (int each = 0; each < crossed.crew().count(first.member()); each++) {
        stack(crossed.to()).add(stack(crossed.from()).remove(stack(crossed.from()).size() - 1));
      }
    }
  }

  Bank bankOf(Slot<T> twin) {
    return Stream.of(Bank.values())
        .filter(bank -> stack(bank).contains(ticketOf(twin.index())))
        .findFirst()
        .orElseThrow();
  }

  /** Returns whether a twin is among those of a group that has boarded, or has just landed. */
  boolean isOneOf(Slot<T> twin, Group<T> group) {
    List<Integer> stack = stack(scene.state().banks().boat());
    int position = stack.indexOf(ticketOf(twin.index()));
    return position >= 0 && position >= stack.size() - group.count(first.member());
  }

  /** Returns the swaps that make some twins the next to board, or else the next to leave. */
  Action<BoatMove<T>> putNext(List<Slot<T>> chosen, boolean boarding) {
    List<Integer> stack = stack(scene.state().banks().boat());
    int lowestAboard = stack.size() - scene.state().aboard().count(first.member());
    List<Integer> tickets = new ArrayList<>();
    for (int twin = 0; twin < first.twins(); twin++) {
      tickets.add(ticketOf(first.index() + twin));
    }
    for (int each = 0; each < chosen.size(); each++) {
      int wanted = stack.get(boarding ? lowestAboard - 1 - each : lowestAboard + each);
      Collections.swap(tickets, tickets.indexOf(wanted), chosen.get(each).index() - first.index());
    }
    Action<BoatMove<T>> swaps = Action.none();
    for (int twin = 0; twin < first.twins(); twin++) {
      swaps = swaps.and(Action.choose(choice(first.index() + twin), tickets.get(twin) - twin));
    }
    return swaps;
  }

  private int ticketOf(int slot) {
    return slot - first.index() + scene.choice(choice(slot));
  }

  private static String choice(int slot) {
    return "ticket " + slot;
  }

  private List<Integer> stack(Bank bank) {
    return Objects.requireNonNull(stacks.get(bank));
  }
}
