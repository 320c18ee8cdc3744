package io.github.movewright.web.internal.page;

import io.github.movewright.control.Command;
import io.github.movewright.control.Controller;
import io.github.movewright.control.Display;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;

/** The title, the toolbar and the menu above the board, and the buttons of a card. */
final class CommandBars {
  private static final Set<Command> SWITCHES =
      Set.of(Command.PAUSE, Command.REPLAY, Command.MOTION);

  private final Map<Command, HTMLElement> buttons = new EnumMap<>(Command.class);
  private final HTMLElement menu = Dom.byId("menu");
  private final Controller controller;
  private List<Command> toolbar = List.of();
  private List<Command> next = List.of();

  CommandBars(Controller controller) {
    this.controller = controller;
    for (Command command : Command.values()) {
      HTMLElement button = Dom.addButton(barOf(command), "", () -> controller.run(command));
      Dom.addIcon(button, command.icon());
      Dom.add(button, "span", command.label());
      button.setTitle(KeyInput.onPage(command.shortcut()) + ": " + command.help());
      buttons.put(command, button);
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
    if (!display.toolbar().equals(toolbar)) {
      toolbar = display.toolbar();
      Stream.concat(Stream.of(Command.values()), toolbar.stream())
          .forEach(command -> barOf(command).appendChild(buttons.get(command)));
      Dom.setFlag(Dom.byId("game"), "data-many-tools", toolbar.size() > 1);
    }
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
    if (!display.next().equals(next)) {
      next = display.next();
      HTMLElement row = Dom.byId("next").clear();
      for (Command command : next) {
        Dom.addButton(
                row, display.card().orElseThrow().label(command), () -> controller.run(command))
            .setClassName(command == next.get(0) ? "first" : "");
      }
    }
  }

  private HTMLElement barOf(Command command) {
    return Dom.byId(
        command == Command.GAMES ? "back" : toolbar.contains(command) ? "often" : "seldom");
  }

  private void expandMenu(boolean expanded) {
    menu.setAttribute("aria-expanded", String.valueOf(expanded));
    if (expanded) {
      controller.lookAway();
    }
  }
}
