package io.github.movewright.pencil;

import io.github.movewright.grid.Cell;
import io.github.movewright.view.Colour;
import io.github.movewright.view.Emphasis;
import io.github.movewright.view.Panel;
import io.github.movewright.view.Picture;
import io.github.movewright.view.Tile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/**
 * The buttons for a mouse or a finger: the values, set out as their pencil marks are, and below
 * them a pencil and an eraser. A value's button is its place in the puzzle's list.
 */
record ValuePad<S, V>(LogicLooks<S, V> looks, Map<S, V> written, boolean pencilIsOn) {
  static final int ERASER = -1;
  static final int PENCIL = -2;
  static final int NONE = -3;

  private static final int PITCH = 100;
  private static final int MOST_IN_A_STRIP = 8;
  private static final int LEAST_ROWS = 6;
  private static final Picture BUTTON = Picture.rectangle(4, 4, 92, 92, 16);
  private static final Picture PENCIL_ICON =
      Picture.path("M30 60l3-14 25-25 11 11-25 25zM61 18l5-5 11 11-5 5z");
  private static final Picture ERASER_ICON =
      Picture.path("M24 44l28-28 24 24-20 20H40zM28 63h50v4H28z");

  static int buttonAt(LogicLooks<?, ?> looks, Cell cell) {
    int index = cell.y() * columns(looks) + cell.x();
    int tool = index - valueRows(looks) * columns(looks);
    if (index < looks.puzzle().values().size()) {
      return index;
    }
    return tool == 0 ? PENCIL : tool == 1 ? ERASER : NONE;
  }

  Panel panel() {
    int columns = columns(looks);
    int rows = valueRows(looks) + (columns == 1 ? 2 : 1);
    Panel tiles = Panel.of(columns, rows, cell -> tile(buttonAt(looks, cell)));
    if (!looks.layout().isBoard()) {
      return tiles.withStyle(Panel.Style.LIST);
    }
    List<Cell> cells = tiles.tiles().cells().filter(cell -> buttonAt(looks, cell) != NONE).toList();
    int down = (cells.size() - 1) / (cells.size() > 2 * MOST_IN_A_STRIP ? 9 : MOST_IN_A_STRIP) + 1;
    int across = (cells.size() - 1) / down + 1;
    // The margins keep the buttons about as large as the board's cells.
    int tall = Math.max(rows, LEAST_ROWS);
    List<Picture> block = new ArrayList<>();
    List<Picture> strip = new ArrayList<>();
    for (Cell cell : cells) {
      Picture face = face(buttonAt(looks, cell)).withCell(cell);
      Cell inStrip = new Cell(strip.size() % across, strip.size() / across);
      block.add(face.moved(cell.x() * PITCH, (cell.y() + (tall - rows) / 2.0) * PITCH));
      strip.add(face.moved(inStrip.x() * PITCH, inStrip.y() * PITCH));
    }
    return tiles
        .withPicture(columns * PITCH, tall * PITCH, Picture.of(block))
        .orPicture(across * PITCH, down * PITCH, Picture.of(strip));
  }

  private static int columns(LogicLooks<?, ?> looks) {
    return looks.layout().isBoard()
        ? (int) Math.ceil(Math.sqrt(looks.puzzle().values().size()))
        : 1;
  }

  private static int valueRows(LogicLooks<?, ?> looks) {
    return (looks.puzzle().values().size() - 1) / columns(looks) + 1;
  }

  private Tile tile(int button) {
    if (button == PENCIL) {
      Tile pencil = Tile.of("✎").withAscii("n");
      return pencilIsOn
          ? pencil.withLabel("pencil marks: on").withColour(Colour.BLUE).with(Emphasis.WINNING)
          : pencil.withLabel("pencil marks: off");
    } else if (button < 0) {
      return button == ERASER
          ? Tile.of("×").withAscii("x").withLabel("erase")
          : Tile.empty().offBoard();
    }
    V value = looks.puzzle().values().get(button);
    String name = looks.puzzle().valueName(value);
    Tile tile = looks.layout().isBoard() ? looks.tile(value) : Tile.empty();
    if (looks.supply() == 0) {
      return tile.withLabel(name);
    }
    tile = tile.withLabel(name + ", " + left(value) + " left");
    return left(value) == 0 ? tile.with(Emphasis.DIMMED) : tile;
  }

  private Picture face(int button) {
    boolean lit = button == PENCIL && pencilIsOn;
    Picture ground = BUTTON.withFill(lit ? Colour.BLUE : Colour.GREY).withOpacity(lit ? 0.5 : 0.2);
    if (button < 0) {
      Picture word = Picture.text(button == PENCIL ? "Pencil" : "Erase", 50, 80, 19);
      return Picture.of(ground, button == PENCIL ? PENCIL_ICON : ERASER_ICON, word);
    }
    V value = looks.puzzle().values().get(button);
    Tile tile = looks.tile(value);
    boolean counts = looks.supply() > 0;
    double scale = pencilIsOn ? 0.5 : 0.8;
    Picture figure =
        LogicScreen.figure(tile)
            .withFill(LogicScreen.entered(tile).colour())
            .scaled(scale)
            .moved(50 - 50 * scale, (counts ? 43 : 50) - 50 * scale);
    if (counts && left(value) == 0) {
      return Picture.of(ground, figure.withOpacity(0.35));
    }
    return Picture.of(
        ground,
        figure,
        Picture.text(counts ? left(value) + " left" : "", 50, 80, 16).withFill(Colour.GREY));
  }

  private int left(V value) {
    return Math.max(looks.supply() - Collections.frequency(written.values(), value), 0);
  }
}
