package io.github.movewright.puzzles.hunt;

import io.github.movewright.grid.Cell;
import io.github.movewright.view.Emphasis;
import io.github.movewright.view.Panel;
import io.github.movewright.view.Scene;
import io.github.movewright.view.Screen;
import io.github.movewright.view.Tile;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Draws one moment: a player's view or the full view, the scoreboard and the log. */
final class HuntLooks {
  private static final int COVER_WIDTH = 11;
  private static final int COVER_HEIGHT = 7;

  private final Hunt hunt;
  private final Scene<HuntState> scene;
  private final HuntState state;
  private final HuntField field;
  private final PlayerView view;

  HuntLooks(Hunt hunt, Scene<HuntState> scene) {
    this.hunt = hunt;
    this.scene = scene;
    state = scene.state();
    field = state.field();
    view = hunt.view(state, HuntControls.shown(scene).number());
  }

  /** Returns the maze round the human, with no fog, for the game's card. */
  static Screen cover(HuntState state) {
    HuntField field = state.field();
    int width = Math.min(field.width(), COVER_WIDTH);
    int height = Math.min(field.height(), COVER_HEIGHT);
    Cell human = state.human().cell();
    int left = Math.max(0, Math.min(human.x() - width / 2, field.width() - width));
    int top = Math.max(0, Math.min(human.y() - height / 2, field.height() - height));
    return Screen.of(
        Panel.of(
                width,
                height,
                cell -> HuntTiles.of(field.at(cell.plus(left, top))).orElse(Tile.empty()))
            .withStyle(Panel.Style.FIELD));
  }

  Screen screen(int logLines) {
    HuntPlayer shown = view.self();
    String whose = shown.kind().equals(ElementKind.HUMAN) ? "Your view" : "View of " + shown.name();
    Panel maze =
        HuntControls.showsFullView(scene)
            ? panel("Full view", this::real)
            : panel(whose, this::known);
    Scoreboard scoreboard = new Scoreboard(hunt, scene);
    Screen screen = Screen.of(maze, scoreboard.panel());
    for (HuntPlayer player : scoreboard.players()) {
      screen = screen.withColour(HuntLog.nameOf(player), HuntTiles.colourOf(player));
    }
    return screen
        .withScore("Treasures left", field.treasures())
        .withScore("Time", Duration.ofSeconds(state.ticks() / hunt.ticksPerSecond()))
        .withRules(
            "Find more treasure than the bots.",
            "You see only what is near, and an evil bot that meets you takes your health.")
        .withLog(HuntLog.lines(hunt, scene, logLines))
        .withNotice(notice());
  }

  private Panel panel(String title, Function<Cell, Tile> tile) {
    return Panel.of(field.width(), field.height(), tile)
        .withTitle(title)
        .withStyle(Panel.Style.FIELD)
        .withFocus(view.self().cell());
  }

  private Tile known(Cell cell) {
    boolean seen = view.sees(cell);
    Optional<Tile> content =
        seen
            ? HuntTiles.of(field.at(cell)).map(HuntTiles::lit)
            : view.memory().at(cell).flatMap(HuntTiles::of).map(tile -> tile.with(Emphasis.DIMMED));
    return content
        .or(() -> Trails.of(view.self(), scene, cell))
        .orElseGet(() -> seen ? HuntTiles.FLOOR : unseen(cell));
  }

  private Tile unseen(Cell cell) {
    boolean isHuman = view.self().kind().equals(ElementKind.HUMAN);
    return isHuman && Trails.wasSeen(scene, cell) ? HuntTiles.PASSED : HuntTiles.FOG;
  }

  private Tile real(Cell cell) {
    return HuntTiles.of(field.at(cell)).or(() -> Trails.ofAll(scene, cell)).orElse(Tile.empty());
  }

  private String notice() {
    if (!field.isFinal()) {
      return "";
    }
    if (!state.human().isAlive()) {
      return "You have died, with " + state.human().score() + " points.";
    }
    List<HuntPlayer> leaders = state.leaders();
    HuntPlayer first = leaders.get(0);
    if (leaders.size() > 1) {
      List<String> names = leaders.stream().map(HuntPlayer::name).toList();
      return "A draw at " + first.score() + " points: " + String.join(", ", names) + ".";
    }
    String winner =
        first.kind().equals(ElementKind.HUMAN) ? "You win" : "Bot " + first.number() + " wins";
    return winner + " with " + first.score() + " points!";
  }
}
