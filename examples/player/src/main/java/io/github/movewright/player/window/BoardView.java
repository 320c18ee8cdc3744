package io.github.movewright.player.window;

import io.github.movewright.grid.Cell;
import io.github.movewright.internal.Printable;
import io.github.movewright.view.Cursor;
import io.github.movewright.view.Panel;
import io.github.movewright.view.Screen;
import io.github.movewright.view.Tile;
import io.github.movewright.view.internal.TileGrid;
import io.github.movewright.view.internal.paint.Box;
import io.github.movewright.view.internal.paint.Canvas;
import io.github.movewright.view.internal.paint.ScreenLayout;
import io.github.movewright.view.internal.paint.TileRenderer;
import io.github.movewright.view.internal.paint.Viewport;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.MouseEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JPanel;
import javax.swing.JToolTip;
import javax.swing.ToolTipManager;
import org.jspecify.annotations.Nullable;

/** Shows a screen's panels. It hears from a grid for each which cells to repaint. */
@SuppressWarnings("serial") // never serialised
final class BoardView extends JPanel {
  private static final Font FONT = new Font(Font.DIALOG, Font.PLAIN, 12);

  private final List<TileGrid> grids = new ArrayList<>();
  private Screen screen;
  private List<Viewport> viewports = List.of();

  BoardView(Screen first) {
    screen = first;
    setName("Board");
    getAccessibleContext().setAccessibleName("Board");
    setBackground(Theme.BACKDROP);
    setFocusable(true);
    ToolTipManager.sharedInstance().registerComponent(this);
  }

  void display(Screen next) {
    List<Viewport> before = viewports;
    screen = next;
    viewports = ScreenLayout.of(next, new Box(0, 0, getWidth(), getHeight()));
    boolean moved =
        before.size() != viewports.size()
            || IntStream.range(0, viewports.size())
                .anyMatch(index -> !before.get(index).isPlacedAs(viewports.get(index)));
    if (moved) {
      repaint();
    }
    for (int index = 0; index < viewports.size(); index++) {
      Viewport viewport = viewports.get(index);
      gridAt(index).show(viewport.panel().tiles(), gridAt(index));
      if (!moved && !viewport.cursor().equals(before.get(index).cursor())) {
        Stream.concat(viewport.cursor().stream(), before.get(index).cursor().stream())
            .forEach(cell -> repaintCells(viewport, cell, cell));
      }
    }
    getAccessibleContext().setAccessibleDescription(next.cursor().map(this::describe).orElse(""));
  }

  Optional<Cursor> cellAt(Point point) {
    return IntStream.range(0, viewports.size())
        .boxed()
        .flatMap(
            index ->
                viewports
                    .get(index)
                    .cellAt(point.x, point.y)
                    .map(cell -> new Cursor(index, cell))
                    .stream())
        .findFirst();
  }

  @Override
  public void setBounds(int x, int y, int width, int height) {
    super.setBounds(x, y, width, height);
    display(screen);
  }

  @Override
  public Dimension getPreferredSize() {
    Box natural = ScreenLayout.naturalSize(screen);
    return new Dimension(Theme.scaled(natural.width()), Theme.scaled(natural.height()));
  }

  @Override
  public @Nullable String getToolTipText(MouseEvent event) {
    return cellAt(event.getPoint())
        .filter(cursor -> viewports.get(cursor.panel()).style() != Panel.Style.LIST)
        .map(cursor -> Printable.of(tileAt(cursor).label()))
        .filter(label -> !label.isEmpty())
        .orElse(null);
  }

  @Override
  public JToolTip createToolTip() {
    JToolTip tip = super.createToolTip();
    tip.putClientProperty("html.disable", true);
    return tip;
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    super.paintComponent(graphics);
    Graphics2D own = (Graphics2D) graphics.create();
    Rectangle clip = Objects.requireNonNullElse(own.getClipBounds(), new Rectangle(getSize()));
    Canvas canvas = new GraphicsCanvas(own, FONT);
    for (Viewport viewport : viewports) {
      viewport.paintGround(canvas);
      viewport.forEachCellIn(
          new Box(clip.x, clip.y, clip.width, clip.height),
          cell ->
              TileRenderer.paint(
                  canvas, viewport.tileAt(cell), viewport.style(), viewport.boxOf(cell)));
      viewport.paintCursor(canvas);
    }
    own.dispose();
  }

  private TileGrid gridAt(int index) {
    if (index == grids.size()) {
      TileGrid grid = new TileGrid();
      grid.addGridListener(
          (source, x, y, w, h) ->
              repaintCells(viewports.get(index), new Cell(x, y), new Cell(x + w - 1, y + h - 1)));
      grids.add(grid);
    }
    return grids.get(index);
  }

  // A thick border reaches two pixels into the neighbouring cell.
  private void repaintCells(Viewport viewport, Cell first, Cell last) {
    Box from = viewport.boxOf(first).inset(-2);
    Box to = viewport.boxOf(last).inset(-2);
    repaint(from.x(), from.y(), to.right() - from.x(), to.bottom() - from.y());
  }

  private Tile tileAt(Cursor cursor) {
    return screen.panels().get(cursor.panel()).tiles().get(cursor.cell());
  }

  private String describe(Cursor cursor) {
    Tile tile = tileAt(cursor);
    String content = tile.label().isEmpty() ? tile.glyph() : tile.label();
    return (screen.panels().get(cursor.panel()).title() + " " + cursor.cell() + " " + content)
        .strip();
  }
}
