package io.github.movewright.puzzles.river;

import io.github.movewright.river.Bank;
import io.github.movewright.river.Group;
import io.github.movewright.river.Mooring;
import io.github.movewright.river.River;
import io.github.movewright.view.Colour;
import io.github.movewright.view.Emphasis;
import io.github.movewright.view.Panel;
import io.github.movewright.view.Scene;
import io.github.movewright.view.Screen;
import io.github.movewright.view.Tile;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntFunction;

/** A river as lists side by side: the near bank, the boat, any island and the far bank. */
final class RiverScreen<T> {
  private static final int BOAT_PANEL = 1;

  final CastRows<T> rows;

  private final River<T> river;
  private final ScoreLine<T> score;
  private final int height;

  RiverScreen(River<T> river) {
    this.river = river;
    this.rows = new CastRows<>(river.cast());
    this.score = new ScoreLine<>(river);
    this.height = rows.size() + river.banks().size() - 1;
  }

  Screen draw(Scene<Mooring<T>> scene) {
    Mooring<T> state = scene.state();
    List<Panel> panels = new ArrayList<>();
    river.banks().forEach(bank -> panels.add(bank(scene, bank)));
    panels.add(
        BOAT_PANEL,
        list("Boat, " + state.aboard().size() + " of " + river.seats(), row -> inBoat(state, row)));
    return Screen.of(panels.toArray(Panel[]::new))
        .withStatus(score.line(scene))
        .withLog(river.ruleNames().stream().map(name -> "Beware: " + name).toList());
  }

  /** Returns the bank that a panel shows, or nothing for the boat's. */
  Optional<Bank> bankOf(int panel) {
    return panel == BOAT_PANEL
        ? Optional.empty()
        : Optional.of(river.banks().get(panel < BOAT_PANEL ? panel : panel - 1));
  }

  /** Returns where a row of the boat's panel casts off to, if it is one of those below the crew. */
  Optional<Bank> destinationOf(Mooring<T> state, int row) {
    List<Bank> destinations = river.destinations(state.banks().boat());
    int choice = row - rows.size();
    return choice >= 0 && choice < destinations.size() && !river.status(state.banks()).isOver()
        ? Optional.of(destinations.get(choice))
        : Optional.empty();
  }

  /** Returns how many of a row are picked to board together. */
  int picked(Scene<Mooring<T>> scene, int row) {
    return scene.choice(pickName(scene, row));
  }

  // With the state in its name, a pick is forgotten as soon as anyone moves.
  String pickName(Scene<Mooring<T>> scene, int row) {
    return "pick " + row + " in " + scene.state().hashCode();
  }

  private Panel bank(Scene<Mooring<T>> scene, Bank bank) {
    Group<T> ashore = scene.state().ashore(bank);
    boolean hasBoat = scene.state().banks().boat() == bank;
    String name = bank.toString();
    return list(
        name.substring(0, 1).toUpperCase(Locale.ROOT) + name.substring(1),
        row -> {
          if (row == rows.size() && hasBoat) {
            return Tile.of("~").withLabel("the boat is here").withColour(Colour.CYAN);
          }
          int shown = rows.shown(row, ashore, false);
          int picked = hasBoat && shown > 0 ? picked(scene, row) : 0;
          if (picked > 0) {
            return rows.tile(row, shown, " (" + picked + " picked)").with(Emphasis.GIVEN);
          }
          return rows.tile(row, shown, "");
        });
  }

  private Tile inBoat(Mooring<T> state, int row) {
    return destinationOf(state, row)
        .map(
            to ->
                Tile.of(to.compareTo(state.banks().boat()) > 0 ? ">" : "<")
                    .withLabel("to the " + to)
                    .with(Emphasis.GIVEN))
        .orElseGet(() -> rows.tile(row, rows.shown(row, state.aboard(), true), ""));
  }

  private Panel list(String title, IntFunction<Tile> tile) {
    return Panel.of(1, height, cell -> tile.apply(cell.y()))
        .withTitle(title)
        .withStyle(Panel.Style.LIST);
  }
}
