package io.github.movewright.web.internal.page;

import io.github.movewright.control.Command;
import io.github.movewright.control.Controller;
import io.github.movewright.view.Key;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.KeyboardEvent;

/**
 * Passes the keyboard on to the controller, apart from the keys that a browser or a button needs.
 */
final class KeyInput {
  /** Browsers keep most letters with Ctrl for themselves, so the other commands take Alt alone. */
  private static final Set<Command> WITH_CONTROL =
      Set.of(Command.UNDO, Command.REDO, Command.SAVE, Command.OPEN);

  private static final Map<String, Key> NAMED =
      Map.of(
          "ArrowUp", Key.UP,
          "ArrowRight", Key.RIGHT,
          "ArrowDown", Key.DOWN,
          "ArrowLeft", Key.LEFT,
          " ", Key.SPACE,
          "Enter", Key.ENTER,
          "Escape", Key.ESCAPE,
          "Delete", Key.DELETE,
          "Backspace", Key.DELETE);

  private final Controller controller;
  private final CommandBars bars;

  KeyInput(Controller controller, CommandBars bars) {
    this.controller = controller;
    this.bars = bars;
  }

  /** Returns the name of a shortcut as it works in a page. */
  static String onPage(String shortcut) {
    boolean kept = WITH_CONTROL.stream().anyMatch(command -> command.shortcut().equals(shortcut));
    return kept ? shortcut : shortcut.replace("Ctrl+", "Alt+");
  }

  void listen() {
    Window window = Window.current();
    window.onEvent(
        "keydown",
        (KeyboardEvent event) -> {
          boolean cancels = controller.isBusy() && event.getKey().equals("Escape");
          boolean isOurs = controller.form().isEmpty() && !Dom.byId("link").hasAttribute("open");
          if ((isOurs || cancels) && take(event)) {
            event.preventDefault();
          }
        });
    window.onEvent("keyup", (KeyboardEvent event) -> keyOf(event).ifPresent(controller::release));
  }

  private boolean take(KeyboardEvent event) {
    String name = event.getKey();
    if (event.isAltKey() || event.isCtrlKey() || event.isMetaKey() || name.equals("F1")) {
      Optional<Command> command = commandOf(event);
      controller.releaseAll();
      command.ifPresent(controller::run);
      return command.isPresent();
    }
    if ((name.equals("Home") || name.equals("End")) && controller.display().replay().isPresent()) {
      controller.seekReplay(name.equals("Home") ? 0 : 1);
      return true;
    }
    if ((name.equals("Enter") || name.equals(" ")) && Dom.isWithin(event.getTarget(), "button")) {
      return false;
    }
    if (name.equals("Escape") && bars.closeMenu()) {
      return true;
    }
    Optional<Key> key = keyOf(event);
    key.ifPresent(controller::hold);
    return key.isPresent();
  }

  private static Optional<Command> commandOf(KeyboardEvent event) {
    if (event.getKey().equals("F1")) {
      return Optional.of(Command.HELP);
    }
    // The key's code names its letter even where Alt makes it type another.
    boolean control = event.isCtrlKey() || event.isMetaKey();
    return Command.withControl(event.getKeyCode())
        .filter(command -> !control || (!event.isAltKey() && WITH_CONTROL.contains(command)))
        .map(command -> command == Command.UNDO && event.isShiftKey() ? Command.REDO : command);
  }

  private static Optional<Key> keyOf(KeyboardEvent event) {
    String name = event.getKey();
    if (NAMED.containsKey(name)) {
      return Optional.of(NAMED.get(name));
    }
    if (name.matches("[A-Za-z0-9]")) {
      return Optional.of(Key.of(name.charAt(0)));
    }
    // On a layout with other letters, or with digits under Shift, a key counts by its place.
    int code = event.getKeyCode();
    boolean placed = (code >= '0' && code <= '9') || (code >= 'A' && code <= 'Z');
    return placed ? Optional.of(Key.of((char) code)) : Optional.empty();
  }
}
