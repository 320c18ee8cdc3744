package io.github.movewright.puzzles.hunt;

import io.github.movewright.game.Dice;
import io.github.movewright.game.Settings;
import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Direction;
import io.github.movewright.grid.Grid;
import io.github.movewright.place.CellRules;
import io.github.movewright.place.Placement;
import io.github.movewright.place.Placer;
import io.github.movewright.search.Answer;
import io.github.movewright.search.Limit;
import io.github.movewright.search.Limits;
import io.github.movewright.search.SearchStoppedException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;

/** Puts players and treasures among the walls by the start rules, taking walls away if it must. */
final class StartPlacer {
  /** The ring has two rows and two columns, and each player uses up one of them. */
  private static final int MOST_ON_OWN_LINES = 4;

  private enum Item {
    PLAYER,
    TREASURE
  }

  private final int players;
  private final int treasures;
  private final int evilPercent;
  private final BiPredicate<Cell, Cell> playersApart;
  private final BiPredicate<Cell, Cell> treasuresApart;
  private final int limit;
  private final Dice dice;
  private final long placerSeed;

  StartPlacer(Settings settings, Dice dice) {
    players = 1 + HuntOption.BOTS.integerIn(settings);
    treasures = HuntOption.TREASURES.integerIn(settings);
    evilPercent = HuntOption.EVIL_PERCENT.integerIn(settings);
    boolean shareLines = settings.flag(HuntOption.SHARE_LINES.key);
    BiPredicate<Cell, Cell> far =
        CellRules.apartMoreThan(HuntOption.PLAYER_GAP.integerIn(settings));
    playersApart = shareLines ? far : far.and(CellRules.notInOneRowOrColumn());
    treasuresApart = CellRules.apartMoreThan(HuntOption.TREASURE_GAP.integerIn(settings));
    limit = HuntOption.PLACER_LIMIT.integerIn(settings);
    this.dice = dice;
    placerSeed = dice.bits();
    if (!shareLines && players > MOST_ON_OWN_LINES) {
      throw new IllegalArgumentException(
          "too many players: "
              + players
              + ", but the rule that no two share a row or a column admits only "
              + MOST_ON_OWN_LINES
              + "; ask for fewer bots, or set share-lines");
    }
  }

  /**
   * Taking a wall away never spoils a placement. So the first success among walls removed one by
   * one can be found by halving, and a hopeless field is refused after two tries.
   */
  Grid<Optional<ElementKind>> fill(Grid<Optional<ElementKind>> walls) {
    Optional<Grid<Optional<ElementKind>>> filled = tryOn(walls);
    if (filled.isPresent()) {
      return filled.get();
    }
    List<Cell> order = orderOfRemoval(walls);
    Grid<Optional<ElementKind>> best =
        tryOn(without(walls, order))
            .orElseThrow(
                () ->
                    noStart(
                        walls, "the field is too small for them, even with no inner wall left"));
    int tooFew = 0;
    int enough = order.size();
    while (enough - tooFew > 1) {
      int middle = (tooFew + enough) / 2;
      filled = tryOn(without(walls, order.subList(0, middle)));
      if (filled.isPresent()) {
        best = filled.get();
        enough = middle;
      } else {
        tooFew = middle;
      }
    }
    return best;
  }

  private Optional<Grid<Optional<ElementKind>>> tryOn(Grid<Optional<ElementKind>> plan) {
    Predicate<Item> player = Item.PLAYER::equals;
    Predicate<Item> treasure = Item.TREASURE::equals;
    Answer<Placement<Item, Cell>> answer =
        Placer.<Item, Cell>builder(StartState.freeCells(plan))
            .add(Item.PLAYER, players)
            .add(Item.TREASURE, treasures)
            .where("players on the ring", player, cell -> FieldText.depthOf(cell, plan) == 1)
            .where("treasures inside it", treasure, cell -> FieldText.depthOf(cell, plan) > 1)
            .pair("players apart", player, player, playersApart)
            .pair("treasures apart from all", treasure, item -> true, treasuresApart)
            .build()
            .within(Limits.states(limit))
            .random(placerSeed);
    if (answer instanceof Answer.Stopped<?> stopped) {
      if (stopped.limit() == Limit.STATES) {
        throw noStart(
            plan,
            "the search limit is used up; ask for fewer, or raise placer-limit from " + limit);
      }
      IllegalArgumentException failure = noStart(plan, "the search " + stopped);
      failure.initCause(new SearchStoppedException(stopped));
      throw failure;
    }
    return answer
        .found()
        .map(found -> put(plan, found.spotsOf(Item.PLAYER), found.spotsOf(Item.TREASURE)));
  }

  private Grid<Optional<ElementKind>> put(
      Grid<Optional<ElementKind>> plan, List<Cell> starts, List<Cell> finds) {
    Grid<Optional<ElementKind>> filled = plan;
    for (Cell cell : finds) {
      filled = filled.with(cell, Optional.of(ElementKind.TREASURE));
    }
    for (Cell cell : starts) {
      filled =
          filled.with(
              cell,
              Optional.of(dice.below(100) < evilPercent ? ElementKind.EVIL_BOT : ElementKind.BOT));
    }
    return filled.with(dice.pick(starts), Optional.of(ElementKind.HUMAN));
  }

  /** Returns the inner walls in a random order in which each adjoins a free cell when it goes. */
  private List<Cell> orderOfRemoval(Grid<Optional<ElementKind>> plan) {
    Set<Cell> waiting = new HashSet<>();
    plan.cells()
        .filter(cell -> FieldText.depthOf(cell, plan) > 0)
        .filter(cell -> plan.get(cell).equals(Optional.of(ElementKind.WALL)))
        .forEach(waiting::add);
    List<Cell> exposed = new ArrayList<>();
    List<Cell> open =
        plan.cells().filter(cell -> !plan.get(cell).equals(Optional.of(ElementKind.WALL))).toList();
    // A solid block is dug from its corner.
    (open.isEmpty() ? List.of(new Cell(1, 0)) : open)
        .forEach(cell -> expose(cell, waiting, exposed));
    List<Cell> order = new ArrayList<>();
    while (!exposed.isEmpty()) {
      Collections.swap(exposed, dice.below(exposed.size()), exposed.size() - 1);
      Cell wall = exposed.remove(exposed.size() - 1);
      order.add(wall);
      expose(wall, waiting, exposed);
    }
    return order;
  }

  private static void expose(Cell free, Set<Cell> waiting, List<Cell> exposed) {
    for (Direction direction : Direction.values()) {
      if (waiting.remove(free.step(direction))) {
        exposed.add(free.step(direction));
      }
    }
  }

  private static Grid<Optional<ElementKind>> without(
      Grid<Optional<ElementKind>> plan, List<Cell> walls) {
    Grid<Optional<ElementKind>> opened = plan;
    for (Cell wall : walls) {
      opened = opened.with(wall, Optional.empty());
    }
    return opened;
  }

  private IllegalArgumentException noStart(Grid<?> plan, String why) {
    return new IllegalArgumentException(
        "cannot place players and treasures ("
            + players
            + " and "
            + treasures
            + ") on "
            + plan.width()
            + " by "
            + plan.height()
            + ": "
            + why);
  }
}
