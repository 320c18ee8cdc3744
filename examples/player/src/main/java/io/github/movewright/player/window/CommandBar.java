package io.github.movewright.player.window;

import io.github.movewright.control.Command;
import io.github.movewright.control.Display;
import io.github.movewright.game.Printable;
import io.github.movewright.view.Colour;
import io.github.movewright.view.draw.Palette;
import java.awt.BorderLayout;
import java.awt.GridBagLayout;
import java.awt.Insets;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.JToolBar;
import javax.swing.SwingConstants;

/** The top of the window: the game's name and caption, and a button for each of its commands. */
final class CommandBar {
  private static final Set<Command> FIRST_OF_GROUP =
      Set.of(Command.UNDO, Command.PAUSE, Command.SAVE, Command.MOTION);
  private static final int LEAST_TITLE_WIDTH = 170;
  private static final int LABELLED_WIDTH = 58;

  private final JPanel bar = new JPanel(new BorderLayout());
  private final JToolBar tools = new JToolBar();
  private final JLabel title = Theme.heading("", 3);
  private final JLabel caption = Theme.faint("");
  private final JTextArea warning = Theme.paragraph("Warning", Palette.DARK.of(Colour.RED));
  private final Map<Command, JButton> buttons = new EnumMap<>(Command.class);
  private List<Command> shown = List.of();

  CommandBar(Consumer<Command> run) {
    for (Command command : Command.values()) {
      String tip = command.shortcut() + ": " + command.help();
      JButton button = Theme.button(command.label(), tip, () -> run.accept(command));
      button.getAccessibleContext().setAccessibleName(command.label());
      button.setIcon(new PathIcon(command.icon(), Palette.DARK.text()));
      button.setDisabledIcon(new PathIcon(command.icon(), Palette.DARK.rule()));
      button.setFont(Theme.sized(button.getFont(), -2));
      button.setHorizontalTextPosition(SwingConstants.CENTER);
      button.setVerticalTextPosition(SwingConstants.BOTTOM);
      button.setIconTextGap(Theme.scaled(2));
      button.setMargin(new Insets(4, 7, 3, 7));
      buttons.put(command, button);
    }
    caption.setName("Caption");
    JPanel names = Theme.column(title, caption);
    JPanel left = Theme.clear(new GridBagLayout());
    left.add(names, Theme.stretched());
    tools.setFloatable(false);
    tools.setOpaque(false);
    bar.setBackground(Theme.BAR);
    Theme.pad(bar, 2, 14, 2);
    bar.add(left);
    bar.add(tools, BorderLayout.EAST);
    Theme.pad(warning, 2, 0, 6);
    bar.add(warning, BorderLayout.SOUTH);
  }

  JComponent component() {
    return bar;
  }

  /** Shows a display in a window of some width. In a narrow one the buttons lose their words. */
  void show(Display display, int width) {
    List<Command> commands =
        display.commands().stream().filter(command -> command != Command.NEXT_LEVEL).toList();
    if (!commands.equals(shown)) {
      shown = commands;
      tools.removeAll();
      for (Command command : commands) {
        if (FIRST_OF_GROUP.contains(command) && tools.getComponentCount() > 0) {
          tools.addSeparator();
        }
        tools.add(buttons.get(command));
      }
      bar.revalidate();
      bar.repaint();
    }
    boolean labelled = width >= Theme.scaled(LEAST_TITLE_WIDTH + LABELLED_WIDTH * commands.size());
    buttons.forEach(
        (command, button) -> {
          button.setText(labelled ? command.label() : "");
          button.setEnabled(display.enabled().contains(command));
          button.setSelected(display.selected().contains(command));
        });
    title.setText(Printable.of(display.title()));
    caption.setText(Printable.of(display.caption()));
    Theme.write(warning, List.of(display.warning()));
    warning.setVisible(!display.warning().isEmpty());
    caption.setVisible(!display.caption().isEmpty());
  }
}
