package io.github.movewright.player.terminal;

import io.github.movewright.game.Printable;
import io.github.movewright.view.TextPainter;
import io.github.movewright.view.draw.Columns;
import java.io.Console;

/** What the terminal can show, as the environment tells. */
public record TerminalFeatures(boolean colour, boolean unicode) {
  static final boolean WINDOWS = System.getProperty("os.name", "").startsWith("Windows");

  /** Returns the painter for standard output: plain UTF-8 in a pipe, and else what suits. */
  public static TextPainter forStandardOutput() {
    if (!isInteractive()) {
      return TextPainter.plain();
    }
    // A Windows console shows escape codes and UTF-8 only once a program has switched them on.
    if (WINDOWS || "dumb".equals(System.getenv("TERM"))) {
      return TextPainter.plain().withAsciiOnly();
    }
    TerminalFeatures features = here();
    return features.colour ? features.painter() : features.spelling(TextPainter.plain());
  }

  static TerminalFeatures here() {
    String encoding = System.getProperty("native.encoding", "");
    String noColour = System.getenv("NO_COLOR");
    return new TerminalFeatures(
        noColour == null || noColour.isEmpty(), WINDOWS || encoding.equalsIgnoreCase("UTF-8"));
  }

  TextPainter painter() {
    return spelling(colour ? TextPainter.coloured() : TextPainter.monochrome());
  }

  String shown(String text) {
    return unicode ? Printable.of(text) : Columns.ascii(Printable.of(text));
  }

  private TextPainter spelling(TextPainter painter) {
    return unicode ? painter : painter.withAsciiOnly();
  }

  // Java 22 to 24 have a console in a pipe too, and a method that tells.
  @SuppressWarnings("SystemConsoleNull")
  static boolean isInteractive() {
    Console console = System.console();
    try {
      return console != null && (boolean) Console.class.getMethod("isTerminal").invoke(console);
    } catch (ReflectiveOperationException olderJava) {
      return true;
    }
  }
}
