package io.github.movewright.player.terminal;

import io.github.movewright.player.control.Controller;
import io.github.movewright.player.control.Display;
import io.github.movewright.player.control.ErrorLog;
import io.github.movewright.player.control.Request;
import io.github.movewright.player.control.Stopwatch;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Plays a game in the terminal until the player exits. */
public final class TerminalPlayer {
  private static final int MILLIS_A_FRAME = 10;
  private static final int CONTROL_C = 3;
  private static final int NO_HELP = -1;

  private final Controller controller;
  private final Tty tty;
  private final Abilities abilities = Abilities.here();
  private @Nullable Prompt prompt;
  private int helpFrom = NO_HELP;
  private boolean exiting;

  private TerminalPlayer(Controller controller, Tty tty) {
    this.controller = controller;
    this.tty = tty;
  }

  /** Plays to the exit and returns true, or returns false at once if there is no terminal. */
  @SuppressWarnings("try") // the log does its work by being open
  public static boolean play(Controller controller) throws IOException {
    try (ErrorLog log = ErrorLog.start();
        controller) {
      Optional<Tty> opened = Tty.open();
      if (opened.isPresent()) {
        try (Tty tty = opened.get()) {
          new TerminalPlayer(controller, tty).loop();
        }
      }
      return opened.isPresent();
    }
  }

  private void loop() throws IOException {
    Keyboard keyboard = new Keyboard(tty::read);
    Stopwatch stopwatch = new Stopwatch();
    Display drawn = null;
    while (!exiting) {
      int code = keyboard.next(MILLIS_A_FRAME);
      long millis = stopwatch.lap();
      // The game waits while the player reads the help or answers a question.
      if (prompt == null && helpFrom == NO_HELP) {
        controller.pass(millis);
      }
      if (code != Keyboard.NOTHING) {
        take(code);
      }
      Display display = controller.display();
      if (tty.measure() || code != Keyboard.NOTHING || !display.equals(drawn)) {
        tty.draw(
            helpFrom == NO_HELP
                ? page().game(display, prompt == null ? "" : prompt.text())
                : page().help(controller.help(), helpFrom));
        drawn = display;
      }
    }
  }

  private Page page() {
    return new Page(abilities, tty.columns(), tty.rows());
  }

  private void take(int code) {
    Optional<Request> request = code < ' ' ? Request.withControl(code + '@') : Optional.empty();
    if (code == Keyboard.CLOSED || code == CONTROL_C || request.equals(Optional.of(Request.EXIT))) {
      exiting = true;
    } else if (prompt != null) {
      type(prompt, code);
    } else if (helpFrom != NO_HELP) {
      helpFrom += Math.max(tty.rows() - 1, 1);
      if (code == Keyboard.ESCAPE || helpFrom >= page().helpLines(controller.help()).size()) {
        helpFrom = NO_HELP;
      }
    } else if (code == '?' || code == Keyboard.F1) {
      helpFrom = 0;
    } else if (code == Keyboard.HOME || code == Keyboard.END) {
      controller.replay().ifPresent(replay -> replay.seek(code == Keyboard.HOME ? 0 : 1));
    } else {
      request.ifPresent(this::run);
      Keyboard.gameKey(code).ifPresent(controller::press);
    }
  }

  private void type(Prompt asked, int code) {
    if (code == Keyboard.ESCAPE) {
      prompt = null;
    } else if (code == '\r' || code == '\n') {
      prompt = null;
      asked.answer();
    } else {
      asked.type(code);
    }
  }

  private void run(Request request) {
    if (request == Request.OPEN) {
      askForFile("Open", controller::open);
    } else if (request == Request.SAVE && controller.display().offered().contains(request)) {
      askForFile("Save as", this::save);
    } else {
      controller.run(request);
    }
  }

  private void save(Path file) {
    if (!controller.wouldReplace(file)) {
      controller.save(file);
      return;
    }
    prompt =
        new Prompt(
            "Replace " + file + "? Type yes or no",
            "no",
            answer -> {
              if (answer.equalsIgnoreCase("y") || answer.equalsIgnoreCase("yes")) {
                controller.save(file);
              } else {
                controller.say("Not saved.");
              }
            });
  }

  private void askForFile(String question, Consumer<Path> use) {
    prompt =
        new Prompt(
            question,
            controller.suggestedFile().toString(),
            name -> {
              try {
                boolean atHome = name.startsWith("~/");
                use.accept(
                    Path.of(atHome ? System.getProperty("user.home") + name.substring(1) : name));
              } catch (InvalidPathException fault) {
                controller.say("That is no file name: " + fault.getReason());
              }
            });
  }
}
