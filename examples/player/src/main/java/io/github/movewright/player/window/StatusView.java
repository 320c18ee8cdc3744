package io.github.movewright.player.window;

import io.github.movewright.view.Screen;
import io.github.movewright.view.internal.paint.Box;
import io.github.movewright.view.internal.paint.Palette;
import io.github.movewright.view.internal.paint.ScreenLayout;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.GridLayout;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTextArea;

/** The board with its status and log: beside a tall board, and below a wide one. */
final class StatusView {
  private static final int SIDE_WIDTH = 230;
  private static final int LEAST_HEIGHT_BESIDE = 320;
  private static final int WIDE = 900;
  private static final int ROWS_UNDER_WIDE = 5;

  private final JPanel whole = new JPanel(new BorderLayout());
  private final JPanel words = new JPanel();
  private final JTextArea status = Theme.paragraph("Status", Palette.TEXT);
  private final JTextArea log = Theme.paragraph("Log", Palette.FAINT);
  private final BoardView board;

  StatusView(BoardView board) {
    this.board = board;
    whole.setBackground(Theme.BACKDROP);
    words.setOpaque(false);
    whole.add(board);
  }

  JComponent component() {
    return whole;
  }

  /** Chooses where the words go, for a game that has just been opened. */
  void arrange(Screen screen) {
    Box natural = ScreenLayout.naturalSize(screen);
    boolean beside =
        natural.width() < WIDE
            && natural.height() >= LEAST_HEIGHT_BESIDE
            && natural.width() < natural.height() * 3 / 2;
    whole.remove(words);
    words.removeAll();
    boolean wide = natural.width() >= WIDE;
    words.setLayout(
        wide
            ? new GridLayout(1, 2, Theme.scaled(ScreenLayout.MARGIN), 0)
            : new BorderLayout(0, Theme.scaled(6)));
    words.add(status, BorderLayout.NORTH);
    words.add(log, BorderLayout.CENTER);
    Theme.pad(words, beside ? ScreenLayout.MARGIN : 0, beside ? 10 : ScreenLayout.MARGIN, 10);
    words.setPreferredSize(beside ? new Dimension(Theme.scaled(SIDE_WIDTH), 0) : null);
    status.setRows(wide ? ROWS_UNDER_WIDE : 0);
    whole.add(words, beside ? BorderLayout.EAST : BorderLayout.SOUTH);
    whole.revalidate();
  }

  void show(Screen screen) {
    board.display(screen);
    // The words never give room back, so that the board does not keep changing size.
    status.setRows(Math.max(status.getRows(), screen.status().size()));
    Theme.write(status, screen.status());
    Theme.write(log, screen.log());
    log.setVisible(!screen.log().isEmpty());
    words.setVisible(status.getRows() > 0 || !screen.log().isEmpty());
  }
}
