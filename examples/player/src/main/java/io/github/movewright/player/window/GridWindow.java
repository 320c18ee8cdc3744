package io.github.movewright.player.window;

import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Grid;
import io.github.movewright.view.GridListener;
import io.github.movewright.view.GridProvider;
import io.github.movewright.view.Panel;
import io.github.movewright.view.Screen;
import io.github.movewright.view.Tile;
import java.awt.Dimension;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/**
 * A window on any {@link GridProvider}. Changed cells are read at once, on the thread that reports
 * them, so the provider need not be safe for threads.
 */
final class GridWindow implements GridListener {
  private final GridProvider provider;
  private final AtomicBoolean updateIsDue = new AtomicBoolean();
  private volatile Grid<Tile> tiles;
  private @Nullable BoardView board;

  private GridWindow(GridProvider provider) {
    this.provider = provider;
    this.tiles = readAll(provider);
  }

  static void open(GridProvider provider) {
    GridWindow window = new GridWindow(provider);
    provider.addGridListener(window);
    SwingUtilities.invokeLater(window::build);
  }

  @Override
  public synchronized void gridChanged(GridProvider source, int x, int y, int w, int h) {
    Grid<Tile> next = tiles;
    int width = provider.getGridWidth();
    int height = provider.getGridHeight();
    if (width != next.width() || height != next.height()) {
      next = readAll(provider);
    } else {
      for (int row = Math.max(y, 0); row < Math.min((long) y + h, height); row++) {
        for (int column = Math.max(x, 0); column < Math.min((long) x + w, width); column++) {
          next = next.with(new Cell(column, row), tileOf(provider.getGridElement(column, row)));
        }
      }
    }
    tiles = next;
    if (updateIsDue.compareAndSet(false, true)) {
      SwingUtilities.invokeLater(this::update);
    }
  }

  private void build() {
    JFrame frame = Theme.newFrame();
    String name = provider.getClass().getSimpleName();
    frame.setTitle(name.isEmpty() ? "Grid" : name);
    board = new BoardView(screen());
    frame.add(board);
    frame
        .getRootPane()
        .registerKeyboardAction(
            event -> frame.dispose(),
            KeyStroke.getKeyStroke(KeyEvent.VK_Q, InputEvent.CTRL_DOWN_MASK),
            JComponent.WHEN_IN_FOCUSED_WINDOW);
    frame.addWindowListener(
        new WindowAdapter() {
          @Override
          public void windowClosed(WindowEvent event) {
            provider.removeGridListener(GridWindow.this);
          }
        });
    Theme.show(frame, new Dimension());
  }

  private void update() {
    updateIsDue.set(false);
    if (board != null) {
      board.display(screen());
    }
  }

  private Screen screen() {
    Grid<Tile> now = tiles;
    return Screen.of(Panel.of(now.width(), now.height(), now::get));
  }

  private static Grid<Tile> readAll(GridProvider provider) {
    int width = provider.getGridWidth();
    int height = provider.getGridHeight();
    return width < 1 || height < 1
        ? Grid.filled(1, 1, Tile.empty())
        : Grid.of(width, height, cell -> tileOf(provider.getGridElement(cell.x(), cell.y())));
  }

  private static Tile tileOf(@Nullable Object element) {
    if (element instanceof Tile tile) {
      return tile;
    }
    // A new array of char is full of NUL, which its owner means as empty.
    if (element == null || element.equals('\0')) {
      return Tile.empty();
    }
    String text = Objects.requireNonNullElse(element.toString(), "").strip();
    return Tile.of(text).withLabel(text.length() > 2 ? text : "");
  }
}
