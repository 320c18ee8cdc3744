package io.github.movewright.match.internal.file;

import io.github.movewright.game.FileFormatException;
import io.github.movewright.game.Printable;
import io.github.movewright.game.Settings;
import io.github.movewright.match.MatchHeader;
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
  final boolean isNotated;

  private final Section settings = new Section("setting");
  private final Section options = new Section("option");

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
    isNotated = !line.takes("notation");
    if (!isNotated) {
      if (!line.takes("none")) {
        throw line.expected("\"notation none\"");
      }
      line.requireDone();
      line = lines.nextWhole();
    }
    while (line.takes("set")) {
      line = settings.read(line, lines);
    }
    while (line.takes("option")) {
      line = options.read(line, lines);
    }
    if (!line.takes("moves")) {
      throw line.expected("\"set\", \"option\" or \"moves\"");
    }
    line.requireDone();
    lines.leaveHeader();
  }

  Settings settings() {
    return settings.values;
  }

  MatchHeader summary() {
    return new MatchHeader(id, rulesVersion, isNotated, settings.values, options.values);
  }

  /** Returns the line of a setting, or that of the game if the file lacks it. */
  ReplayLine lineOf(String setting) {
    return settings.lineByName.getOrDefault(setting, gameLine);
  }

  /** Returns the line of the first setting that a complaint names, or else that of the game. */
  ReplayLine lineNamedIn(String complaint) {
    for (String word : complaint.split("[^A-Za-z0-9._-]+", 100)) {
      if (settings.values.has(word)) {
        return lineOf(word);
      }
    }
    return gameLine;
  }

  private static void readVersion(ReplayLines lines) throws IOException {
    ReplayLine line = lines.next();
    if (!line.takes("movewright") || !line.takes("replay")) {
      throw line.expected("a replay file, which starts with \"movewright replay\"");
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

  /** The settings, or the options, with the line of each. */
  private static final class Section {
    private final String kind;
    private final Map<String, ReplayLine> lineByName = new TreeMap<>();
    private Settings values = Settings.empty();

    Section(String kind) {
      this.kind = kind;
    }

    /** Reads one, and returns the line after it. */
    ReplayLine read(ReplayLine line, ReplayLines lines) throws IOException {
      String name = line.word();
      if (lineByName.put(name, line) != null) {
        throw line.fault("the " + kind + " " + Printable.quoted(name) + " is given twice");
      }
      if (lineByName.size() > ReplayFormat.MOST_SETTINGS) {
        throw line.fault("more than " + ReplayFormat.MOST_SETTINGS + " " + kind + "s");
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
        values = values.with(name, value);
      } catch (IllegalArgumentException badName) {
        throw line.fault(Printable.quoted(name) + " is not a name that a setting can have");
      }
      return next;
    }
  }
}
