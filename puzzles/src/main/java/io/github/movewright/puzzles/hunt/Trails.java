package io.github.movewright.puzzles.hunt;

import io.github.movewright.grid.Cell;
import io.github.movewright.view.Emphasis;
import io.github.movewright.view.Scene;
import io.github.movewright.view.Tile;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/**
 * Where the players have been, shown in a replay and at the end. A scene keeps one mark a cell, so
 * trails cover each other. Each player therefore also marks a copy of the field of its own, further
 * down, from which its view shows its trail unbroken. One more copy holds the cells that the human
 * has seen.
 */
final class Trails {
  /** Players whose copies would come to more cells than this make do with the shared marks. */
  private static final int MOST_COPIED_CELLS = 100_000;

  /** Marking costs time at every tick, and one who sees farther than this has little to explore. */
  private static final int FARTHEST_MARKED = 12;

  private static final Tile SEEN = Tile.of("seen");

  private Trails() {}

  /** In text a trail is made of its player's number, so that it can be told without colour. */
  static Map<Cell, Tile> marks(HuntState state, Visibility sight) {
    Map<Cell, Tile> marks = new LinkedHashMap<>();
    for (HuntPlayer player : state.players()) {
      Tile mark =
          Tile.of(Integer.toString(player.number() % 10))
              .withColour(HuntTiles.colourOf(player))
              .with(Emphasis.TRAIL)
              .withSprite(HuntSprites.FOOTPRINT)
              .withLabel("trail of " + player.name());
      marks.putIfAbsent(player.cell(), mark);
      marks.putIfAbsent(inCopy(state.field(), player, player.cell()), mark);
    }
    HuntField field = state.field();
    Cell eye = state.human().cell();
    field.forEachCellWithin(
        eye,
        Math.min(sight.distance(), FARTHEST_MARKED),
        cell -> {
          if (sight.sees(field, eye, cell)) {
            marks.put(cell.plus(0, field.height()), SEEN);
          }
        });
    return marks;
  }

  /** Returns whether the human has had a cell in sight. A memory holds no free cells. */
  static boolean wasSeen(Scene<HuntState> scene, Cell cell) {
    return scene.trail(cell.plus(0, scene.state().field().height())).equals(SEEN);
  }

  /** Returns the mark of whoever was last on a cell. */
  static Optional<Tile> ofAll(Scene<HuntState> scene, Cell cell) {
    return scene.isReplay() || scene.state().field().isFinal()
        ? Optional.of(scene.trail(cell)).filter(mark -> mark.has(Emphasis.TRAIL))
        : Optional.empty();
  }

  static Optional<Tile> of(HuntPlayer player, Scene<HuntState> scene, Cell cell) {
    return ofAll(scene, inCopy(scene.state().field(), player, cell));
  }

  private static Cell inCopy(HuntField field, HuntPlayer player, Cell cell) {
    long rowsDown = (player.number() + 1L) * field.height();
    return rowsDown * field.width() > MOST_COPIED_CELLS ? cell : cell.plus(0, (int) rowsDown);
  }
}
