package io.github.movewright.player.terminal;

import io.github.movewright.player.host.ShutdownHooks;
import java.io.IOError;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jline.terminal.Attributes;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;

/** The real terminal, taken over for a game and given back as it was, however the program ends. */
final class RawTerminal implements AutoCloseable {
  // The alternate screen, no cursor, no wrapping and reports of the mouse; and their opposites.
  private static final String ENTER = "\033[?1049h\033[?25l\033[?7l\033[?1002h\033[?1006h";
  private static final String LEAVE =
      "\033[?1015l\033[?1005l\033[?1006l\033[?1002l\033[?1000l\033[0m\033[?7h\033[?25h\033[?1049l";

  private final Terminal terminal;
  private final Attributes before;
  private final Thread onShutdown = new Thread(this::restore, "movewright-terminal");
  private volatile boolean resized = true;
  private List<String> drawn = List.of();
  private int columns;
  private int rows;
  private boolean restored;

  private RawTerminal(Terminal terminal) {
    this.terminal = terminal;
    this.before = terminal.getAttributes();
  }

  /** Takes over the terminal, unless standard input and output are something else. */
  static Optional<RawTerminal> open() throws IOException {
    boolean isNative = TerminalFeatures.WINDOWS || mayLoadNativeCode();
    // In a pipe JLine would load native code after all, only to find that there is no terminal.
    if (!isNative && !TerminalFeatures.isInteractive()) {
      return Optional.empty();
    }
    Terminal terminal;
    try {
      terminal =
          TerminalBuilder.builder()
              .system(true)
              .systemOutput(TerminalBuilder.SystemOutput.SysOut)
              .dumb(false)
              .ffm(false)
              .jni(isNative)
              .graphemeCluster(false)
              .build();
    } catch (IllegalStateException noTerminal) {
      return Optional.empty();
    }
    if (terminal.getType().startsWith(Terminal.TYPE_DUMB)) {
      terminal.close();
      return Optional.empty();
    }
    RawTerminal tty = new RawTerminal(terminal);
    tty.takeOver();
    return Optional.of(tty);
  }

  /** Java 24 and later warn of native code that was not allowed; JLine can use stty instead. */
  private static boolean mayLoadNativeCode() {
    try {
      return (boolean)
          Module.class.getMethod("isNativeAccessEnabled").invoke(Terminal.class.getModule());
    } catch (ReflectiveOperationException olderJava) {
      return true;
    }
  }

  int read(long millis) throws IOException {
    return terminal.reader().read(millis);
  }

  /** Returns whether the size has changed since the last call, which wipes the screen. */
  boolean measure() {
    if (!resized) {
      return false;
    }
    resized = false;
    Size size = terminal.getSize();
    columns = size.getColumns() > 0 ? size.getColumns() : 80;
    rows = size.getRows() > 0 ? size.getRows() : 24;
    drawn = List.of();
    return true;
  }

  int columns() {
    return columns;
  }

  int rows() {
    return rows;
  }

  /** Writes the lines that differ from those on the screen; there is one for each row. */
  synchronized void draw(List<String> lines) {
    StringBuilder text = new StringBuilder();
    for (int row = 0; row < lines.size(); row++) {
      if (row >= drawn.size() || !drawn.get(row).equals(lines.get(row))) {
        text.append("\033[").append(row + 1).append(";1H\033[K").append(lines.get(row));
      }
    }
    drawn = lines;
    if (!restored) {
      write(text.toString());
    }
  }

  @Override
  public void close() throws IOException {
    restore();
    ShutdownHooks.forget(onShutdown);
    terminal.close();
  }

  private void takeOver() {
    Runtime.getRuntime().addShutdownHook(onShutdown);
    terminal.handle(Terminal.Signal.WINCH, signal -> resized = true);
    terminal.enterRawMode();
    // Ctrl-C, Ctrl-Z and Ctrl-S are to arrive as keys.
    Attributes raw = terminal.getAttributes();
    raw.setLocalFlag(Attributes.LocalFlag.ISIG, false);
    raw.setInputFlag(Attributes.InputFlag.IXON, false);
    terminal.setAttributes(raw);
    // A Windows console needs this call. Ours come after it, so that reports take the form we read.
    terminal.trackMouse(Terminal.MouseTracking.Button);
    write(ENTER);
  }

  private synchronized void restore() {
    if (!restored) {
      restored = true;
      try {
        terminal.trackMouse(Terminal.MouseTracking.Off);
        write(LEAVE);
        terminal.setAttributes(before);
      } catch (IOError | IllegalStateException gone) {
        // The terminal has hung up, or JLine's own hook has closed it and reset its modes.
        System.out.print(LEAVE);
        System.out.flush();
      }
    }
  }

  private void write(String text) {
    terminal.writer().print(text);
    terminal.writer().flush();
  }
}
