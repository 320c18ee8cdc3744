package io.github.movewright.puzzles.hunt;

import io.github.movewright.grid.Cell;
import io.github.movewright.view.Emphasis;
import io.github.movewright.view.Panel;
import io.github.movewright.view.Scene;
import io.github.movewright.view.Screen;
import io.github.movewright.view.Tile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Draws one moment: a player's view, the full view, the standings and the log. */
final class HuntLooks {
  private static final int MOST_STANDINGS = 4;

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

  Screen screen(int logLines) {
    HuntPlayer shown = view.self();
    Panel own =
        panel(
            shown.kind().equals(ElementKind.HUMAN) ? "Your view" : "View of " + shown.name(),
            this::known);
    Screen screen =
        HuntControls.showsFullView(scene)
            ? Screen.of(own, panel("Full view", this::real))
            : Screen.of(own);
    List<String> log =
        scene
            .latest(
                logLines,
                HuntEvent.PlayerChanged.class,
                change -> HuntControls.isLogged(scene, change.player()))
            .stream()
            .map(change -> change.player().name() + ": " + figures(change.player()))
            .toList();
    return screen.withStatus(status().toArray(String[]::new)).withLog(log).withNotice(notice());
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
            ? HuntTiles.of(field.at(cell))
            : view.memory().at(cell).flatMap(HuntTiles::of).map(tile -> tile.with(Emphasis.DIMMED));
    return content
        .or(() -> Trails.of(view.self(), scene, cell))
        .orElse(seen ? HuntTiles.FLOOR : Tile.empty());
  }

  private Tile real(Cell cell) {
    return HuntTiles.of(field.at(cell)).or(() -> Trails.ofAll(scene, cell)).orElse(Tile.empty());
  }

  private List<String> status() {
    long seconds = state.ticks() / hunt.ticksPerSecond();
    List<String> lines = new ArrayList<>();
    lines.add(
        "Treasures left: "
            + field.treasures()
            + "   Time: "
            + seconds / 60
            + ":"
            + seconds % 60 / 10
            + seconds % 10);
    // In a crowd there is room only for the human, the player shown and the leaders.
    state.players().stream()
        .sorted(
            Comparator.comparing((HuntPlayer player) -> !player.kind().equals(ElementKind.HUMAN))
                .thenComparing(player -> player.number() != view.self().number())
                .thenComparing(HuntPlayer::score, Comparator.reverseOrder()))
        .limit(MOST_STANDINGS)
        .sorted(Comparator.comparingInt(HuntPlayer::number))
        .forEach(player -> lines.add(standing(player)));
    return lines;
  }

  private String standing(HuntPlayer player) {
    return HuntTiles.of(player).glyph()
        + " "
        + player.name()
        + ": "
        + figures(player)
        + (player.kind().equals(ElementKind.EVIL_BOT) ? ", evil" : "")
        + (player.isAlive() ? "" : ", dead")
        + (HuntControls.isLogged(scene, player) ? " (in the log)" : "");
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

  private static String figures(HuntPlayer player) {
    return "score " + player.score() + ", health " + player.health();
  }
}
