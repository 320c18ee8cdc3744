package io.github.movewright.puzzles.inarow;

import io.github.movewright.view.Colour;
import io.github.movewright.view.Emphasis;
import io.github.movewright.view.Panel;
import io.github.movewright.view.Picture;
import io.github.movewright.view.Scene;
import io.github.movewright.view.Tile;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/** The panel beside the board: who plays which side, and the latest moves, a pair to a line. */
final class ScoreSheet {
  private static final List<Mark> SIDES = List.of(Mark.X, Mark.O);
  private static final int MOST_LINES = 12;
  private static final int CARD = 200;
  private static final int CARD_PITCH = 60;
  private static final int LINE = 30;

  private record Line(String number, String first, String second) {}

  private final InARowTiles tiles;
  private final Scene<Board> scene;
  private final int height;
  private final List<Line> lines = new ArrayList<>();

  ScoreSheet(InARow game, InARowTiles tiles, Scene<Board> scene) {
    this.tiles = tiles;
    this.scene = scene;
    height = Math.min(MOST_LINES, (game.width() * game.height() + 1) / 2);
    int placed = scene.state().placed();
    List<Marked> moves = scene.latest(2 * height - placed % 2, Marked.class, marked -> true);
    // A scene that began in mid-game knows only the moves since.
    for (int index = -((placed - moves.size()) % 2); index < moves.size(); index += 2) {
      int number = (placed - moves.size() + index) / 2 + 1;
      lines.add(new Line(number + ".", nameAt(moves, index), nameAt(moves, index + 1)));
    }
  }

  Panel panel() {
    Picture cards = Picture.of(card(1), card(2).moved(0, CARD_PITCH));
    return Panel.of(1, SIDES.size() + height, cell -> tile(cell.y()))
        .withStyle(Panel.Style.LIST)
        .withPicture(
            CARD,
            2 * CARD_PITCH + 14 + LINE * MOST_LINES,
            Picture.of(cards, moves(MOST_LINES).moved(0, 2 * CARD_PITCH + 14)))
        .orPicture(2 * CARD + 10, 2 * CARD_PITCH, Picture.of(cards, moves(4).moved(CARD + 10, 0)));
  }

  private Tile tile(int row) {
    if (row < SIDES.size()) {
      Tile side = InARowTiles.glyph(SIDES.get(row)).withLabel(scene.playerName(row + 1));
      return isInFront(row + 1) ? side.with(Emphasis.GIVEN) : side;
    }
    if (row - SIDES.size() >= lines.size()) {
      return Tile.of(" ");
    }
    Line line = lines.get(row - SIDES.size());
    return Tile.of(" ").withLabel(line.number + " " + line.first + " " + line.second);
  }

  private Picture card(int player) {
    Picture frame = Picture.rectangle(2, 2, CARD - 4, CARD_PITCH - 12, 12);
    return Picture.of(
        frame.withFill(Colour.GREY).withOpacity(0.16),
        frame.withStroke(Colour.BLUE, 2.5).withOpacity(isInFront(player) ? 1 : 0),
        tiles.piece(SIDES.get(player - 1)).scaled(0.34).moved(12, 9),
        Picture.text(scene.playerName(player), 56, 26, 18).bold().alignedLeft());
  }

  private Picture moves(int most) {
    List<Picture> parts = new ArrayList<>();
    List<Line> shown = lines.subList(Math.max(lines.size() - most, 0), lines.size());
    for (int row = 0; row < shown.size(); row++) {
      Line line = shown.get(row);
      Picture words =
          Picture.of(
              Picture.rectangle(2, 0, CARD - 4, LINE - 2, 6)
                  .withFill(Colour.GREY)
                  .withOpacity(row % 2 == 0 ? 0.1 : 0),
              Picture.text(line.number, 28, 14, 15).withFill(Colour.GREY),
              Picture.text(line.first, 92, 14, 16),
              Picture.text(line.second, 154, 14, 16));
      parts.add(words.moved(0, row * LINE));
    }
    return Picture.of(parts);
  }

  private boolean isInFront(int player) {
    OptionalInt front = scene.status().isOver() ? scene.status().winner() : scene.status().turn();
    return front.orElse(0) == player;
  }

  private String nameAt(List<Marked> moves, int index) {
    return index < 0 || index >= moves.size() ? "" : tiles.nameOf(moves.get(index).cell());
  }
}
