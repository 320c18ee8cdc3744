package io.github.movewright.puzzles.hunt;

import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import io.github.movewright.game.Settings;
import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Grid;
import io.github.movewright.path.DistanceField;
import io.github.movewright.path.Movement;
import io.github.movewright.path.Pathfinder;
import io.github.movewright.path.Terrain;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Makes the first state in two stages. The plan, with one kind a cell, is generated or read; the
 * state follows from the plan and the seed alone, so a saved game needs no generator.
 */
final class StartState {
  private static final Pattern HANDFUL = Pattern.compile("(\\d{1,6})\\s+(\\S+)");

  private StartState() {}

  static Grid<Optional<ElementKind>> plan(Settings settings, List<ElementKind> ownKinds) {
    // Play draws from the seed itself, whether or not anything was generated.
    Dice dice = Chance.seeded(~settings.number(HuntOption.SEED.key)).dice();
    Grid<Optional<ElementKind>> plan;
    if (settings.has(Hunt.FIELD)) {
      requireDefaults(settings, HuntOption.Use.MAZE, "a field is given");
      plan = FieldText.read(settings.text(Hunt.FIELD), ownKinds);
      if (isComplete(plan)) {
        requireDefaults(settings, HuntOption.Use.PLACING, "the field holds the players");
        return plan;
      }
      if (ownKinds.isEmpty()
          && HuntOption.WALL_SIZE.sizeIn(settings).equals(ElementKind.WALL.size)) {
        requireConnected(plan);
      }
    } else {
      int width = HuntOption.WIDTH.integerIn(settings);
      int height = HuntOption.HEIGHT.integerIn(settings);
      plan = MazeGenerator.generate(width, height, HuntOption.LOOPS.integerIn(settings), dice);
    }
    plan = new StartPlacer(settings, dice).fill(plan);
    return scatter(plan, settings.text(HuntOption.SCATTER.key), ownKinds, dice);
  }

  static HuntState state(Grid<Optional<ElementKind>> plan, HuntRules rules, long seed) {
    HuntField bare = HuntField.empty(plan.width(), plan.height());
    Stage stage =
        new Stage(
            rules,
            new HuntState(
                bare, PatriciaTrie.empty(), 0, Chance.seeded(seed), HuntPlayer.HUMAN_NUMBER),
            0);
    // Ids are given out in this order, and a player's id is its number.
    plan.cells()
        .filter(cell -> plan.get(cell).isPresent())
        .sorted(Comparator.comparingInt(cell -> rank(plan.get(cell).orElseThrow())))
        .forEachOrdered(cell -> stage.add(plan.get(cell).orElseThrow(), cell));
    stage.field().tracked().forEach(stage::look);
    return stage.finish().state();
  }

  static List<Cell> freeCells(Grid<Optional<ElementKind>> plan) {
    return plan.cells().filter(cell -> plan.get(cell).isEmpty()).toList();
  }

  private static int rank(ElementKind kind) {
    if (kind.equals(ElementKind.HUMAN)) {
      return 0;
    }
    return kind.isPlayer() ? 1 : 2;
  }

  private static boolean isComplete(Grid<Optional<ElementKind>> plan) {
    long humans = count(plan, ElementKind.HUMAN);
    long bots = count(plan, ElementKind.BOT) + count(plan, ElementKind.EVIL_BOT);
    long treasures = count(plan, ElementKind.TREASURE);
    if (humans + bots + treasures == 0) {
      return false;
    }
    if (humans != 1 || treasures == 0 || bots > HuntOption.BOTS.most()) {
      throw new IllegalArgumentException(
          "a field that holds the start needs 1 human, at most "
              + HuntOption.BOTS.most()
              + " bots and at least 1 treasure, but has "
              + humans
              + ", "
              + bots
              + " and "
              + treasures
              + "; leave them all out to have them placed");
    }
    return true;
  }

  // Treasure in a sealed room would keep the game from ending.
  private static void requireConnected(Grid<Optional<ElementKind>> plan) {
    List<Cell> free = freeCells(plan);
    if (free.isEmpty()) {
      return;
    }
    Terrain terrain = Terrain.of(plan.width(), plan.height(), (x, y) -> plan.get(x, y).isEmpty());
    DistanceField reach =
        Pathfinder.of(terrain, Movement.FOUR_WAY).distances(List.of(free.get(0))).orElseThrow();
    for (Cell cell : free) {
      if (!reach.reaches(cell)) {
        throw new IllegalArgumentException(
            "the field has no way from "
                + free.get(0)
                + " to "
                + cell
                + "; open one, or wall it up");
      }
    }
  }

  private static long count(Grid<Optional<ElementKind>> plan, ElementKind kind) {
    return plan.cells().filter(cell -> plan.get(cell).equals(Optional.of(kind))).count();
  }

  private static void requireDefaults(Settings settings, HuntOption.Use use, String because) {
    for (HuntOption option : HuntOption.values()) {
      if (option.use == use && !settings.text(option.key).strip().equals(option.byDefault)) {
        throw new IllegalArgumentException(option.key + " cannot be set, since " + because);
      }
    }
  }

  private static Grid<Optional<ElementKind>> scatter(
      Grid<Optional<ElementKind>> plan, String handfuls, List<ElementKind> ownKinds, Dice dice) {
    List<Cell> free = dice.shuffled(freeCells(plan));
    Grid<Optional<ElementKind>> fuller = plan;
    int used = 0;
    for (String handful : HuntKit.itemsOf(handfuls)) {
      Matcher parts = HANDFUL.matcher(handful);
      if (!parts.matches()) {
        throw new IllegalArgumentException(
            "scatter must list counts and kinds, as in \"5 trap, 1 potion\", but has \""
                + handful
                + "\"");
      }
      ElementKind kind = HuntKit.kindAmong(ownKinds, parts.group(2));
      int count = Integer.parseInt(parts.group(1));
      if (used + count > free.size()) {
        throw new IllegalArgumentException(
            "cannot scatter " + handful + ": only " + (free.size() - used) + " cells are free");
      }
      for (Cell cell : free.subList(used, used + count)) {
        fuller = fuller.with(cell, Optional.of(kind));
      }
      used += count;
    }
    return fuller;
  }
}
