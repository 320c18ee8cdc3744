package io.github.movewright.player.terminal;

import io.github.movewright.control.Command;
import io.github.movewright.control.Controller;
import io.github.movewright.control.Display;
import io.github.movewright.control.Form;
import io.github.movewright.grid.Cell;
import io.github.movewright.player.host.ErrorLog;
import io.github.movewright.player.host.ShutdownHooks;
import io.github.movewright.player.host.Stopwatch;
import io.github.movewright.view.Key;
import io.github.movewright.view.Pointer;
import io.github.movewright.view.Screen;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;

/** Plays a game in the terminal until the player exits. */
public final class TerminalPlayer {
  private static final int MILLIS_A_FRAME = 10;
  private static final int CONTROL_C = 3;
  private static final double ROW_PIXELS = 20;

  private final Controller controller;
  private final RawTerminal tty;
  private final TerminalFeatures features = TerminalFeatures.here();
  private TerminalLayout.@Nullable Page drawn;
  private int helpFrom;
  private volatile boolean exiting;

  private TerminalPlayer(Controller controller, RawTerminal tty) {
    this.controller = controller;
    this.tty = tty;
  }

  /** Plays to the exit and returns true, or returns false at once if there is no terminal. */
  @SuppressWarnings("try") // the log does its work by being open
  public static boolean play(Controller controller) throws IOException {
    try (ErrorLog log = ErrorLog.start();
        controller) {
      Optional<RawTerminal> opened = RawTerminal.open();
      if (opened.isPresent()) {
        try (RawTerminal tty = opened.get()) {
          new TerminalPlayer(controller, tty).playAndKeep();
        }
      }
      return opened.isPresent();
    }
  }

  /** Keeps play however it ends, even when the program is told to stop. */
  private void playAndKeep() throws IOException {
    CountDownLatch kept = new CountDownLatch(1);
    Thread onShutdown = ShutdownHooks.awaiting(() -> exiting = true, kept);
    try {
      loop();
    } finally {
      controller.keep();
      kept.countDown();
      ShutdownHooks.forget(onShutdown);
    }
  }

  private void loop() throws IOException {
    InputDecoder input = new InputDecoder(tty::read);
    Stopwatch stopwatch = new Stopwatch();
    List<?> shown = List.of();
    while (!exiting && !controller.hasExited()) {
      int code = input.next(MILLIS_A_FRAME);
      controller.advance(stopwatch.lap());
      if (code == InputDecoder.CLOSED || code == CONTROL_C) {
        exiting = true;
      } else if (code != InputDecoder.NOTHING) {
        take(code, input);
      }
      Display display = controller.display();
      Optional<Screen> form = controller.form().map(up -> controller.screen());
      List<?> now = List.of(display, form, helpFrom);
      if (tty.measure() || !now.equals(shown)) {
        draw(display, form);
        shown = now;
      }
    }
  }

  private void draw(Display display, Optional<Screen> form) {
    if (help().isPresent()) {
      tty.draw(layout().help(help().get(), helpFrom));
    } else {
      drawn = form.isPresent() ? layout().form(form.get(), display) : layout().game(display);
      tty.draw(drawn.lines());
    }
  }

  private TerminalLayout layout() {
    return new TerminalLayout(features, tty.columns(), tty.rows());
  }

  private Optional<Form> help() {
    return controller.form().filter(form -> form.kind() == Form.Kind.HELP);
  }

  private void take(int code, InputDecoder input) {
    // Enter is Ctrl+M too.
    boolean isControl = code < ' ' && InputDecoder.gameKey(code).isEmpty();
    if (isControl) {
      helpFrom = 0;
      Command.withControl(code + '@').ifPresent(controller::run);
    } else if (help().isPresent()) {
      if (code != InputDecoder.MOUSE_EVENT || input.kind() == Pointer.Kind.DOWN) {
        turnHelp(help().get(), code);
      }
    } else if (code == InputDecoder.MOUSE_EVENT) {
      Optional.ofNullable(drawn).ifPresent(page -> point(page, input.kind(), input.place()));
    } else if (code == InputDecoder.WHEEL_UP || code == InputDecoder.WHEEL_DOWN) {
      controller.press(code == InputDecoder.WHEEL_UP ? Key.UP : Key.DOWN);
    } else if (controller.form().isPresent()) {
      typeIntoForm(code);
    } else if (code == '?' || code == InputDecoder.F1) {
      controller.run(Command.HELP);
    } else if (code == InputDecoder.HOME || code == InputDecoder.END) {
      controller.seekReplay(code == InputDecoder.HOME ? 0 : 1);
    } else {
      InputDecoder.gameKey(code).ifPresent(controller::press);
    }
  }

  private void turnHelp(Form help, int code) {
    helpFrom += Math.max(tty.rows() - 1, 1);
    if (code == InputDecoder.ESCAPE || helpFrom >= layout().helpLines(help).size()) {
      helpFrom = 0;
      controller.dismiss();
    }
  }

  private void point(TerminalLayout.Page page, Pointer.Kind kind, Cell place) {
    Optional<Command> command = page.commandAt(place).filter(any -> kind == Pointer.Kind.DOWN);
    // A field's cell is two columns wide and a row high.
    Pointer pointer =
        new Pointer(
            kind,
            page.cells().apply(place),
            place.x() * ROW_PIXELS / 2,
            place.y() * ROW_PIXELS,
            ROW_PIXELS);
    command.ifPresentOrElse(controller::run, () -> controller.point(pointer));
  }

  private void typeIntoForm(int code) {
    boolean isText = code < InputDecoder.UP && !Character.isISOControl(code);
    if (!isText || !controller.type(code)) {
      InputDecoder.gameKey(code).ifPresent(controller::press);
    }
  }
}
