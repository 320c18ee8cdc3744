package io.github.movewright.player.window;

import com.formdev.flatlaf.FlatClientProperties;
import io.github.movewright.control.Controller;
import io.github.movewright.control.Display;
import io.github.movewright.control.Form;
import io.github.movewright.view.Colour;
import io.github.movewright.view.draw.Palette;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.FlowLayout;
import java.awt.Graphics;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.awt.GridLayout;
import java.awt.Insets;
import java.awt.Rectangle;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.swing.BoxLayout;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import org.jspecify.annotations.Nullable;

/**
 * One {@link Form} as widgets: a page of cards for games and levels, and else a box in front of the
 * dimmed game. Arrows and Tab move among its parts, Enter answers and Esc leaves.
 */
final class FormView {
  private static final int BOX_WIDTH = 400;

  private final Form form;
  private final Controller controller;
  private final InputsView inputs = new InputsView();
  private final List<JComponent> stops = new ArrayList<>();
  private final Map<JComponent, Form.Item> answers = new HashMap<>();
  private final JTextArea trouble = Theme.paragraph("Trouble", Palette.DARK.accent());
  private final @Nullable GalleryView gallery;
  private final WaitBar waiting;
  private final JComponent whole;

  FormView(Form form, Controller controller) {
    this.form = form;
    this.controller = controller;
    boolean isPage = form.kind() == Form.Kind.GALLERY || form.kind() == Form.Kind.LEVELS;
    // A box has a Cancel of its own.
    waiting = isPage ? new WaitBar(controller::dismiss) : new WaitBar();
    gallery = isPage ? new GalleryView(form, this::answer) : null;
    whole = gallery == null ? new Backdrop(box()) : page(gallery);
    whole.setName("Form");
    whole.setFocusCycleRoot(true);
    // Clicks must not reach the board behind.
    whole.addMouseListener(new MouseAdapter() {});
    stops.forEach(this::steer);
    Theme.onKey(whole, KeyEvent.VK_ESCAPE, controller::dismiss);
    Theme.onKey(whole, KeyEvent.VK_ENTER, () -> answer(form.byDefault()));
  }

  JComponent component() {
    return whole;
  }

  /** Gives the focus to the first value of the options, and else to the likeliest answer. */
  void focus() {
    stops.stream()
        .filter(
            stop -> form.kind() == Form.Kind.OPTIONS || form.byDefault().equals(answers.get(stop)))
        .findFirst()
        .ifPresent(JComponent::requestFocusInWindow);
  }

  void refresh(Display display) {
    String message = display.message();
    waiting.show(controller.isBusy(), display.progress());
    Theme.write(trouble, List.of(message.isEmpty() ? form.error() : message));
    trouble.setForeground(
        new Color(message.isEmpty() ? Palette.DARK.of(Colour.RED) : Palette.DARK.accent()));
    if (gallery != null) {
      gallery.refresh();
    }
  }

  @SuppressWarnings("ReferenceEquality") // a new form is a new object
  private void answer(Form.Item item) {

    if (form == controller.form().orElse(null)) {
      controller.answer(item, inputs.values());
    }
  }

  private JComponent page(GalleryView cards) {
    for (int index = 0; index < form.items().size(); index++) {
      stops.add(cards.cards().get(index));
      answers.put(cards.cards().get(index), form.items().get(index));
    }
    JPanel top = Theme.clear(new BorderLayout());
    top.add(heading(36));
    top.add(buttons(), BorderLayout.EAST);
    JPanel page = new JPanel(new BorderLayout());
    page.setBackground(Theme.BACKDROP);
    Theme.pad(page, 16, 20, 0);
    page.add(top, BorderLayout.NORTH);
    page.add(Theme.scrolling(cards));
    return page;
  }

  private JComponent box() {
    JPanel parts = Theme.clear(new BorderLayout(0, Theme.scaled(14)));
    if (!form.items().isEmpty()) {
      JPanel presets =
          Theme.clear(new GridLayout(0, presetColumns(), Theme.scaled(8), Theme.scaled(8)));
      form.items().forEach(item -> presets.add(button(item)));
      parts.add(presets, BorderLayout.NORTH);
    }
    if (!form.inputs().isEmpty() || !form.keys().isEmpty()) {
      parts.add(form.keys().isEmpty() ? inputs.table(form.inputs(), stops) : keys());
    }
    JPanel box = new JPanel(new BorderLayout());
    box.putClientProperty(FlatClientProperties.STYLE, "arc: 18");
    box.setOpaque(false);
    box.setBackground(Theme.BAR);
    Theme.pad(box, 20, 24, 20);
    box.add(heading(26), BorderLayout.NORTH);
    if (parts.getComponentCount() > 0) {
      Theme.pad(parts, 0, 0, 16);
      box.add(Theme.scrolling(parts));
    }
    box.add(buttons(), BorderLayout.SOUTH);
    return box;
  }

  private JComponent heading(int size) {
    JTextArea text = Theme.paragraph("Words", Palette.DARK.faint());
    Theme.write(text, form.text().lines().toList());
    text.setVisible(!form.text().isEmpty());
    Theme.write(trouble, List.of(form.error()));
    for (JTextArea line : List.of(text, trouble)) {
      Theme.pad(line, 2, 0, 0);
      line.setSize(Theme.scaled(BOX_WIDTH), 1);
    }
    JPanel lines = Theme.column(Theme.title(form.title(), size), text, trouble);
    lines.add(javax.swing.Box.createHorizontalStrut(Theme.scaled(BOX_WIDTH)), Theme.row());
    return lines;
  }

  private JComponent buttons() {
    JPanel row = Theme.clear(new FlowLayout(FlowLayout.RIGHT, Theme.scaled(6), 0));
    row.add(waiting.component());
    form.buttons().forEach(item -> row.add(button(item)));
    return row;
  }

  private JButton button(Form.Item item) {
    JButton button = Theme.button(item.label(), "", () -> answer(item));
    button.setFocusable(true);
    stops.add(button);
    answers.put(button, item);
    return Theme.large(button, item.equals(form.byDefault()));
  }

  /** The longest section stands on the right, and the others on the left. */
  private JComponent keys() {
    int most = form.keys().values().stream().mapToInt(Map::size).max().orElse(0);
    List<JPanel> sides =
        List.of(Theme.clear(new GridBagLayout()), Theme.clear(new GridBagLayout()));
    form.keys()
        .forEach(
            (heading, keys) -> addSection(sides.get(keys.size() == most ? 1 : 0), heading, keys));
    JPanel both = Theme.clear(new FlowLayout());
    both.setLayout(new BoxLayout(both, BoxLayout.X_AXIS));
    for (JPanel side : sides) {
      JPanel atTop = Theme.clear(new BorderLayout());
      atTop.add(side, BorderLayout.NORTH);
      both.add(atTop);
    }
    return both;
  }

  private static void addSection(JPanel side, String heading, Map<String, String> keys) {
    GridBagConstraints at = new GridBagConstraints();
    at.anchor = GridBagConstraints.WEST;
    at.gridwidth = GridBagConstraints.REMAINDER;
    at.insets =
        new Insets(Theme.scaled(side.getComponentCount() == 0 ? 0 : 14), 0, Theme.scaled(4), 0);
    JLabel title = Theme.heading(heading, 0);
    title.setForeground(new Color(Palette.DARK.accent()));
    side.add(title, at);
    keys.forEach(
        (names, use) -> {
          at.gridwidth = 1;
          at.insets = new Insets(2, 0, 2, Theme.scaled(10));
          side.add(Theme.keyCap(names), at);
          at.gridwidth = GridBagConstraints.REMAINDER;
          at.insets = new Insets(2, 0, 2, Theme.scaled(28));
          side.add(Theme.label(use), at);
        });
  }

  private void steer(JComponent stop) {
    int index = stops.indexOf(stop);
    stop.addFocusListener(
        new FocusAdapter() {
          @Override
          public void focusGained(FocusEvent event) {
            stop.scrollRectToVisible(new Rectangle(stop.getSize()));
          }
        });
    if (!(stop instanceof JComboBox)) {
      Theme.onKey(stop, KeyEvent.VK_UP, () -> goTo(rowAway(index, -1)));
      Theme.onKey(stop, KeyEvent.VK_DOWN, () -> goTo(rowAway(index, 1)));
    }
    if (stop instanceof JButton button) {
      Theme.onKey(stop, KeyEvent.VK_LEFT, () -> goTo(index - 1));
      Theme.onKey(stop, KeyEvent.VK_RIGHT, () -> goTo(index + 1));
      Theme.onKey(stop, KeyEvent.VK_ENTER, () -> button.doClick(0));
    }
  }

  /** The items stand in columns, and all that follows them in one. */
  private int rowAway(int index, int rows) {
    int items = form.items().size();
    if (index >= items) {
      return index + rows;
    }
    if (gallery != null) {
      return gallery.rowAway(index, rows);
    }
    int columns = presetColumns();
    int next = index + rows * columns;
    boolean inLastRow = index / columns == (items - 1) / columns;
    return next < 0 ? index : Math.min(next, inLastRow ? items : items - 1);
  }

  private int presetColumns() {
    return form.items().size() > 3 ? 2 : 1;
  }

  private void goTo(int index) {
    stops.get(Math.max(0, Math.min(index, stops.size() - 1))).requestFocusInWindow();
  }

  /** Dims what lies behind, and centres a box that is never larger than itself. */
  @SuppressWarnings("serial") // never serialised
  private static final class Backdrop extends JPanel {

    private final JComponent box;

    Backdrop(JComponent box) {
      super(null);
      this.box = box;
      setOpaque(false);
      add(box);
    }

    @Override
    public void doLayout() {
      Dimension wanted = box.getPreferredSize();
      int margin = Theme.scaled(24);
      int height = Math.min(wanted.height, getHeight() - margin);
      int width =
          Math.min(wanted.width + (height < wanted.height ? margin : 0), getWidth() - margin);
      box.setBounds((getWidth() - width) / 2, (getHeight() - height) / 2, width, height);
    }

    @Override
    protected void paintComponent(Graphics graphics) {
      graphics.setColor(new Color(10, 12, 18, 190));
      graphics.fillRect(0, 0, getWidth(), getHeight());
    }
  }
}
