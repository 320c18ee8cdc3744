package io.github.movewright.player.window;

import io.github.movewright.control.Command;
import io.github.movewright.control.Display;
import io.github.movewright.game.Printable;
import io.github.movewright.view.Colour;
import io.github.movewright.view.draw.Palette;
import java.awt.BorderLayout;
import java.awt.Font;
import java.awt.Insets;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javax.swing.AbstractButton;
import javax.swing.JButton;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JMenuItem;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import javax.swing.JTextArea;
import javax.swing.JToolBar;

/**
 * The top of the window: the game's name and caption, its toolbar, and a menu of all other
 * commands.
 */
final class CommandBar {
  private static final int TARGET = 44;
  private static final int LEAST_LABELLED_WIDTH = 1000;

  private final JPanel bar = new JPanel(new BorderLayout());
  private final JToolBar tools = new JToolBar();
  private final JPopupMenu others = new JPopupMenu();
  private final JButton menu = Theme.button("Menu", "", this::openMenu);
  private final JLabel title = Theme.title("", 21);
  private final JLabel caption = Theme.faint("");
  private final JTextArea warning = Theme.paragraph("Warning", Palette.DARK.of(Colour.RED));
  private final Map<Command, AbstractButton> buttons = new EnumMap<>(Command.class);
  private final Consumer<Command> run;
  private List<List<Command>> shown = List.of();

  CommandBar(Consumer<Command> run) {
    this.run = run;
    caption.setName("Caption");
    JPanel names = Theme.column(title, caption);
    tools.setFloatable(false);
    tools.setOpaque(false);
    menu.setFont(menu.getFont().deriveFont(Font.BOLD));
    bar.setBackground(Theme.BAR);
    Theme.pad(bar, 2, 14, 2);
    bar.add(tools, BorderLayout.EAST);
    bar.add(names);
    Theme.pad(warning, 2, 0, 6);
    bar.add(warning, BorderLayout.SOUTH);
  }

  JComponent component() {
    return bar;
  }

  /** Shows a display in a window of some width. In a narrow one the buttons lose their words. */
  void show(Display display, int width) {
    List<List<Command>> wanted = List.of(display.commands(), display.toolbar());
    if (!wanted.equals(shown)) {
      shown = wanted;
      arrange(display);
    }
    boolean labelled = width >= Theme.scaled(LEAST_LABELLED_WIDTH);
    buttons.forEach(
        (command, button) -> {
          button.setText(labelled || button instanceof JMenuItem ? command.label() : "");
          button.setEnabled(display.enabled().contains(command));
          button.setSelected(display.selected().contains(command));
        });
    title.setText(Printable.of(display.title()));
    caption.setText(Printable.of(display.caption()));
    caption.setVisible(!display.caption().isEmpty());
    // With no game in play, the gallery or the list of levels has the title.
    title.setVisible(!display.toolbar().isEmpty());
    Theme.write(warning, List.of(display.warning()));
    warning.setVisible(!display.warning().isEmpty());
  }

  private void arrange(Display display) {
    buttons.clear();
    tools.removeAll();
    others.removeAll();
    List<Command> atHand = new ArrayList<>(display.toolbar());
    if (display.commands().contains(Command.GAMES)) {
      atHand.add(Command.GAMES);
    }
    atHand.forEach(command -> tools.add(dressed(new JButton(), command)));
    for (Command command : display.commands()) {
      if (!atHand.contains(command)) {
        JMenuItem item = command == Command.MOTION ? new JCheckBoxMenuItem() : new JMenuItem();
        others.add(dressed(item, command));
      }
    }
    tools.add(enlarged(menu));
    bar.revalidate();
    bar.repaint();
  }

  private AbstractButton dressed(AbstractButton button, Command command) {
    button.setName(command.label());
    button.getAccessibleContext().setAccessibleName(command.label());
    button.setToolTipText(command.shortcut() + ": " + command.help());
    button.setIcon(new PathIcon(command.icon(), Palette.DARK.text()));
    button.setDisabledIcon(new PathIcon(command.icon(), Palette.DARK.rule()));
    button.setFocusable(false);
    button.addActionListener(event -> run.accept(command));
    buttons.put(command, button);
    return enlarged(button);
  }

  private static AbstractButton enlarged(AbstractButton button) {
    int around = (TARGET - PathIcon.SIDE) / 2;
    button.setMargin(new Insets(around, around, around, around));
    return button;
  }

  private void openMenu() {
    others.show(menu, menu.getWidth() - others.getPreferredSize().width, menu.getHeight());
  }
}
