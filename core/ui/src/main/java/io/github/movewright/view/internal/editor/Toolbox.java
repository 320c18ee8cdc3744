package io.github.movewright.view.internal.editor;

import io.github.movewright.grid.Cell;
import io.github.movewright.view.Colour;
import io.github.movewright.view.Emphasis;
import io.github.movewright.view.Panel;
import io.github.movewright.view.Picture;
import io.github.movewright.view.Tile;
import io.github.movewright.view.internal.Capitals;
import java.util.ArrayList;
import java.util.List;

/**
 * The editor's buttons: a brush for each symbol, and then the tools. In text they are a list.
 *
 * @param brushes each symbol's tile, labelled with its name
 * @param chosen which brush is in use
 */
record Toolbox(List<Tile> brushes, int chosen) {
  private static final int PITCH = 100;
  private static final int GAP = 24;
  private static final int LEAST_ROWS = 7;
  private static final Picture BUTTON = Picture.rectangle(4, 4, 92, 92, 16);
  private static final List<Edit.Tool> TOOLS = List.of(Edit.Tool.values());

  Panel panel() {
    int across = Math.max(TOOLS.size(), Math.min(brushes.size(), 8));
    int beside = Math.max(2, (brushes.size() + 4) / 5);
    double margin = Math.max(LEAST_ROWS * PITCH - height(beside, GAP), 0) / 2.0;
    return Panel.of(1, brushes.size() + TOOLS.size(), cell -> tile(cell.y()))
        .withStyle(Panel.Style.LIST)
        .withPicture(
            beside * PITCH, height(beside, GAP) + 2 * margin, laid(beside, GAP).moved(0, margin))
        .orPicture(across * PITCH, height(across, 0), laid(across, 0));
  }

  private int height(int columns, int gap) {
    return (rows(brushes.size(), columns) + rows(TOOLS.size(), columns)) * PITCH + gap;
  }

  private static int rows(int buttons, int columns) {
    return (buttons - 1) / columns + 1;
  }

  /** Sets the brushes out in rows, each centred, with the tools below them. */
  private Picture laid(int columns, int gap) {
    List<Picture> buttons = new ArrayList<>();
    for (int button = 0; button < brushes.size() + TOOLS.size(); button++) {
      boolean isTool = button >= brushes.size();
      int index = isTool ? button - brushes.size() : button;
      int count = isTool ? TOOLS.size() : brushes.size();
      int inRow = Math.min(columns, count - index / columns * columns);
      int top = isTool ? rows(brushes.size(), columns) * PITCH + gap : 0;
      int y = top + index / columns * PITCH;
      double x = (index % columns + (columns - inRow) / 2.0) * PITCH;
      buttons.add(face(button).withCell(new Cell(0, button)).moved(x, y));
    }
    return Picture.of(buttons);
  }

  private Tile tile(int button) {
    if (button < brushes.size()) {
      Tile brush = brushes.get(button);
      return button == chosen ? brush.with(Emphasis.WINNING) : brush;
    }
    Edit.Tool tool = TOOLS.get(button - brushes.size());
    return Tile.of(String.valueOf(tool.key())).withLabel(tool.toString());
  }

  private Picture face(int button) {
    String name = tile(button).label();
    name = Capitals.first(name);
    Picture word = Picture.text(name, 50, 79, Math.min(18, 150.0 / Math.max(name.length(), 1)));
    Picture ground = BUTTON.withFill(Colour.GREY).withOpacity(0.2);
    if (button >= brushes.size()) {
      return Picture.of(ground, icon(TOOLS.get(button - brushes.size())), word);
    }
    Picture figure = figure(brushes.get(button)).scaled(0.54).moved(23, 12);
    return button == chosen
        ? Picture.of(BUTTON.withFill(Colour.BLUE).withOpacity(0.35), figure, word.bold())
        : Picture.of(ground, figure, word);
  }

  private static Picture icon(Edit.Tool tool) {
    boolean grows = tool == Edit.Tool.WIDER || tool == Edit.Tool.TALLER;
    Picture arrow =
        grows
            ? Picture.of(Picture.line(4, 0, 23, 0), Picture.line(14, -9, 23, 0, 14, 9))
            : Picture.of(Picture.line(5, 0, 23, 0), Picture.line(14, -9, 5, 0, 14, 9));
    Picture both = Picture.of(arrow, arrow.mirrored());
    Picture icon =
        switch (tool) {
          case WIDER, NARROWER -> both;
          case TALLER, SHORTER -> both.turned(90);
          case CLEAR -> Picture.of(Picture.line(-14, -14, 14, 14), Picture.line(14, -14, -14, 14));
        };
    return icon.withStroke(Colour.PLAIN, 4).moved(50, 39);
  }

  private static Picture figure(Tile tile) {
    Picture square = Picture.rectangle(8, 8, 84, 84, 10);
    Picture ground = square.withFill(tile.background().orElse(Colour.GREY)).withOpacity(0.3);
    if (tile.sprite().isEmpty() && tile.glyph().isBlank() && !tile.isBlock()) {
      Picture edge = Picture.line(8, 8, 92, 8, 92, 92, 8, 92, 8, 8).withStroke(Colour.GREY, 4);
      return tile.background().isPresent() ? Picture.of(ground, edge) : edge;
    }
    Picture glyph =
        Picture.text(
            tile.glyph(), 50, 50, Math.min(80, 130.0 / Math.max(tile.glyph().length(), 1)));
    Picture figure = tile.sprite().orElse(tile.isBlock() ? square : glyph);
    figure = Picture.of(figure).withFill(tile.colour());
    return tile.background().isPresent() ? Picture.of(ground, figure) : figure;
  }
}
