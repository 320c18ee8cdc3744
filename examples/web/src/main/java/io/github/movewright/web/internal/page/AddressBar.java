package io.github.movewright.web.internal.page;

import io.github.movewright.control.Controller;
import java.util.List;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;

/** Keeps the page's address and the game in play in step, both ways. */
final class AddressBar {
  private static final String GALLERY = "#";

  private final Controller controller;
  private final boolean hasGallery;
  private String shown = GALLERY;
  private boolean arrived = true;

  AddressBar(Controller controller, boolean hasGallery) {
    this.controller = controller;
    this.hasGallery = hasGallery;
    Window.current()
        .addEventListener(
            "hashchange",
            event -> {
              arrived = true;
              controller.follow(fragment());
            });
  }

  /** Returns the address from its {@code #} on, or nothing. */
  static String fragment() {
    return Window.current().getLocation().getHash();
  }

  /** Returns whether the game that the address names is still being made or loaded. */
  boolean isFollowingLink() {
    return arrived && controller.isBusy();
  }

  /** Writes the address of what is shown, unless that is about to change. */
  void refresh() {
    String now = controller.address();
    if (!controller.isBusy() && (arrived || !now.equals(shown))) {
      // Only the step out of the gallery is remembered, so that Back returns there.
      write(now, !arrived && shown.equals(GALLERY) && hasGallery);
      shown = now;
      arrived = false;
    }
  }

  /**
   * Returns whether another can open the page's address, as they cannot that of an srcdoc frame.
   */
  static boolean canBeShared() {
    return List.of("https:", "http:", "file:")
        .contains(Window.current().getLocation().getProtocol());
  }

  // A frame may have no address of its own, and Safari limits how often one changes.
  @JSBody(
      params = {"fragment", "isStep"},
      script =
          "try { history[isStep ? 'pushState' : 'replaceState'](null, '', fragment); } catch {}")
  private static native void write(String fragment, boolean isStep);
}
