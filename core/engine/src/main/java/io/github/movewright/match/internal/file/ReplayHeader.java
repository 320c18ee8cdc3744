package io.github.movewright.match.internal.file;

import io.github.movewright.game.FileFormatException;
import io.github.movewright.game.Printable;
import io.github.movewright.game.Settings;
import java.io.IOException;
import java.util.Map;
import java.util.TreeMap;

/** All that a replay file says before its moves, with the lines on which it says so. */
final class ReplayHeader {
  final ReplayLine gameLine;
  final String id;
  final ReplayLine rulesLine;
  final int rulesVersion;
  final ReplayLine rateLine;
  final int ticksPerSecond;

  private final Map<String, ReplayLine> settingLines = new TreeMap<>();
  private Settings settings = Settings.empty();

  /** Reads up to and including the line {@code moves}. */
  ReplayHeader(ReplayLines lines) throws IOException {
    readVersion(lines);
    gameLine = starting("game", lines);
    id = gameLine.text("the game's id");
    rulesLine = starting("rules", lines);
    rulesVersion = onlyNumber("the version of the rules", rulesLine);
    rateLine = starting("ticks-per-second", lines);
    ticksPerSecond = onlyNumber("ticks-per-second", rateLine);
    ReplayLine line = lines.nextWhole();
    while (line.takes("set")) {
      line = readSetting(line, lines);
    }
    if (!line.takes("moves")) {
      throw line.expected("\"set\" or \"moves\"");
    }
    line.requireDone();
    lines.leaveHeader();
  }

  Settings settings() {
    return settings;
  }

  /** Returns the line of a setting, or that of the game if the file lacks it. */
  ReplayLine lineOf(String setting) {
    return settingLines.getOrDefault(setting, gameLine);
  }

  /** Returns the line of the first setting that a complaint names, or else that of the game. */
  ReplayLine lineNamedIn(String complaint) {
    for (String word : complaint.split("[^A-Za-z0-9._-]+", 100)) {
      if (settings.has(word)) {
        return lineOf(word);
      }
    }
    return gameLine;
  }

  private static void readVersion(ReplayLines lines) throws IOException {
    ReplayLine line = lines.next();
    if (!line.takes("movewright") || !line.takes("replay")) {
      throw line.expected("a replay file, which starts with \"movewright replay 1\"");
    }
    long version = line.number("the format's version", 1, Integer.MAX_VALUE);
    if (version > ReplayFormat.VERSION) {
      throw line.fault(
          "the file is in format %s, which is newer than this release's format %s"
              .formatted(version, ReplayFormat.VERSION));
    }
    line.requireDone();
  }

  private static ReplayLine starting(String keyword, ReplayLines lines) throws IOException {
    ReplayLine line = lines.nextWhole();
    if (!line.takes(keyword)) {
      throw line.expected("a line that starts with \"" + keyword + "\"");
    }
    return line;
  }

  private static int onlyNumber(String what, ReplayLine line) throws FileFormatException {
    int number = (int) line.number(what, 1, Integer.MAX_VALUE);
    line.requireDone();
    return number;
  }

  /** Reads a setting, and returns the line after it. */
  private ReplayLine readSetting(ReplayLine line, ReplayLines lines) throws IOException {
    String name = line.word();
    if (settingLines.put(name, line) != null) {
      throw line.fault("the setting " + Printable.quoted(name) + " is given twice");
    }
    if (settingLines.size() > ReplayFormat.MOST_SETTINGS) {
      throw line.fault("more than " + ReplayFormat.MOST_SETTINGS + " settings");
    }
    String what = "the value of " + Printable.quoted(name);
    ReplayLine next = lines.nextWhole();
    String value;
    if (line.isDone() && next.isAtQuote()) {
      StringBuilder rows = new StringBuilder();
      for (; next.isAtQuote(); next = lines.nextWhole()) {
        rows.append(next.text(what)).append('\n');
      }
      value = rows.substring(0, rows.length() - 1);
    } else {
      value = line.text(what);
    }
    try {
      settings = settings.with(name, value);
    } catch (IllegalArgumentException badName) {
      throw line.fault(Printable.quoted(name) + " is not a name that a setting can have");
    }
    return next;
  }
}
