package io.github.movewright.player.window;

import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatSystemProperties;
import com.formdev.flatlaf.util.UIScale;
import io.github.movewright.internal.Printable;
import io.github.movewright.view.Colour;
import io.github.movewright.view.internal.paint.Box;
import io.github.movewright.view.internal.paint.Canvas;
import io.github.movewright.view.internal.paint.Palette;
import java.awt.AWTError;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.GraphicsEnvironment;
import java.awt.HeadlessException;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JTextArea;
import javax.swing.WindowConstants;

/** The look that all windows share, and widgets that show a game's text as text. */
final class Theme {
  static final Color BACKDROP = new Color(Palette.DARK.backdrop());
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

  /** Shows a frame at its preferred size, as far as the screen allows. */
  static void show(JFrame frame) {
    // Wrapped text knows its height only once the first packing has given it a width.
    frame.pack();
    frame.pack();
    Rectangle screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
    frame.setSize(
        Math.min(frame.getWidth(), screen.width), Math.min(frame.getHeight(), screen.height));
    frame.setLocationRelativeTo(null);
    frame.setVisible(true);
  }

  static int scaled(int pixels) {
    return UIScale.scale(pixels);
  }

  static JLabel label(String text) {
    JLabel label = new JLabel();
    label.putClientProperty("html.disable", true);
    label.setText(Printable.of(text));
    return label;
  }

  static JTextArea paragraph(String name, int rgb) {
    JTextArea area = new JTextArea();
    area.setName(name);
    area.getAccessibleContext().setAccessibleName(name);
    area.setEditable(false);
    area.setFocusable(false);
    area.setOpaque(false);
    area.setLineWrap(true);
    area.setWrapStyleWord(true);
    area.setBorder(null);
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
    JButton button = new JButton(label);
    button.setName(label);
    button.setToolTipText(tip);
    button.setFocusable(false);
    button.addActionListener(event -> action.run());
    return button;
  }

  static void pad(JComponent component, int top, int sides, int bottom) {
    component.setBorder(
        BorderFactory.createEmptyBorder(scaled(top), scaled(sides), scaled(bottom), scaled(sides)));
  }

  private static String hex(int rgb) {
    return String.format(Locale.ROOT, "#%06x", rgb);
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
