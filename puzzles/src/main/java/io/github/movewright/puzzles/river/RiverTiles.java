package io.github.movewright.puzzles.river;

import io.github.movewright.grid.Cell;
import io.github.movewright.puzzles.river.RiverScene.Standing;
import io.github.movewright.river.Bank;
import io.github.movewright.river.BoatMove;
import io.github.movewright.river.Group;
import io.github.movewright.view.Advice;
import io.github.movewright.view.Colour;
import io.github.movewright.view.Emphasis;
import io.github.movewright.view.Panel;
import io.github.movewright.view.Tile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** A river as tiles: what a terminal shows, and what each part of the picture is called. */
final class RiverTiles {
  private static final Tile WATER = Tile.block("~").withColour(Colour.BLUE);
  private static final int WIDEST_NAME = 15;
  private static final List<Colour> COLOURS =
      List.of(Colour.GREEN, Colour.ORANGE, Colour.PURPLE, Colour.CYAN, Colour.YELLOW, Colour.PLAIN);

  private RiverTiles() {}

  static <T> Panel of(RiverScene<T> scene, Set<Cell> blamed) {
    Map<Cell, Tile> tiles = new HashMap<>();
    List<Bank> banks = scene.roster.river.banks();
    for (Bank bank : banks) {
      tiles.put(
          new Cell(scene.roster.columnOf(bank), 0),
          Tile.of("  " + title(bank) + " ").with(Emphasis.GIVEN));
    }
    for (int seat = 0; seat < scene.places(scene.seated()); seat++) {
      tiles.put(new Cell(scene.boatColumn(), 1 + seat), Tile.of("  (free)").with(Emphasis.DIMMED));
    }
    for (Standing<T> standing : scene.standings) {
      tiles.put(standing.cell(), member(scene, standing, blamed.contains(standing.cell())));
    }
    String vessel = scene.roster.vessel();
    String load = scene.state.aboard().size() + " of " + scene.roster.river.seats();
    tiles.put(
        scene.hullCell(),
        Tile.of(" \\_" + load + "_/")
            .withColour(Colour.ORANGE)
            .withLabel("the " + vessel + ", with " + load));
    for (Bank to : scene.destinations()) {
      String arrow = to.compareTo(scene.here) > 0 ? "→" : "←";
      tiles.put(
          scene.buttonCell(to),
          Tile.of(" " + arrow + " " + to + " ")
              .with(Emphasis.GIVEN)
              .withLabel("cross to the " + to));
    }
    if (scene.roster.pages() > 1) {
      tiles.put(
          scene.pagerCell(), Tile.of(" " + pager(scene)).withLabel("show others of the cast"));
    }
    hinted(scene)
        .forEach(cell -> tiles.computeIfPresent(cell, (at, tile) -> tile.with(Emphasis.HINTED)));
    Set<Integer> land = banks.stream().map(scene.roster::columnOf).collect(Collectors.toSet());
    return Panel.of(
            scene.roster.columns(),
            scene.rows(),
            cell -> tiles.getOrDefault(cell, land.contains(cell.x()) ? Tile.empty() : WATER))
        .withStyle(Panel.Style.FIELD)
        .withFocus(new Cell(scene.roster.columnOf(scene.here), 1));
  }

  static String title(Bank bank) {
    return capitalised(bank.toString());
  }

  static String capitalised(String name) {
    return name.isEmpty()
        ? name
        : name.substring(0, 1).toUpperCase(Locale.ROOT) + name.substring(1);
  }

  static String pager(RiverScene<?> scene) {
    return "Page " + (scene.page + 1) + " of " + scene.roster.pages();
  }

  /** Returns a member's name in few letters. */
  static <T> String caption(Roster<T> roster, Standing<T> standing) {
    String name =
        standing.slot().member() instanceof BridgeReferee.Walker walker && standing.count() == 1
            ? walker.minutes() + " min"
            : roster.name(standing.slot().member(), standing.count());
    int most = WIDEST_NAME + (standing.count() > 1 ? 6 : 0);
    return name.codePointCount(0, name.length()) <= most
        ? name
        : name.substring(0, name.offsetByCodePoints(0, most - 1)) + "…";
  }

  /** Returns the cells of those whom a hint would have get in or out, or else of its button. */
  private static <T> List<Cell> hinted(RiverScene<T> scene) {
    Object move = scene.scene.hint().<Object>map(Advice::move).orElse("");
    if (move instanceof BoatMove.CastOff<?> off) {
      return scene.destinations().stream()
          .filter(to -> off.destination().orElse(to) == to)
          .map(scene::buttonCell)
          .toList();
    }
    List<Object> wanted = new ArrayList<>();
    if (move instanceof BoatMove.Board<?> board) {
      wanted.addAll(membersOf(board.group()));
    } else if (move instanceof BoatMove.Leave<?> leave) {
      wanted.addAll(membersOf(leave.group()));
    }
    List<Cell> cells = new ArrayList<>();
    for (Standing<T> standing : scene.standings) {
      boolean isThere =
          move instanceof BoatMove.Leave ? standing.isAboard() : scene.isWaitingHere(standing);
      if (isThere && wanted.remove(standing.slot().member())) {
        cells.add(standing.cell());
      }
    }
    return cells;
  }

  private static <T> List<T> membersOf(Group<T> group) {
    return group.distinct().stream()
        .flatMap(member -> Collections.nCopies(group.count(member), member).stream())
        .toList();
  }

  private static <T> Tile member(RiverScene<T> scene, Standing<T> standing, boolean isBlamed) {
    T member = standing.slot().member();
    int picked = scene.picked(standing);
    String mark = picked > 0 ? (picked > 1 ? picked + "+" : " +") : isBlamed ? " !" : "  ";
    String place =
        standing.isAboard()
            ? (scene.roster.isBridge() ? "with the torch" : "in the boat")
            : "on the " + standing.bank();
    Tile tile =
        Tile.of(mark + caption(scene.roster, standing) + " ")
            .withColour(COLOURS.get(scene.roster.kindOf(member) % COLOURS.size()))
            .withLabel(
                (scene.roster.name(member, standing.count()) + ", " + place)
                    + (picked > 0 ? ", " + picked + " picked" : "")
                    + (isBlamed ? ", involved in the refusal" : ""));
    return isBlamed ? tile.with(Emphasis.CONFLICT) : tile;
  }
}
