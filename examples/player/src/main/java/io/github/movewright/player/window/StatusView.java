package io.github.movewright.player.window;

import io.github.movewright.control.Display;
import io.github.movewright.grid.Cell;
import io.github.movewright.view.Screen;
import io.github.movewright.view.draw.Palette;
import io.github.movewright.view.draw.ScreenRenderer;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.awt.Rectangle;
import java.util.List;
import java.util.Map;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSeparator;
import javax.swing.JTextArea;
import javax.swing.SwingUtilities;

/** The board, and close beside it a column of scores, messages, rules, log and keys. */
@SuppressWarnings("serial") // never serialised
final class StatusView extends JPanel {
  private static final int SIDE_WIDTH = 310;
  private static final int USUAL_HEIGHT = 700;
  private static final int LEAST_TOP = 150;

  private final BoardView board;
  private final CardView card;
  private final JPanel cardsPlace = Theme.clear(new BorderLayout());
  private final JPanel top = Theme.clear(new BorderLayout());
  private final JPanel side = Theme.clear(new BorderLayout());
  private final WordsView rules = new WordsView("Rules", Palette.DARK.text());
  private final WordsView log = new WordsView("Log", Palette.DARK.faint());
  private final JPanel keys = Theme.column();
  private final JComponent rulesSection = section("How to play", rules);
  private final JComponent keysSection = section("Keys", keys);
  private Map<String, String> shownKeys = Map.of();
  private Screen screen = Display.BLANK;

  StatusView(BoardView board, CardView card) {
    super(null);
    this.board = board;
    this.card = card;
    setBackground(Theme.BACKDROP);
    top.add(javax.swing.Box.createVerticalStrut(Theme.scaled(LEAST_TOP)), BorderLayout.WEST);
    top.add(cardsPlace);
    JPanel column = Theme.column(top, rulesSection, keysSection, log);
    JPanel atTop = new Narrow();
    atTop.add(column, BorderLayout.NORTH);

    side.add(Theme.scrolling(atTop));
    Theme.pad(side, ScreenRenderer.MARGIN, 16, 10);
    Theme.pad(log, 14, 0, 0);
    board.setLayout(new GridBagLayout());
    add(board);
    add(side);
  }

  void show(Display display, boolean isAnother) {
    boolean isResized = !sizesOf(screen).equals(sizesOf(display.screen()));
    screen = display.screen();
    if (isAnother || isResized) {
      rules.clear(Theme.scaled(5));
      log.clear(Theme.scaled(2));
      doLayout();
    }
    board.display(screen);
    card.show(display);
    place(display.shows(Display.Card.Kind.PAUSED));
    rules.write(Display.BLANK, screen.rules());
    rulesSection.setVisible(!screen.rules().isEmpty());
    if (log.write(screen, screen.log()) && display.card().isEmpty() && screen.rules().isEmpty()) {
      SwingUtilities.invokeLater(
          () -> log.scrollRectToVisible(new Rectangle(0, log.getHeight(), 1, 1)));
    }
    showKeys(display.keys());
  }

  /** Words grow with a large window, so that they can be read from the back of a room. */
  @Override
  public void doLayout() {
    float factor = Math.max(Math.min(getWidth() / 2f, getHeight()) / Theme.scaled(USUAL_HEIGHT), 1);
    card.zoom(factor);
    rules.zoom(factor);
    log.zoom(factor);
    int words = (int) Math.min(Theme.scaled(SIDE_WIDTH) * factor, getWidth() * 0.4);
    int width =
        ScreenRenderer.neededWidth(
            screen, Math.max(getWidth() - words, 1), Math.max(getHeight(), 1));
    int left = (getWidth() - width - words) / 2;
    board.setBounds(left, 0, width, getHeight());
    side.setBounds(left + width, 0, words, getHeight());
  }

  @Override
  public Dimension getPreferredSize() {
    Dimension natural = board.getPreferredSize();
    return new Dimension(natural.width + Theme.scaled(SIDE_WIDTH), natural.height);
  }

  /** A pause lies over the board, and all else stands beside it. */
  private void place(boolean isPaused) {
    if (card.getParent() == null || isPaused != board.isAncestorOf(card)) {
      board.setDimmed(isPaused);
      GridBagConstraints middle = new GridBagConstraints();
      middle.ipadx = Theme.scaled(30);
      (isPaused ? board : cardsPlace).add(card, isPaused ? middle : BorderLayout.NORTH);
      revalidate();
      repaint();
    }
  }

  private void showKeys(Map<String, String> now) {
    keysSection.setVisible(!now.isEmpty());
    if (!now.equals(shownKeys)) {
      shownKeys = now;
      keys.removeAll();
      now.forEach(
          (names, use) -> {
            JTextArea words = Theme.paragraph("Use", Palette.DARK.faint());
            words.setFont(getFont());
            Theme.write(words, List.of(use));
            JPanel cap = Theme.clear(new BorderLayout());
            cap.add(Theme.keyCap(names), BorderLayout.NORTH);
            JPanel pair = Theme.clear(new BorderLayout(Theme.scaled(8), 0));
            pair.add(cap, BorderLayout.WEST);
            pair.add(words);
            Theme.pad(pair, 0, 0, 5);
            keys.add(pair, Theme.row());
          });
      keys.revalidate();
    }
  }

  /** Asks for no width, so that a scroll pane gives it its own and its words wrap. */
  private static final class Narrow extends JPanel {
    Narrow() {
      super(new BorderLayout());
      setOpaque(false);
    }

    @Override
    public Dimension getPreferredSize() {
      return new Dimension(0, super.getPreferredSize().height);
    }
  }

  private static List<Cell> sizesOf(Screen screen) {
    return screen.panels().stream()
        .map(panel -> new Cell(panel.tiles().width(), panel.tiles().height()))
        .toList();
  }

  private static JComponent section(String heading, JComponent body) {
    JLabel title = Theme.smallHeading(heading);
    Theme.pad(title, 6, 0, 6);
    JPanel section = Theme.column(new JSeparator(), title, body);
    Theme.pad(section, 14, 0, 0);
    return section;
  }
}
