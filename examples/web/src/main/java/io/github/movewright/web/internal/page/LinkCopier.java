package io.github.movewright.web.internal.page;

import java.util.function.Consumer;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLInputElement;

/**
 * Puts a link on the clipboard. A page that came by plain HTTP or lies in a frame may not, and then
 * shows the link for the player to copy.
 */
final class LinkCopier {
  @JSFunctor
  private interface Outcome extends JSObject {
    void happen();
  }

  private LinkCopier() {}

  /** Copies the page's address with another fragment, and says so once that is done. */
  static void copy(String fragment, Consumer<String> say) {
    String link = Window.current().getLocation().getFullURL().split("#", 2)[0] + fragment;
    writeToClipboard(
        link,
        () -> say.accept("Link copied. It holds the game so far."),
        () -> {
          HTMLInputElement field = (HTMLInputElement) Dom.byId("link-text");
          field.setValue(link);
          Dom.showModal(Dom.byId("link"));
          field.select();
        });
  }

  /** Copies any text, and says how that went. */
  static void copyText(String text, Consumer<String> say) {
    writeToClipboard(
        text,
        () -> say.accept("Copied."),
        () -> say.accept("This browser keeps the page from copying. Select the text to copy it."));
  }

  @JSBody(
      params = {"text", "copied", "refused"},
      script =
          "(navigator.clipboard ? navigator.clipboard.writeText(text) : Promise.reject())"
              + ".then(function() { copied(); }, function() { refused(); });")
  private static native void writeToClipboard(String text, Outcome copied, Outcome refused);
}
