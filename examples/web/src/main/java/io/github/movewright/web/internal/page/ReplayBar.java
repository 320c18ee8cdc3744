package io.github.movewright.web.internal.page;

import io.github.movewright.control.Command;
import io.github.movewright.control.Controller;
import io.github.movewright.control.Display;
import org.teavm.jso.dom.html.HTMLInputElement;

/** The controls of a replay: pause, a slider for seeking, and speed. */
final class ReplayBar {
  private static final int STEPS = 1000;

  private final HTMLInputElement slider = (HTMLInputElement) Dom.byId("replay-place");

  ReplayBar(Controller controller) {
    on("replay-pause", "click", () -> controller.run(Command.PAUSE));
    on("replay-leave", "click", () -> controller.run(Command.REPLAY));
    on("replay-slower", "click", () -> controller.changeReplaySpeed(-1));
    on("replay-faster", "click", () -> controller.changeReplaySpeed(1));
    on(
        "replay-place",
        "input",
        () -> controller.seekReplay(Double.parseDouble(slider.getValue()) / STEPS));
  }

  void show(Display display) {
    Dom.byId("replay").setHidden(display.replay().isEmpty());
    display
        .replay()
        .ifPresent(
            progress -> {
              Dom.write(Dom.byId("replay-pause"), display.paused() ? "Play" : "Pause");
              Dom.write(Dom.byId("replay-progress"), progress.place());
              Dom.write(Dom.byId("replay-speed"), progress.speed());
              slider.setAttribute("aria-valuetext", progress.place());
              if (!Dom.isWithin(slider, "input:active")) {
                slider.setValue(Long.toString(Math.round(progress.fraction() * STEPS)));
              }
            });
  }

  private static void on(String id, String event, Runnable action) {
    Dom.byId(id).addEventListener(event, happened -> action.run());
  }
}
