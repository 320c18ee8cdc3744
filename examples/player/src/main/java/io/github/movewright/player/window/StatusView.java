package io.github.movewright.player.window;

import io.github.movewright.view.Screen;
import io.github.movewright.view.draw.Box;
import io.github.movewright.view.draw.Palette;
import io.github.movewright.view.draw.ScreenRenderer;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.GridLayout;
import java.awt.Rectangle;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.SwingUtilities;

/** The board with its status and log: beside a tall board or a picture, and below a wide board. */
final class StatusView {
  private static final int SIDE_WIDTH = 316;
  private static final int LEAST_HEIGHT_BESIDE = 320;
  private static final int USUAL_HEIGHT = 700;
  private static final int WIDE = 900;
  private static final int ROWS_BELOW = 5;

  private final JPanel whole = new JPanel(new BorderLayout());
  private final JPanel words = new JPanel();
  private final WordsView status = new WordsView("Status", Palette.DARK.text());
  private final WordsView log = new WordsView("Log", Palette.DARK.faint());
  private final JScrollPane scroller = new JScrollPane(log);
  private final BoardView board;
  private boolean beside;

  StatusView(BoardView board) {
    this.board = board;
    whole.setBackground(Theme.BACKDROP);
    words.setOpaque(false);
    scroller.setOpaque(false);
    scroller.getViewport().setOpaque(false);
    scroller.setBorder(null);
    whole.add(board);
    whole.addComponentListener(
        new ComponentAdapter() {
          @Override
          public void componentResized(ComponentEvent event) {
            zoom();
          }
        });
  }

  JComponent component() {
    return whole;
  }

  /** Chooses where the words go, for a game that has just been opened. */
  void arrange(Screen screen) {
    Box natural = ScreenRenderer.naturalSize(screen);
    boolean pictured = screen.panels().size() == 1 && screen.panels().get(0).hasPicture();
    boolean tall = natural.width() < WIDE && natural.width() < natural.height() * 3 / 2;
    // The log has no say, since most are empty at first and this is asked again after a hand-over.
    beside =
        natural.height() >= LEAST_HEIGHT_BESIDE
            && (tall || (pictured && natural.width() < natural.height() * 2));
    boolean wide = !beside && natural.width() >= WIDE && !screen.status().isEmpty();
    int margin = ScreenRenderer.MARGIN;
    whole.remove(words);
    words.removeAll();
    words.setLayout(
        wide
            ? new GridLayout(1, 2, Theme.scaled(margin), 0)
            : new BorderLayout(0, Theme.scaled(beside ? 12 : 6)));
    words.add(status, BorderLayout.NORTH);
    words.add(scroller, BorderLayout.CENTER);
    Theme.pad(words, beside ? margin : 6, beside ? 14 : margin, 10);
    status.clear(beside ? Theme.scaled(3) : 0);
    log.clear(beside ? Theme.scaled(6) : 0);
    whole.add(words, beside ? BorderLayout.EAST : BorderLayout.SOUTH);
    zoom();
  }

  /** Words grow with a large window, so that they can be read from the back of a room. */
  private void zoom() {
    float size = Math.min(whole.getWidth() / 2f, whole.getHeight()) / Theme.scaled(USUAL_HEIGHT);
    float factor = Math.max(size, 1);
    status.zoom(factor);
    log.zoom(factor);
    words.setPreferredSize(
        beside ? new Dimension((int) (Theme.scaled(SIDE_WIDTH) * factor), 0) : null);
    scroller.setPreferredSize(new Dimension(0, log.heightOf(ROWS_BELOW)));
    whole.revalidate();
  }

  void show(Screen screen) {
    board.display(screen);
    status.write(screen, screen.status());
    if (log.write(screen, screen.log())) {
      SwingUtilities.invokeLater(
          () -> log.scrollRectToVisible(new Rectangle(0, log.getHeight(), 1, 1)));
    }
    // The words never give room back, so that the board does not keep changing size.
    scroller.setVisible(log.needsRoom());
    words.setVisible(status.needsRoom() || log.needsRoom());
  }
}
