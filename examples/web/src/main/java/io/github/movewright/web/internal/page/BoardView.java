package io.github.movewright.web.internal.page;

import io.github.movewright.control.Controller;
import io.github.movewright.view.Pointer;
import io.github.movewright.view.Screen;
import io.github.movewright.view.draw.Box;
import io.github.movewright.view.draw.Palette;
import io.github.movewright.view.draw.ScreenRenderer;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.html.HTMLElement;

/** The panels of a screen, which pass on what the mouse and fingers do. */
final class BoardView {

  private final HTMLElement element = Dom.byId("board");
  private final HTMLElement underCursor = Dom.byId("under-cursor");
  private final Controller controller;
  private ScreenRenderer renderer = new ScreenRenderer(Palette.DARK);
  private HtmlCanvas canvas = new HtmlCanvas(element, renderer, 1);
  private long lastFrame;

  BoardView(Controller controller) {
    this.controller = controller;
    element.onEvent("pointerdown", (MouseEvent event) -> press(event));
    element.onEvent("pointerup", (MouseEvent event) -> pass(Pointer.Kind.UP, event));
    element.onEvent("pointercancel", (MouseEvent event) -> pass(Pointer.Kind.CANCEL, event));
    element.onEvent("contextmenu", event -> event.preventDefault());
    element.onEvent("pointermove", (MouseEvent event) -> move(event));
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

  /** Takes a refusal to show at the cursor, and whether to start the flourish of a win. */
  void accompany(String refusal, boolean hasWon, long now) {
    renderer.say(refusal);
    if (hasWon) {
      renderer.celebrate(now);
    }
  }

  boolean isMoving() {
    return renderer.isMoving();
  }

  void focus() {
    element.focus();
  }

  private void press(MouseEvent event) {
    if (!Dom.isPrimary(event)) {
      // A second finger begins a pinch.
      pass(Pointer.Kind.CANCEL, event);
    } else if (Dom.isTouch(event)) {
      pass(Pointer.Kind.TOUCH, event);
    } else if (event.getButton() != MouseEvent.MIDDLE_BUTTON) {
      Dom.capture(element, event);
      boolean isFirst = event.getButton() == MouseEvent.LEFT_BUTTON && !event.getCtrlKey();
      pass(isFirst ? Pointer.Kind.DOWN : Pointer.Kind.SECOND, event);
    }
  }

  private void move(MouseEvent event) {
    if (event.getButtons() != 0) {
      pass(Pointer.Kind.MOVE, event);
    }
    hover(event.getOffsetX(), event.getOffsetY());
  }

  private void pass(Pointer.Kind kind, MouseEvent event) {
    controller.point(renderer.pointer(kind, event.getOffsetX(), event.getOffsetY()));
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
