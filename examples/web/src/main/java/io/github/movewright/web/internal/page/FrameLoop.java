package io.github.movewright.web.internal.page;

import java.util.List;
import java.util.function.LongPredicate;
import org.teavm.jso.browser.Window;

/** Runs a frame at each refresh while anything happens, and else seldom, to spare a battery. */
final class FrameLoop {
  private static final int MILLIS_AT_REST = 100;
  private static final List<String> INPUT =
      List.of(
          "keydown",
          "pointerdown",
          "pointermove",
          "pointerup",
          "click",
          "input",
          "change",
          "close",
          "scroll",
          "resize",
          "hashchange");

  private final LongPredicate frame;
  private boolean requested;
  private int timer;

  /** Takes the work of a frame, which gets the time and says whether another is wanted at once. */
  FrameLoop(LongPredicate frame) {
    this.frame = frame;
  }

  void start() {
    INPUT.forEach(type -> Window.current().addEventListener(type, event -> request(), true));
    request();
  }

  private void request() {
    if (!requested) {
      requested = true;
      Window.clearTimeout(timer);
      Window.requestAnimationFrame(this::run);
    }
  }

  // After a frame that threw, none is requested again.
  private void run(double time) {
    boolean busy = frame.test((long) time);
    requested = false;
    if (busy) {
      request();
    } else {
      timer = Window.setTimeout(this::request, MILLIS_AT_REST);
    }
  }
}
