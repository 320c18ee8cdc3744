package io.github.movewright.web.internal.page;

import io.github.movewright.control.Controller;
import java.util.OptionalDouble;
import org.teavm.jso.dom.html.HTMLElement;

/** Shows while the player waits: how far the work has got, and a button that cancels it. */
final class WaitBar {
  private final Controller controller;
  private final HTMLElement bar;
  private final HTMLElement progress;

  WaitBar(HTMLElement parent, Controller controller) {
    this.controller = controller;
    bar = Dom.add(parent, "div").withAttr("class", "wait");
    progress = Dom.add(bar, "progress").withAttr("aria-label", "Loading");
    Dom.addButton(bar, "Cancel", controller::dismiss);
  }

  void show(OptionalDouble fraction) {
    bar.setHidden(!controller.isBusy());
    progress.setHidden(fraction.isEmpty());
    fraction.ifPresent(done -> progress.setAttribute("value", Double.toString(done)));
  }
}
