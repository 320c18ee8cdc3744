package io.github.movewright.player.window;

import io.github.movewright.view.draw.Outline;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import javax.swing.Icon;

/** An icon that is stroked from SVG path data in a square of 24, and so is sharp at any scale. */
final class PathIcon implements Icon {
  static final int SIDE = 20;

  private final Outline outline;
  private final int rgb;

  PathIcon(String data, int rgb) {
    outline = Outline.parse(data);
    this.rgb = rgb;
  }

  @Override
  public void paintIcon(Component owner, Graphics graphics, int x, int y) {
    Graphics2D own = (Graphics2D) graphics.create(x, y, getIconWidth(), getIconHeight());
    own.scale(getIconWidth() / 24.0, getIconHeight() / 24.0);
    new GraphicsCanvas(own, owner.getFont()).strokePath(outline, 1.9, rgb, 1);
    own.dispose();
  }

  @Override
  public int getIconWidth() {
    return Theme.scaled(SIDE);
  }

  @Override
  public int getIconHeight() {
    return Theme.scaled(SIDE);
  }
}
