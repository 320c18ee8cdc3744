package io.github.movewright.player.window;

import io.github.movewright.control.Command;
import io.github.movewright.control.Controller;
import io.github.movewright.view.Key;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.KeyStroke;
import org.jspecify.annotations.Nullable;

/** Turns Swing's key events into a game's keys and the window's commands. */
final class KeyInput extends KeyAdapter {
  private final Controller controller;

  // A release is matched by its code, since Shift may have changed the character meanwhile.
  private final Map<Integer, Key> pressed = new HashMap<>();

  KeyInput(Controller controller) {
    this.controller = controller;
  }

  /** Makes the commands' keys work anywhere in a window, unless a field has a use for them. */
  static void bindCommands(JComponent root, Consumer<Command> run) {
    for (Command command : Command.values()) {
      for (String modifier : List.of("control ", "meta ")) {
        root.registerKeyboardAction(
            event -> run.accept(command),
            KeyStroke.getKeyStroke(command.shortcut().replace("Ctrl+", modifier)),
            JComponent.WHEN_IN_FOCUSED_WINDOW);
      }
    }
  }

  @Override
  public void keyPressed(KeyEvent event) {
    int code = event.getKeyCode();
    if (event.isAltDown() || event.isControlDown() || event.isMetaDown()) {
      return;
    }
    if (event.getKeyChar() == '?') {
      controller.run(Command.HELP);
    } else if (code == KeyEvent.VK_HOME || code == KeyEvent.VK_END) {
      controller.seekReplay(code == KeyEvent.VK_HOME ? 0 : 1);
    } else {
      Key key = gameKey(event);
      if (key != null) {
        pressed.put(code, key);
        controller.hold(key);
      }
    }
  }

  @Override
  public void keyReleased(KeyEvent event) {
    Optional.ofNullable(pressed.remove(event.getKeyCode())).ifPresent(controller::release);
  }

  private static @Nullable Key gameKey(KeyEvent event) {
    return switch (event.getKeyCode()) {
      case KeyEvent.VK_UP, KeyEvent.VK_KP_UP -> Key.UP;
      case KeyEvent.VK_RIGHT, KeyEvent.VK_KP_RIGHT -> Key.RIGHT;
      case KeyEvent.VK_DOWN, KeyEvent.VK_KP_DOWN -> Key.DOWN;
      case KeyEvent.VK_LEFT, KeyEvent.VK_KP_LEFT -> Key.LEFT;
      case KeyEvent.VK_SPACE -> Key.SPACE;
      case KeyEvent.VK_ENTER -> Key.ENTER;
      case KeyEvent.VK_ESCAPE -> Key.ESCAPE;
      case KeyEvent.VK_DELETE, KeyEvent.VK_BACK_SPACE -> Key.DELETE;
      default -> letterOrDigit(event);
    };
  }

  // The character comes first; under a layout with another alphabet, the key's code serves.
  private static @Nullable Key letterOrDigit(KeyEvent event) {
    char typed = event.getKeyChar();
    int code = event.getKeyCode();
    if (typed <= 'z') {
      return Character.isLetterOrDigit(typed) ? Key.of(typed) : null;
    }
    return code <= 'Z' && Character.isLetterOrDigit(code) ? Key.of((char) code) : null;
  }
}
