package io.github.movewright.web.internal.page;

import io.github.movewright.control.Command;
import io.github.movewright.control.Controller;
import io.github.movewright.control.Display;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;

/** The title and the commands above the board, and the messages below it. */
final class CommandBars {
  private static final Set<Command> OFTEN =
      Set.of(
          Command.NEW_GAME,
          Command.LEVELS,
          Command.EDIT,
          Command.TRY,
          Command.KEEP,
          Command.RESTART,
          Command.UNDO,
          Command.REDO,
          Command.HINT,
          Command.PAUSE);
  private static final Set<Command> SWITCHES =
      Set.of(Command.PAUSE, Command.REPLAY, Command.MOTION);

  private final Map<Command, HTMLElement> buttons = new EnumMap<>(Command.class);
  private final Map<Command, HTMLElement> atTheEnd = new EnumMap<>(Command.class);
  private final HTMLElement menu = Dom.byId("menu");
  private Map<String, String> reminded = Map.of();

  CommandBars(Controller controller) {
    for (Command command : Command.values()) {
      String bar = command == Command.GAMES ? "back" : OFTEN.contains(command) ? "often" : "seldom";
      HTMLElement button = Dom.addButton(Dom.byId(bar), "", () -> controller.run(command));
      Dom.addIcon(button, command.icon());
      Dom.add(button, "span", command.label());
      button.setTitle(KeyInput.onPage(command.shortcut()) + ": " + command.help());
      buttons.put(command, button);
      atTheEnd.put(
          command, Dom.addButton(Dom.byId("next"), command.label(), () -> controller.run(command)));
    }
    HTMLDocument.current()
        .addEventListener(
            "click",
            event -> expandMenu(Dom.isWithin(event.getTarget(), "#menu[aria-expanded=false]")));
  }

  /** Closes the menu, and returns whether it was open. */
  boolean closeMenu() {
    boolean wasOpen = menu.getAttribute("aria-expanded").equals("true");
    expandMenu(false);
    return wasOpen;
  }

  void show(Display display) {
    Dom.write(HTMLDocument.current().querySelector("title"), display.heading());
    Dom.write(Dom.byId("title"), display.title());
    Dom.write(Dom.byId("caption"), display.caption());
    Dom.write(Dom.byId("warning"), display.warning());
    Dom.write(Dom.byId("notice"), display.notice());
    Dom.write(Dom.byId("message"), display.message());
    buttons.forEach(
        (command, button) -> {
          button.setHidden(!display.commands().contains(command));
          // A button that was truly disabled would drop the keyboard's focus.
          button.setAttribute(
              "aria-disabled", String.valueOf(!display.enabled().contains(command)));
          if (SWITCHES.contains(command)) {
            button.setAttribute(
                "aria-pressed", String.valueOf(display.selected().contains(command)));
          }
        });
    List<Command> next = display.next();
    atTheEnd.forEach(
        (command, button) -> {
          button.setHidden(!next.contains(command));
          button.setClassName(next.indexOf(command) == 0 ? "first" : "");
        });
    HTMLElement reminders = Dom.byId("reminders");
    reminders.setHidden(!display.notice().isEmpty() || !display.message().isEmpty());
    if (!display.keys().equals(reminded)) {
      reminded = display.keys();
      reminders.clear();
      reminded.forEach((keys, use) -> remind(Dom.add(reminders, "span"), keys, use));
    }
  }

  private static void remind(HTMLElement reminder, String keys, String use) {
    Dom.add(reminder, "kbd", keys);
    Dom.add(reminder, "span", " " + use + " ");
  }

  private void expandMenu(boolean expanded) {
    menu.setAttribute("aria-expanded", String.valueOf(expanded));
  }
}
