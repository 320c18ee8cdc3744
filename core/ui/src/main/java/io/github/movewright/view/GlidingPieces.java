package io.github.movewright.view;

import io.github.movewright.grid.Cell;
import io.github.movewright.view.internal.Picked;
import io.github.movewright.view.internal.PieceIds;
import io.github.movewright.view.internal.paint.TileRenderer;
import io.github.movewright.view.internal.picture.PictureNode;
import java.util.List;

/**
 * Gives what stands on a board the ids that make it glide, and carries the piece that is held.
 *
 * @param picked the route so far
 * @param held the cells of the piece at its start
 */
record GlidingPieces(PieceIds ids, List<Cursor> picked, List<Cursor> held, Picked hand) {
  private static final int SIDE = 100;
  private static final Picture BLOCK = Picture.rectangle(2, 2, 96, 96, 12);

  Panel on(Panel panel, int index) {
    return panel.hasPicture() || panel.style() == Panel.Style.LIST
        ? panel
        : panel.withTiles(
            cell -> gliding(panel.tiles().get(cell), new Cursor(index, cell), panel.style()));
  }

  private Tile gliding(Tile tile, Cursor at, Panel.Style style) {
    if (tile.isOffBoard() || (tile.sprite().isEmpty() && tile.glyph().isBlank())) {
      return tile;
    }
    Picture sprite =
        tile.sprite()
            .orElseGet(() -> tile.isBlock() ? BLOCK : TileRenderer.glyphAsSprite(tile, style));
    if (PictureNode.partsOf(sprite).stream().allMatch(part -> part.id() == null)) {
      sprite = Picture.of(sprite).withId(ids.at(at));
      for (Cursor stop : ids.stopsBefore(at)) {
        if (stop.panel() == at.panel()) {
          sprite =
              sprite.withWaypoint(
                  SIDE * (stop.cell().x() - at.cell().x()),
                  SIDE * (stop.cell().y() - at.cell().y()));
        }
      }
    }
    return tile.withSprite(held.contains(at) ? carried(sprite) : sprite);
  }

  private Picture carried(Picture sprite) {
    Cursor first = picked.get(0);
    Cursor last = picked.get(picked.size() - 1);
    Cell reached = last.panel() == first.panel() ? last.cell() : first.cell();
    return sprite.moved(
        SIDE * (reached.x() - first.cell().x() + hand.right()),
        SIDE * (reached.y() - first.cell().y() + hand.down()));
  }
}
