package io.github.movewright.player.terminal;

import io.github.movewright.control.Command;
import io.github.movewright.control.Display;
import io.github.movewright.control.Form;
import io.github.movewright.control.internal.FormScreen;
import io.github.movewright.control.internal.Session;
import io.github.movewright.grid.Cell;
import io.github.movewright.player.host.ErrorLog;
import io.github.movewright.player.host.Stopwatch;
import io.github.movewright.view.Key;
import io.github.movewright.view.Screen;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Plays a game in the terminal until the player exits. */
public final class TerminalPlayer {
  private static final int MILLIS_A_FRAME = 10;
  private static final int CONTROL_C = 3;

  private final Session session;
  private final RawTerminal tty;
  private final TerminalFeatures features = TerminalFeatures.here();
  private final FormScreen menu;
  private TerminalLayout.@Nullable Page drawn;
  private int helpFrom;
  private boolean exiting;

  private TerminalPlayer(Session session, RawTerminal tty) {
    this.session = session;
    this.tty = tty;
    menu = new FormScreen(session);
  }

  /** Plays to the exit and returns true, or returns false at once if there is no terminal. */
  @SuppressWarnings("try") // the log does its work by being open
  public static boolean play(Session session) throws IOException {
    try (ErrorLog log = ErrorLog.start();
        session) {
      Optional<RawTerminal> opened = RawTerminal.open();
      if (opened.isPresent()) {
        try (RawTerminal tty = opened.get()) {
          new TerminalPlayer(session, tty).loop();
        }
      }
      return opened.isPresent();
    }
  }

  private void loop() throws IOException {
    InputDecoder input = new InputDecoder(tty::read);
    Stopwatch stopwatch = new Stopwatch();
    List<?> shown = List.of();
    while (!exiting && !session.hasExited()) {
      int code = input.next(MILLIS_A_FRAME);
      session.pass(stopwatch.lap());
      if (code == InputDecoder.CLOSED || code == CONTROL_C) {
        exiting = true;
      } else if (code != InputDecoder.NOTHING) {
        take(code, input.clicked());
      }
      Display display = session.display();
      Optional<Screen> form = menu.screen();
      List<?> now = List.of(display, form, helpFrom);
      if (tty.measure() || !now.equals(shown)) {
        draw(display, form);
        shown = now;
      }
    }
  }

  private void draw(Display display, Optional<Screen> form) {
    if (help().isPresent()) {
      tty.draw(layout().help(help().get().keys(), helpFrom));
    } else {
      drawn = form.isPresent() ? layout().form(form.get(), display) : layout().game(display);
      tty.draw(drawn.lines());
    }
  }

  private TerminalLayout layout() {
    return new TerminalLayout(features, tty.columns(), tty.rows());
  }

  private Optional<Form> help() {
    return session.form().filter(form -> form.kind() == Form.Kind.HELP);
  }

  private void take(int code, Cell clicked) {
    // Enter is Ctrl+M too.
    boolean isControl = code < ' ' && InputDecoder.gameKey(code).isEmpty();
    if (isControl) {
      helpFrom = 0;
      Command.withControl(code + '@').ifPresent(session::run);
    } else if (help().isPresent()) {
      turnHelp(help().get(), code);
    } else if (code == InputDecoder.CLICK) {
      Optional.ofNullable(drawn).ifPresent(page -> click(page, clicked));
    } else if (code == InputDecoder.WHEEL_UP || code == InputDecoder.WHEEL_DOWN) {
      menu.press(code == InputDecoder.WHEEL_UP ? Key.UP : Key.DOWN);
    } else if (session.form().isPresent()) {
      typeIntoForm(code);
    } else if (code == '?' || code == InputDecoder.F1) {
      session.run(Command.HELP);
    } else if (code == InputDecoder.HOME || code == InputDecoder.END) {
      session.replay().ifPresent(replay -> replay.seek(code == InputDecoder.HOME ? 0 : 1));
    } else {
      InputDecoder.gameKey(code).ifPresent(session::press);
    }
  }

  private void turnHelp(Form help, int code) {
    helpFrom += Math.max(tty.rows() - 1, 1);
    if (code == InputDecoder.ESCAPE || helpFrom >= layout().helpLines(help.keys()).size()) {
      helpFrom = 0;
      session.dismiss();
    }
  }

  private void click(TerminalLayout.Page page, Cell place) {
    page.commandAt(place).ifPresent(session::run);
    page.cells().apply(place).filter(cell -> !menu.click(cell)).ifPresent(session::click);
  }

  private void typeIntoForm(int code) {
    boolean isText = code < InputDecoder.UP && !Character.isISOControl(code);
    if (!isText || !menu.type(code)) {
      InputDecoder.gameKey(code).ifPresent(menu::press);
    }
  }
}
