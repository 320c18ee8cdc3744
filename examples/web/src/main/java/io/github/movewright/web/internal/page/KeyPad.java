package io.github.movewright.web.internal.page;

import io.github.movewright.control.Controller;
import io.github.movewright.view.Key;
import io.github.movewright.view.Panel;
import io.github.movewright.view.Screen;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.html.HTMLElement;

/** Buttons for a game's keys, on a screen without a keyboard. */
final class KeyPad {
  private static final Map<Key, String> ARROWS =
      Map.of(Key.UP, "↑", Key.LEFT, "←", Key.DOWN, "↓", Key.RIGHT, "→");

  private final HTMLElement pad = Dom.byId("pad");
  private final HTMLElement fold = Dom.byId("fold");
  private final Controller controller;
  private Map<Key, String> shown = Map.of();

  KeyPad(Controller controller) {
    this.controller = controller;
    Dom.addIcon(fold, "M2 6h20v12h-20z M6 10h1 M10 10h1 M14 10h1 M18 10h.1 M8 14h8");
    fold.addEventListener("click", event -> unfold(pad.isHidden()));
  }

  void show(Map<Key, String> uses, Screen screen) {
    if (uses.equals(shown)) {
      return;
    }
    shown = uses;
    // A button that goes from under a finger never hears of its release.
    controller.releaseAll();
    pad.clear();
    fold.setHidden(uses.isEmpty());
    // A game that is tapped needs the room, unless its letters or digits do what no tap does.
    boolean isTyped =
        uses.keySet().stream()
            .anyMatch(key -> isSymbol(key) && !Objects.equals(uses.get(key), uses.get(Key.ENTER)));
    unfold(
        screen.cursor().isEmpty()
            || (isTyped && screen.panels().stream().noneMatch(Panel::hasPicture)));
    HTMLElement symbols = Dom.add(pad, "div").withAttr("id", "symbols");
    HTMLElement arrows = Dom.add(pad, "div").withAttr("id", "arrows");
    HTMLElement actions = Dom.add(pad, "div").withAttr("id", "actions");
    Set<String> offered = new HashSet<>();
    uses.forEach(
        (key, use) -> {
          String arrow = ARROWS.get(key);
          if (arrow != null) {
            add(arrows, arrow, key, use).setClassName(key.toString().toLowerCase(Locale.ROOT));
          } else if (isSymbol(key) && symbolsFor(use, uses) > 1) {
            // Letters or digits with one use are a series. Other keys with one use are aliases.
            add(symbols, key.toString(), key, use);
          } else if (offered.add(use)) {
            add(actions, use, key, use);
          }
        });
  }

  private static long symbolsFor(String use, Map<Key, String> uses) {
    return uses.keySet().stream().filter(key -> isSymbol(key) && use.equals(uses.get(key))).count();
  }

  private static boolean isSymbol(Key key) {
    return key.toString().length() == 1;
  }

  private void unfold(boolean open) {
    pad.setHidden(!open);
    fold.setAttribute("aria-expanded", String.valueOf(open));
  }

  private HTMLElement add(HTMLElement parent, String label, Key key, String use) {
    HTMLElement button = Dom.add(parent, "button", label);
    button.setTitle(key + ": " + use);
    button.addEventListener("pointerdown", event -> controller.hold(key));
    for (String end : new String[] {"pointerup", "pointerleave", "pointercancel"}) {
      button.addEventListener(end, event -> controller.release(key));
    }
    button.addEventListener("contextmenu", event -> event.preventDefault());
    button.onEvent(
        "click",
        (MouseEvent event) -> {
          // A keyboard or a screen reader clicks with no pointer.
          if (event.getDetail() == 0) {
            controller.hold(key);
            controller.release(key);
          }
        });
    return button;
  }
}
