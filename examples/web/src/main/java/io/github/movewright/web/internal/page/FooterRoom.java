package io.github.movewright.web.internal.page;

import io.github.movewright.control.Display;
import java.util.List;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;

/**
 * Keeps the room that a long hint took for the rest of the game. Otherwise the board would move
 * when the hint goes, and the second of two taps would land on another cell.
 */
final class FooterRoom {
  private final HTMLElement footer = HTMLDocument.current().querySelector("footer");
  private List<Integer> keptFor = List.of();
  private String measured = "";

  void keep(Display display) {
    List<Integer> wanted = List.of(display.showing(), Window.current().getInnerWidth());
    if (!wanted.equals(keptFor)) {
      keptFor = wanted;
      measured = "";
      footer.getStyle().removeProperty("min-height");
    }
    if (!display.message().equals(measured) && display.notice().isEmpty()) {
      measured = display.message();
      footer.getStyle().setProperty("min-height", footer.getOffsetHeight() + "px");
    }
  }
}
