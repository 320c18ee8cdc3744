package io.github.movewright.web.internal.page;

import io.github.movewright.control.Controller;
import io.github.movewright.view.Key;
import io.github.movewright.view.Screen;
import io.github.movewright.view.draw.Box;
import io.github.movewright.view.draw.Palette;
import io.github.movewright.view.draw.ScreenRenderer;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.html.HTMLElement;

/** The panels of a screen, which take clicks, taps and swipes. */
final class BoardView {
  private static final int SHORTEST_SWIPE = 24;

  private final HTMLElement element = Dom.byId("board");
  private final HTMLElement underCursor = Dom.byId("under-cursor");
  private final Controller controller;
  private ScreenRenderer renderer = new ScreenRenderer(Palette.DARK);
  private HtmlCanvas canvas = new HtmlCanvas(element, renderer, 1);
  private long lastFrame;
  private int pressedX;
  private int pressedY;

  BoardView(Controller controller) {
    this.controller = controller;
    element.onEvent("pointerdown", (MouseEvent event) -> press(event));
    element.onEvent("pointerup", (MouseEvent event) -> release(event));
    element.onEvent(
        "pointermove", (MouseEvent event) -> hover(event.getOffsetX(), event.getOffsetY()));
    element.onEvent("pointerleave", event -> hover(-1, -1));
  }

  void use(Palette palette) {
    renderer = new ScreenRenderer(palette);
    canvas = new HtmlCanvas(element, renderer, 1);
  }

  /** Paints one frame; if nothing has changed or is moving, that is no work. */
  void show(Screen screen, boolean motion, long now) {
    lastFrame = now;
    renderer.setMotion(motion);
    int width = Math.max(element.getClientWidth(), 1);
    int height = Math.max(element.getClientHeight(), 1);
    canvas.repaint(renderer.show(screen, width, height, now));
    Dom.write(underCursor, renderer.description());
  }

  boolean isMoving() {
    return renderer.isMoving();
  }

  void focus() {
    element.focus();
  }

  private void press(MouseEvent event) {
    pressedX = event.getOffsetX();
    pressedY = event.getOffsetY();
    if (event.getButton() == MouseEvent.LEFT_BUTTON && !Dom.isTouch(event)) {
      click();
    }
  }

  // A finger counts when it lifts, since until then it may be a swipe or a pinch.
  private void release(MouseEvent event) {
    if (!Dom.isTouch(event)) {
      return;
    }
    int dx = event.getOffsetX() - pressedX;
    int dy = event.getOffsetY() - pressedY;
    if (Math.max(Math.abs(dx), Math.abs(dy)) < SHORTEST_SWIPE) {
      click();
    } else if (Math.abs(dx) > Math.abs(dy)) {
      controller.press(dx < 0 ? Key.LEFT : Key.RIGHT);
    } else {
      controller.press(dy < 0 ? Key.UP : Key.DOWN);
    }
  }

  private void click() {
    renderer.cursorAt(pressedX, pressedY).ifPresent(controller::click);
    // A second click may come before the next frame, and must find the parts where they now go.
    Box room = renderer.room();
    canvas.repaint(
        renderer.show(controller.display().screen(), room.width(), room.height(), lastFrame));
  }

  private void hover(int x, int y) {
    canvas.repaint(renderer.hover(x, y));
    element.setTitle(renderer.tipAt(x, y).orElse(""));
    Dom.setFlag(element, "data-over-part", renderer.isOverPart());
  }
}
