package io.github.movewright.web.internal.page;

import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.MouseEvent;

/**
 * A browser gives a touch's click to whatever is under the finger when it lifts. If the touch has
 * ended the game by then, that may be Restart, so such a click is dropped.
 */
final class StrayClicks {
  private static final String PLAYED_ON = "#board, #pad";

  private boolean beganInPlay;

  void listen() {
    Window window = Window.current();
    window.addEventListener(
        "pointerdown", event -> beganInPlay = Dom.isWithin(event.getTarget(), PLAYED_ON), true);
    window.addEventListener("click", (MouseEvent event) -> check(event), true);
  }

  private void check(MouseEvent click) {
    // A keyboard or a screen reader clicks with no pointer.
    if (beganInPlay && click.getDetail() > 0 && !Dom.isWithin(click.getTarget(), PLAYED_ON)) {
      click.stopPropagation();
      click.preventDefault();
    }
    beganInPlay = false;
  }
}
