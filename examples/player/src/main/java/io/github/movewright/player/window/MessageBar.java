package io.github.movewright.player.window;

import io.github.movewright.control.Command;
import io.github.movewright.control.Display;
import io.github.movewright.game.Printable;
import io.github.movewright.view.draw.Palette;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.FlowLayout;
import java.awt.GridBagLayout;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;

/**
 * The foot of the window: a message over the game's keys, or how the game ended and what may
 * follow. It keeps its height, so that the board stays still while words come and go.
 */
final class MessageBar {
  private static final int HEIGHT = 58;
  private static final int KEY_ROW = 26;
  private static final int GAP = 14;

  private final JPanel bar = new JPanel(new GridBagLayout());
  private final Component strut = javax.swing.Box.createVerticalStrut(Theme.scaled(HEIGHT));
  private final JLabel notice = Theme.heading("", 8);
  private final JTextArea message = Theme.paragraph("Message", Palette.DARK.accent());
  private final JPanel keys = Theme.clear(new FlowLayout(FlowLayout.LEFT, 0, Theme.scaled(2)));
  private final JPanel next = Theme.clear(new FlowLayout(FlowLayout.RIGHT, Theme.scaled(8), 0));
  private final Consumer<Command> run;
  private Map<String, String> shownKeys = Map.of();
  private List<Integer> keptFor = List.of();
  private List<Command> shownNext = List.of();

  MessageBar(Consumer<Command> run, JComponent waiting) {
    this.run = run;
    notice.setName("Notice");
    notice.setForeground(new Color(Palette.DARK.accent()));
    notice.setBorder(BorderFactory.createEmptyBorder(0, 0, 0, Theme.scaled(16)));
    message.setSize(Theme.scaled(500), 1);
    JPanel words = Theme.clear(new BorderLayout());
    words.add(message);
    words.add(keys, BorderLayout.SOUTH);

    bar.setBackground(Theme.BAR);
    Theme.pad(bar, 0, 14, 0);
    bar.add(strut);
    bar.add(notice);
    bar.add(words, Theme.stretched());
    bar.add(waiting);
    bar.add(next);
  }

  JComponent component() {
    return bar;
  }

  void show(Display display, int width) {
    keepRoom(display, width);
    notice.setText(Printable.of(display.notice()));
    notice.setVisible(!display.notice().isEmpty());
    message.setForeground(
        new Color(notice.isVisible() ? Palette.DARK.text() : Palette.DARK.accent()));
    Theme.write(message, List.of(display.message()));
    showKeys(display.keys(), width - Theme.scaled(2 * GAP));
    if (!display.next().equals(shownNext)) {
      shownNext = display.next();
      next.removeAll();
      for (Command command : shownNext) {
        JButton button =
            Theme.button(command.label(), command.shortcut(), () -> run.accept(command));
        button.setName(command.label() + " at the end");
        next.add(Theme.large(button, next.getComponentCount() == 0));
      }
    }
    keys.revalidate();
    bar.repaint();
  }

  /** The room that a long hint took stays until another game or width. */
  private void keepRoom(Display display, int width) {
    List<Integer> wanted = List.of(display.showing(), width);
    if (!wanted.equals(keptFor)) {
      keptFor = wanted;
      holdHeight(Theme.scaled(HEIGHT));
    } else if (!notice.isVisible() && !message.getText().isEmpty()) {
      holdHeight(Math.max(strut.getPreferredSize().height, bar.getHeight()));
    }
  }

  private void holdHeight(int height) {
    strut.setMinimumSize(new Dimension(0, height));
    strut.setPreferredSize(new Dimension(0, height));
  }

  private void showKeys(Map<String, String> now, int room) {
    keys.setVisible(!now.isEmpty());
    if (!now.equals(shownKeys)) {
      shownKeys = now;
      keys.removeAll();
      now.forEach(
          (names, use) -> {
            JPanel pair = Theme.clear(new BorderLayout(Theme.scaled(5), 0));
            pair.setBorder(BorderFactory.createEmptyBorder(0, 0, 0, Theme.scaled(GAP)));
            pair.add(Theme.keyCap(names), BorderLayout.WEST);
            pair.add(Theme.faint(use));
            keys.add(pair);
          });
    }
    // A flow layout wraps, but does not ask for the height that this takes.
    int rows = 1;
    int used = 0;
    for (Component pair : keys.getComponents()) {
      int width = pair.getPreferredSize().width;
      boolean wraps = used > 0 && used + width > room;
      rows += wraps ? 1 : 0;
      used = wraps ? width : used + width;
    }
    keys.setPreferredSize(new Dimension(0, Theme.scaled(rows * KEY_ROW)));
  }
}
