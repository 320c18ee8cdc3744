package io.github.movewright.player.window;

import io.github.movewright.view.Pointer;
import io.github.movewright.view.Screen;
import io.github.movewright.view.draw.Box;
import io.github.movewright.view.draw.Palette;
import io.github.movewright.view.draw.ScreenRenderer;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.Objects;
import javax.swing.JPanel;
import javax.swing.JToolTip;
import javax.swing.Timer;
import javax.swing.ToolTipManager;
import org.jspecify.annotations.Nullable;

/** Shows a screen's panels, and repaints only what changes or moves. */
@SuppressWarnings("serial") // never serialised
final class BoardView extends JPanel {
  private static final Font FONT = new Font(Font.DIALOG, Font.PLAIN, 12);
  private static final int MILLIS_A_FRAME = 15;

  private final ScreenRenderer renderer = new ScreenRenderer(Palette.DARK);
  private final Timer frames = new Timer(MILLIS_A_FRAME, event -> refresh(renderer.advance(now())));
  private Screen screen;
  private boolean empty;
  private boolean dimmed;
  private String refusal = "";
  private Point pointer = new Point(-1, -1);

  BoardView(Screen first) {
    screen = first;
    setName("Board");
    getAccessibleContext().setAccessibleName("Board");
    setFocusable(true);
    setBackground(Theme.BACKDROP);
    ToolTipManager.sharedInstance().registerComponent(this);
    MouseAdapter hovering =
        new MouseAdapter() {
          @Override
          public void mouseMoved(MouseEvent event) {
            hover(event.getPoint());
          }

          @Override
          public void mouseExited(MouseEvent event) {
            hover(new Point(-1, -1));
          }
        };
    addMouseListener(hovering);
    addMouseMotionListener(hovering);
  }

  /** Paints a screen's panels as they look at their best, shrunk to a size. */
  static void preview(Screen screen, Graphics2D graphics, int width, int height) {
    Box natural = ScreenRenderer.naturalSize(screen);
    double scale = Math.min((double) width / natural.width(), (double) height / natural.height());
    ScreenRenderer renderer = new ScreenRenderer(Palette.DARK);
    renderer.show(screen, (int) Math.ceil(width / scale), (int) Math.ceil(height / scale), 0);
    Graphics2D own = (Graphics2D) graphics.create(0, 0, width, height);
    own.scale(scale, scale);
    renderer.paint(new GraphicsCanvas(own, FONT), renderer.room());
    own.dispose();
  }

  void display(Screen next) {
    screen = next;
    refresh(renderer.show(next, getWidth(), getHeight(), now()));
    hover(pointer);
    getAccessibleContext()
        .setAccessibleDescription((renderer.description() + " " + refusal).strip());
  }

  /** Says whether there is no game yet, so that only the backdrop is painted. */
  void setEmpty(boolean now) {
    if (empty != now) {
      empty = now;
      repaint();
    }
  }

  void setDimmed(boolean now) {
    dimmed = now;
  }

  /** Takes a refusal to show at the cursor, and whether to start the flourish of a win. */
  void accompany(String refusal, boolean hasWon) {
    this.refusal = refusal;
    renderer.say(refusal);
    if (hasWon) {
      renderer.celebrate(now());
    }
  }

  void setMotion(boolean on) {
    renderer.setMotion(on);
  }

  Pointer pointer(Pointer.Kind kind, Point point) {
    return renderer.pointer(kind, point.x, point.y);
  }

  @Override
  public void setBounds(int x, int y, int width, int height) {
    super.setBounds(x, y, width, height);
    display(screen);
  }

  @Override
  public Dimension getPreferredSize() {
    Box natural = ScreenRenderer.naturalSize(screen);
    return new Dimension(Theme.scaled(natural.width()), Theme.scaled(natural.height()));
  }

  @Override
  public @Nullable String getToolTipText(MouseEvent event) {
    return renderer.tipAt(event.getX(), event.getY()).orElse(null);
  }

  @Override
  public JToolTip createToolTip() {
    return Theme.plain(super.createToolTip());
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    if (empty) {
      super.paintComponent(graphics);
      return;
    }
    Graphics2D own = (Graphics2D) graphics.create();
    Rectangle clip = Objects.requireNonNullElse(own.getClipBounds(), new Rectangle(getSize()));
    renderer.paint(new GraphicsCanvas(own, FONT), new Box(clip.x, clip.y, clip.width, clip.height));
    if (dimmed) {
      own.setColor(Theme.SHADE);
      own.fill(clip);
    }
    own.dispose();
  }

  private void hover(Point point) {
    pointer = point;
    refresh(renderer.hover(point.x, point.y));
    int shape =
        renderer.isOverPart() ? java.awt.Cursor.HAND_CURSOR : java.awt.Cursor.DEFAULT_CURSOR;
    if (getCursor().getType() != shape) {
      setCursor(java.awt.Cursor.getPredefinedCursor(shape));
    }
  }

  private void refresh(Box changed) {
    if (!changed.isEmpty()) {
      repaint(changed.x(), changed.y(), changed.width(), changed.height());
    }
    if (renderer.isMoving()) {
      frames.start();
    } else {
      frames.stop();
    }
  }

  private static long now() {
    return System.nanoTime() / 1_000_000;
  }
}
