package io.github.movewright.web.internal.page;

import io.github.movewright.control.Command;
import io.github.movewright.control.internal.HeldKeys;
import io.github.movewright.control.internal.Session;
import io.github.movewright.view.Key;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.KeyboardEvent;

/** Passes the keyboard on to the session, apart from the keys that a browser or a button needs. */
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

  private final Session session;
  private final HeldKeys held;
  private final CommandBars bars;

  KeyInput(Session session, HeldKeys held, CommandBars bars) {
    this.session = session;
    this.held = held;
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
          boolean cancels = session.isSearching() && event.getKey().equals("Escape");
          if ((session.form().isEmpty() || cancels) && take(event)) {
            event.preventDefault();
          }
        });
    window.onEvent("keyup", (KeyboardEvent event) -> keyOf(event).ifPresent(held::release));
    window.addEventListener("blur", event -> held.releaseAll());
  }

  private boolean take(KeyboardEvent event) {
    String name = event.getKey();
    if (event.isAltKey() || event.isCtrlKey() || event.isMetaKey() || name.equals("F1")) {
      Optional<Command> command = commandOf(event);
      held.releaseAll();
      command.ifPresent(session::run);
      return command.isPresent();
    }
    if (session.replay().isPresent() && (name.equals("Home") || name.equals("End"))) {
      session.replay().get().seek(name.equals("Home") ? 0 : 1);
      return true;
    }
    if ((name.equals("Enter") || name.equals(" ")) && Dom.isWithin(event.getTarget(), "button")) {
      return false;
    }
    if (name.equals("Escape") && bars.closeMenu()) {
      return true;
    }
    Optional<Key> key = keyOf(event);
    key.ifPresent(held::press);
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
