package io.github.movewright.puzzles.inarow;

import io.github.movewright.grid.Cell;
import io.github.movewright.view.Colour;
import io.github.movewright.view.Emphasis;
import io.github.movewright.view.Panel;
import io.github.movewright.view.Picture;
import io.github.movewright.view.Tile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Draws the board: noughts and crosses in squares for a run of three, and otherwise stones. */
final class InARowTiles {
  private static final int LETTERS = 26;
  private static final int WOOD = 0xC48F4B;
  private static final int LINES = 0x5A3B18;

  private static final Picture CROSS =
      Picture.path("M27 27L73 73M73 27L27 73").withStroke(Colour.BLUE, 10);
  private static final Picture NOUGHT = Picture.circle(50, 50, 25).withStroke(Colour.ORANGE, 10);
  private static final Picture BLACK = stone(0x1C1E24, 0x8A90A0);
  private static final Picture WHITE = stone(0xF4F2EC, 0xFFFFFF);
  private static final Picture LATEST = Picture.circle(50, 50, 11).withFill(0xE5484D);

  private final InARow game;

  // Most of a board is a few kinds of empty crossing, so each is made once.
  private final Map<List<Integer>, Tile> crossings = new HashMap<>();

  InARowTiles(InARow game) {
    this.game = game;
  }

  Panel board(Board board, List<Cell> latest) {
    Panel panel =
        Panel.of(game.width(), game.height(), cell -> tile(board, cell, latest.contains(cell)))
            .withStyle(hasStones() ? Panel.Style.FIELD : Panel.Style.BOARD)
            .withEdges(
                IntStream.range(0, game.width()).mapToObj(InARowTiles::column).toList(),
                IntStream.range(0, game.height()).mapToObj(this::row).toList());
    return latest.isEmpty() ? panel : panel.withFocus(latest.get(0));
  }

  /** Returns a cell as the edges name it: a letter from the left and a number from the bottom. */
  String nameOf(Cell cell) {
    return column(cell.x()) + row(cell.y());
  }

  Picture piece(Mark mark) {
    if (hasStones()) {
      return mark == Mark.X ? BLACK : WHITE;
    }
    return mark == Mark.X ? CROSS : NOUGHT;
  }

  static Tile glyph(Mark mark) {
    return Tile.of(mark.name()).withColour(mark == Mark.X ? Colour.BLUE : Colour.ORANGE);
  }

  private Tile tile(Board board, Cell cell, boolean isLatest) {
    Mark mark = board.marks().get(cell);
    Tile empty = hasStones() ? crossing(cell) : Tile.empty();
    if (mark == Mark.EMPTY) {
      return empty;
    }
    boolean wins = board.winningCells().contains(cell);
    List<Picture> parts = new ArrayList<>(empty.sprite().stream().toList());
    parts.add(isLatest && hasStones() && !wins ? Picture.of(piece(mark), LATEST) : piece(mark));
    Tile tile =
        glyph(mark)
            .withSprite(Picture.of(parts))
            .withLabel(nameOf(cell) + (isLatest ? ", the last move" : ""));
    if (wins) {
      return tile.withColour(Colour.GREEN).with(Emphasis.WINNING);
    }
    return isLatest ? tile.withColour(Colour.YELLOW).with(Emphasis.GIVEN) : tile;
  }

  /** The lines end at the outer crossings, and a dot marks the middle and four more. */
  private Tile crossing(Cell cell) {
    int left = cell.x() == 0 ? 50 : 0;
    int top = cell.y() == 0 ? 50 : 0;
    int right = cell.x() == game.width() - 1 ? 50 : 100;
    int bottom = cell.y() == game.height() - 1 ? 50 : 100;
    int across = Math.min(cell.x(), game.width() - 1 - cell.x());
    int down = Math.min(cell.y(), game.height() - 1 - cell.y());
    boolean isMiddle = 2 * across + 1 == game.width() && 2 * down + 1 == game.height();
    int dot = isMiddle || (across == 3 && down == 3) ? 10 : 0;
    return crossings.computeIfAbsent(
        List.of(left, top, right, bottom, dot),
        unknown ->
            Tile.of("·")
                .withAscii(".")
                .withColour(Colour.GREY)
                .withSprite(
                    Picture.of(
                            Picture.rectangle(0, 0, 100, 100).withFill(WOOD),
                            Picture.rectangle(left, 48.5, right - left, 3),
                            Picture.rectangle(48.5, top, 3, bottom - top),
                            Picture.circle(50, 50, dot))
                        .withFill(LINES)));
  }

  private boolean hasStones() {
    return game.run() > 3;
  }

  private String row(int y) {
    return Integer.toString(game.height() - y);
  }

  private static String column(int x) {
    return (x < LETTERS ? "" : column(x / LETTERS - 1)) + (char) ('A' + x % LETTERS);
  }

  private static Picture stone(int body, int gleam) {
    return Picture.of(
        Picture.circle(52, 53, 44).withFill(0x000000).withOpacity(0.28),
        Picture.circle(50, 50, 44).withFill(body).withStroke(0x6F7482, 1.5),
        Picture.ellipse(0, 0, 17, 10).turned(-38).moved(35, 32).withFill(gleam).withOpacity(0.5));
  }
}
