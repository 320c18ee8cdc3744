package io.github.movewright.player.window;

import com.formdev.flatlaf.FlatClientProperties;
import io.github.movewright.control.Form;
import io.github.movewright.view.draw.Palette;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.awt.Insets;
import java.awt.KeyboardFocusManager;
import java.awt.event.KeyEvent;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import javax.swing.DefaultListCellRenderer;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.KeyStroke;

/** The widgets for the values of a form. */
final class InputsView {
  private static final int HELP_WIDTH = 400;

  private final Map<String, Supplier<String>> values = new HashMap<>();

  /** Returns what stands in the widgets, by name. */
  Map<String, String> values() {
    Map<String, String> given = new HashMap<>();
    values.forEach((name, value) -> given.put(name, value.get()));
    return given;
  }

  /** Returns a row for each input, and adds its widget to the stops of the focus. */
  JComponent table(List<Form.Input> inputs, List<JComponent> stops) {
    JPanel table = Theme.clear(new GridBagLayout());
    GridBagConstraints at = new GridBagConstraints();
    at.fill = GridBagConstraints.HORIZONTAL;
    at.insets = new Insets(Theme.scaled(3), 0, Theme.scaled(3), Theme.scaled(12));
    at.gridy = 0;
    for (Form.Input input : inputs) {
      JComponent widget = widget(input);
      widget.setName(input.label());
      widget.getAccessibleContext().setAccessibleName(input.label());
      stops.add(widget);
      at.weightx = 0;
      at.gridwidth = 1;
      table.add(Theme.label(input.label()), at);
      if (input.isLong()) {
        at.gridwidth = 2;
        JTextArea help = Theme.paragraph("Help for " + input.label(), Palette.DARK.faint());
        help.setFont(table.getFont());
        Theme.write(help, List.of(input.help()));
        help.setSize(Theme.scaled(HELP_WIDTH), 1);
        table.add(Theme.column(new JScrollPane(widget), help), at);
      } else {
        table.add(widget, at);
        at.weightx = 1;
        table.add(Theme.faint(input.help()), at);
      }
      at.gridy++;
    }
    return table;
  }

  private JComponent widget(Form.Input input) {
    if (input.isSwitch()) {
      JCheckBox box = new JCheckBox("", Boolean.parseBoolean(input.value()));
      box.setOpaque(false);
      values.put(input.name(), () -> Boolean.toString(box.isSelected()));
      return box;
    }
    if (input.isLong()) {
      JTextArea area = new JTextArea(input.value(), 3, 44);
      area.setLineWrap(true);
      area.setWrapStyleWord(true);
      // Tab and Enter do here what they do in any other field.
      area.setFocusTraversalKeys(KeyboardFocusManager.FORWARD_TRAVERSAL_KEYS, null);
      area.setFocusTraversalKeys(KeyboardFocusManager.BACKWARD_TRAVERSAL_KEYS, null);
      area.getInputMap().put(KeyStroke.getKeyStroke(KeyEvent.VK_ENTER, 0), "none");
      values.put(input.name(), area::getText);
      return area;
    }
    if (input.choices().isEmpty()) {
      JTextField field =
          new JTextField(input.value(), Math.max(10, Math.min(input.value().length(), 26)));
      field.putClientProperty(
          FlatClientProperties.SELECT_ALL_ON_FOCUS_POLICY,
          FlatClientProperties.SELECT_ALL_ON_FOCUS_POLICY_ALWAYS);
      values.put(input.name(), field::getText);
      return field;
    }
    JComboBox<String> menu = new JComboBox<>(input.choices().toArray(String[]::new));
    menu.setRenderer(Theme.plain(new DefaultListCellRenderer()));
    menu.setSelectedItem(input.value());
    values.put(input.name(), () -> menu.getItemAt(menu.getSelectedIndex()));
    return menu;
  }
}
