package io.github.movewright.web.internal.page;

import io.github.movewright.game.Printable;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.events.EventTarget;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.xml.Element;

/** Finds and makes elements. Words reach the page only through here, and never as markup. */
final class Dom {
  private static final String SVG = "http://www.w3.org/2000/svg";

  private Dom() {}

  static HTMLElement byId(String id) {
    return HTMLDocument.current().getElementById(id);
  }

  /** Adds an empty element at the end of another. */
  static HTMLElement add(HTMLElement parent, String tag) {
    HTMLElement child = HTMLDocument.current().createElement(tag);
    parent.appendChild(child);
    return child;
  }

  static HTMLElement add(HTMLElement parent, String tag, String words) {
    HTMLElement child = add(parent, tag);
    write(child, words);
    return child;
  }

  static HTMLElement addButton(HTMLElement parent, String label, Runnable action) {
    HTMLElement button = add(parent, "button", label).withAttr("type", "button");
    button.addEventListener("click", event -> action.run());
    return button;
  }

  /** Adds a line drawing in a square of 24, from its SVG path data. */
  static void addIcon(HTMLElement parent, String path) {
    Element icon = HTMLDocument.current().createElementNS(SVG, "svg");
    icon.setAttribute("viewBox", "0 0 24 24");
    icon.setAttribute("aria-hidden", "true");
    Element lines = HTMLDocument.current().createElementNS(SVG, "path");
    lines.setAttribute("d", path);
    icon.appendChild(lines);
    parent.appendChild(icon);
  }

  /** Leaves equal words alone, since a screen reader would say them again. */
  static void write(HTMLElement element, String words) {
    String printable = Printable.of(words);
    if (!printable.equals(element.getTextContent())) {
      element.setTextContent(printable);
    }
  }

  /** Returns a colour as CSS writes it. */
  static String colour(int rgb) {
    return "#" + Integer.toHexString(0x1000000 | rgb).substring(1);
  }

  @JSBody(
      params = {"element", "name", "on"},
      script = "element.toggleAttribute(name, on);")
  static native void setFlag(HTMLElement element, String name, boolean on);

  @JSBody(params = "dialog", script = "if (!dialog.open) dialog.showModal();")
  static native void showModal(HTMLElement dialog);

  /** Returns whether an event's target is, or lies in, an element that fits a selector. */
  @JSBody(
      params = {"target", "selector"},
      script = "return !!(target.closest && target.closest(selector));")
  static native boolean isWithin(EventTarget target, String selector);

  @JSBody(params = "event", script = "return event.pointerType === 'touch';")
  static native boolean isTouch(MouseEvent event);

  @JSBody(params = "event", script = "return event.isPrimary;")
  static native boolean isPrimary(MouseEvent event);

  /** Sends an element the rest of a press, wherever that goes. */
  @JSBody(
      params = {"element", "event"},
      script = "element.setPointerCapture(event.pointerId);")
  static native void capture(HTMLElement element, MouseEvent event);

  @JSBody(params = "query", script = "return matchMedia(query).matches;")
  static native boolean matchesMedia(String query);
}
