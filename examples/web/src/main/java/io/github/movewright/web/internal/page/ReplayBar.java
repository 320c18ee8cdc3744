package io.github.movewright.web.internal.page;

import io.github.movewright.control.Command;
import io.github.movewright.control.Display;
import io.github.movewright.control.internal.ReplayViewer;
import io.github.movewright.control.internal.Session;
import java.util.function.Consumer;
import org.teavm.jso.dom.html.HTMLInputElement;

/** The controls of a replay: pause, a slider for seeking, and speed. */
final class ReplayBar {
  private static final int STEPS = 1000;

  private final HTMLInputElement slider = (HTMLInputElement) Dom.byId("replay-place");
  private final Session session;

  ReplayBar(Session session) {
    this.session = session;
    on("replay-pause", "click", ReplayViewer::togglePause);
    on("replay-leave", "click", replay -> session.run(Command.REPLAY));
    on("replay-slower", "click", replay -> replay.changeSpeed(-1));
    on("replay-faster", "click", replay -> replay.changeSpeed(1));
    on(
        "replay-place",
        "input",
        replay -> replay.seek(Double.parseDouble(slider.getValue()) / STEPS));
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

  private void on(String id, String event, Consumer<ReplayViewer> action) {
    Dom.byId(id).addEventListener(event, happened -> session.replay().ifPresent(action));
  }
}
