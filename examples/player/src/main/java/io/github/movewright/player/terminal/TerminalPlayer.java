package io.github.movewright.player.terminal;

import io.github.movewright.control.Command;
import io.github.movewright.control.internal.Display;
import io.github.movewright.control.internal.Session;
import io.github.movewright.player.host.ErrorLog;
import io.github.movewright.player.host.Stopwatch;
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

  private final Session session;
  private final RawTerminal tty;
  private final TerminalFeatures features = TerminalFeatures.here();
  private @Nullable Prompt prompt;
  private int helpFrom = NO_HELP;
  private boolean exiting;

  private TerminalPlayer(Session session, RawTerminal tty) {
    this.session = session;
    this.tty = tty;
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
    InputDecoder keyboard = new InputDecoder(tty::read);
    Stopwatch stopwatch = new Stopwatch();
    Display drawn = null;
    while (!exiting) {
      int code = keyboard.next(MILLIS_A_FRAME);
      long millis = stopwatch.lap();
      // The game waits while the player reads the help or answers a question.
      if (prompt == null && helpFrom == NO_HELP) {
        session.pass(millis);
      }
      if (code != InputDecoder.NOTHING) {
        take(code);
      }
      Display display = session.display();
      if (tty.measure() || code != InputDecoder.NOTHING || !display.equals(drawn)) {
        tty.draw(
            helpFrom == NO_HELP
                ? page().game(display, prompt == null ? "" : prompt.text())
                : page().help(session.help(), helpFrom));
        drawn = display;
      }
    }
  }

  private TerminalLayout page() {
    return new TerminalLayout(features, tty.columns(), tty.rows());
  }

  private void take(int code) {
    Optional<Command> command = code < ' ' ? Command.withControl(code + '@') : Optional.empty();
    if (code == InputDecoder.CLOSED
        || code == CONTROL_C
        || command.equals(Optional.of(Command.EXIT))) {
      exiting = true;
    } else if (prompt != null) {
      type(prompt, code);
    } else if (helpFrom != NO_HELP) {
      helpFrom += Math.max(tty.rows() - 1, 1);
      if (code == InputDecoder.ESCAPE || helpFrom >= page().helpLines(session.help()).size()) {
        helpFrom = NO_HELP;
      }
    } else if (code == '?' || code == InputDecoder.F1) {
      helpFrom = 0;
    } else if (code == InputDecoder.HOME || code == InputDecoder.END) {
      session.replay().ifPresent(replay -> replay.seek(code == InputDecoder.HOME ? 0 : 1));
    } else {
      command.ifPresent(this::run);
      InputDecoder.gameKey(code).ifPresent(session::press);
    }
  }

  private void type(Prompt asked, int code) {
    if (code == InputDecoder.ESCAPE) {
      prompt = null;
    } else if (code == '\r' || code == '\n') {
      prompt = null;
      asked.answer();
    } else {
      asked.type(code);
    }
  }

  private void run(Command command) {
    if (command == Command.OPEN) {
      askForFile("Open", session::open);
    } else if (command == Command.SAVE && session.display().offered().contains(command)) {
      askForFile("Save as", this::save);
    } else {
      session.run(command);
    }
  }

  private void save(String file) {
    if (!session.wouldReplace(file)) {
      session.save(file);
      return;
    }
    prompt =
        new Prompt(
            "Replace " + file + "? Type yes or no",
            "no",
            answer -> {
              if (answer.equalsIgnoreCase("y") || answer.equalsIgnoreCase("yes")) {
                session.save(file);
              } else {
                session.say("Not saved.");
              }
            });
  }

  private void askForFile(String question, Consumer<String> use) {
    prompt =
        new Prompt(
            question,
            session.suggestedFile(),
            name -> {
              try {
                boolean atHome = name.startsWith("~/");
                use.accept(
                    Path.of(atHome ? System.getProperty("user.home") + name.substring(1) : name)
                        .toString());
              } catch (InvalidPathException fault) {
                session.say("That is no file name: " + fault.getReason());
              }
            });
  }
}
