package io.github.movewright.player.window;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatSystemProperties;
import com.formdev.flatlaf.util.UIScale;
import io.github.movewright.game.Printable;
import io.github.movewright.view.Colour;
import io.github.movewright.view.draw.Box;
import io.github.movewright.view.draw.Canvas;
import io.github.movewright.view.draw.Palette;
import java.awt.AWTError;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.GraphicsEnvironment;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.awt.HeadlessException;
import java.awt.LayoutManager;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.KeyStroke;
import javax.swing.WindowConstants;
import javax.swing.text.DefaultCaret;

/** The look that all windows share, and widgets that show a game's text as text. */
final class Theme {
  static final Color BACKDROP = new Color(Palette.DARK.backdrop());
  static final Color SHADE = new Color(Palette.DARK.backdrop() | 190 << 24, true);
  static final Color BAR = new Color(Palette.DARK.ground());

  private Theme() {}

  /** Returns why no window can be opened, if none can. */
  static Optional<String> obstacle() {
    try {
      if (GraphicsEnvironment.isHeadless()) {
        return Optional.of("there is no display, or this Java has no desktop support");
      }
      GraphicsEnvironment.getLocalGraphicsEnvironment().getDefaultScreenDevice();
      return Optional.empty();
    } catch (AWTError | HeadlessException unreachable) {
      return Optional.of("the display does not answer");
    }
  }

  /** Sets the look and feel, unless the program has windows of its own already. */
  static JFrame newFrame() {
    if (JFrame.getFrames().length == 0) {
      // Its native code only draws title bars, and loading it makes Java 24 and later warn.
      System.getProperties().putIfAbsent(FlatSystemProperties.USE_NATIVE_LIBRARY, "false");
      FlatDarkLaf theme = new FlatDarkLaf();
      theme.setExtraDefaults(
          Map.of(
              "@background",
              hex(Palette.DARK.ground()),
              "@foreground",
              hex(Palette.DARK.text()),
              "@accentColor",
              hex(Palette.DARK.of(Colour.BLUE))));
      FlatDarkLaf.setup(theme);
    }
    JFrame frame = new JFrame();
    frame.setDefaultCloseOperation(WindowConstants.DISPOSE_ON_CLOSE);
    frame.getContentPane().setBackground(BACKDROP);
    frame.setIconImage(icon());
    return frame;
  }

  /** Shows a frame at its preferred size or a larger one, as far as the screen allows. */
  static void show(JFrame frame, Dimension least) {
    // Wrapped text knows its height only once the first packing has given it a width.
    frame.pack();
    frame.pack();
    Rectangle screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
    frame.setSize(
        Math.min(Math.max(frame.getWidth(), scaled(least.width)), screen.width),
        Math.min(Math.max(frame.getHeight(), scaled(least.height)), screen.height));
    frame.setLocationRelativeTo(null);
    frame.setVisible(true);
  }

  static int scaled(int pixels) {
    return UIScale.scale(pixels);
  }

  /** Keeps a widget from reading its text as HTML. */
  static <T extends JComponent> T plain(T widget) {
    widget.putClientProperty("html.disable", true);
    return widget;
  }

  static JLabel label(String text) {
    JLabel label = plain(new JLabel());
    label.setText(Printable.of(text));
    return label;
  }

  static JLabel faint(String text) {
    JLabel label = label(text);
    label.setForeground(new Color(Palette.DARK.faint()));
    return label;
  }

  static JLabel heading(String text, int larger) {
    JLabel label = label(text);
    label.setFont(sized(label.getFont().deriveFont(Font.BOLD), larger));
    return label;
  }

  /** Returns the small capitals that stand over a figure or a section. */
  static JLabel smallHeading(String text) {
    JLabel label = heading(text.toUpperCase(Locale.ROOT), -2);
    label.setForeground(new Color(Palette.DARK.faint()));
    return label;
  }

  static JLabel title(String text, int size) {
    JLabel label = label(text);
    label.setFont(serif(size));
    return label;
  }

  static Font serif(int size) {
    return new Font(Font.SERIF, Font.BOLD, scaled(size));
  }

  /** Returns the names of keys, looking like a key. */
  static JLabel keyCap(String names) {
    JLabel cap = heading(names, -2);
    cap.setBackground(new Color(Palette.DARK.rule()));
    cap.putClientProperty(FlatClientProperties.STYLE, "arc: 8");
    pad(cap, 2, 7, 2);
    return cap;
  }

  /** Returns a word or two that stand out on any picture. */
  static JLabel badge(String text) {
    JLabel badge = keyCap(text);
    badge.setBackground(new Color(Palette.DARK.accent()));
    badge.setForeground(BACKDROP);
    return badge;
  }

  static Font sized(Font font, int larger) {
    return font.deriveFont(font.getSize2D() + scaled(larger));
  }

  static JPanel clear(LayoutManager layout) {
    JPanel panel = new JPanel(layout);
    panel.setOpaque(false);
    return panel;
  }

  /** Returns parts one below the other, to which more can be added as a {@link #row}. */
  static JPanel column(JComponent... parts) {
    JPanel column = clear(new GridBagLayout());
    Stream.of(parts).forEach(part -> column.add(part, row()));
    return column;
  }

  static GridBagConstraints row() {
    GridBagConstraints row = stretched();
    row.gridx = 0;
    return row;
  }

  static GridBagConstraints stretched() {
    GridBagConstraints stretched = new GridBagConstraints();
    stretched.weightx = 1;
    stretched.fill = GridBagConstraints.HORIZONTAL;
    return stretched;
  }

  static JScrollPane scrolling(JComponent content) {
    JScrollPane pane = new JScrollPane(content);
    pane.setBorder(null);
    pane.setOpaque(false);
    pane.getViewport().setOpaque(false);
    pane.getVerticalScrollBar().setUnitIncrement(scaled(24));
    pane.getVerticalScrollBar().setOpaque(false);
    pane.getVerticalScrollBar()
        .putClientProperty(
            FlatClientProperties.STYLE,
            "track: #00000000; thumb: #5a6477; width: 14; thumbInsets: 0,7,0,1");
    return pane;
  }

  /** Gives a key a use while a widget, or anything in it, has the focus. */
  static void onKey(JComponent widget, int code, Runnable action) {
    widget.registerKeyboardAction(
        event -> action.run(),
        KeyStroke.getKeyStroke(code, 0),
        JComponent.WHEN_ANCESTOR_OF_FOCUSED_COMPONENT);
  }

  static JTextArea paragraph(String name, int rgb) {
    JTextArea area = new Paragraph();
    area.setName(name);
    area.getAccessibleContext().setAccessibleName(name);
    area.setEditable(false);
    area.setFocusable(false);
    area.setOpaque(false);
    area.setLineWrap(true);
    area.setWrapStyleWord(true);
    area.setBorder(null);
    ((DefaultCaret) area.getCaret()).setUpdatePolicy(DefaultCaret.NEVER_UPDATE);
    area.setForeground(new Color(rgb));
    area.setFont(area.getFont().deriveFont(area.getFont().getSize2D() + 2));
    return area;
  }

  /** Changes a paragraph only if it differs, which spares a repaint. */
  static void write(JTextArea area, List<String> lines) {
    String text = lines.stream().map(Printable::of).collect(Collectors.joining("\n"));
    if (!text.equals(area.getText())) {
      area.setText(text);
    }
  }

  /** Returns a button that leaves the focus on the board; each has a key of its own. */
  static JButton button(String label, String tip, Runnable action) {
    JButton button = plain(new JButton());
    button.setText(Printable.of(label));
    button.setName(label);
    button.setToolTipText(tip.isEmpty() ? null : tip);
    button.setFocusable(false);
    button.addActionListener(event -> action.run());
    return button;
  }

  /** Makes a button one of a menu's, light on the dark if it is the likeliest. */
  static JButton large(JButton button, boolean likeliest) {
    String colours =
        likeliest
            ? "; background: #e8ebf2; foreground: #1b1e26; focusedBackground: #e8ebf2; hoverBackground: #ffffff"
            : "";
    button.putClientProperty(
        FlatClientProperties.STYLE,
        "arc: 10; margin: 12,14,12,14; borderWidth: 2; borderColor: #00000000; focusedBorderColor: "
            + hex(Palette.DARK.accent())
            + colours);
    return button;
  }

  static void pad(JComponent component, int top, int sides, int bottom) {
    component.setBorder(
        BorderFactory.createEmptyBorder(scaled(top), scaled(sides), scaled(bottom), scaled(sides)));
  }

  private static String hex(int rgb) {
    return String.format(Locale.ROOT, "#%06x", rgb);
  }

  /** Wrapped text asks for the width that it last had, which would only ever grow. */
  @SuppressWarnings("serial") // never serialised
  private static final class Paragraph extends JTextArea {
    @Override
    public Dimension getPreferredSize() {
      return new Dimension(0, super.getPreferredSize().height);
    }

    @Override
    public Dimension getMinimumSize() {
      return getPreferredSize();
    }
  }

  private static BufferedImage icon() {
    BufferedImage image = new BufferedImage(64, 64, BufferedImage.TYPE_INT_ARGB);
    Graphics2D graphics = image.createGraphics();
    Canvas canvas = new GraphicsCanvas(graphics, new Font(Font.DIALOG, Font.PLAIN, 1));
    List<Colour> colours = List.of(Colour.BLUE, Colour.GREY, Colour.ORANGE, Colour.GREEN);
    for (int index = 0; index < colours.size(); index++) {
      canvas.fill(
          new Box(index % 2 * 32, index / 2 * 32, 32, 32).inset(2),
          6,
          Palette.DARK.of(colours.get(index)));
    }
    graphics.dispose();
    return image;
  }
}
