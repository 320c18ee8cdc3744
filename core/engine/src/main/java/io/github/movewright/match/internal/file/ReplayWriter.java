package io.github.movewright.match.internal.file;

import static io.github.movewright.game.Plurals.counted;

import io.github.movewright.game.NotatedGame;
import io.github.movewright.game.Printable;
import io.github.movewright.match.internal.MatchRules;
import io.github.movewright.match.internal.Timeline;
import io.github.movewright.replay.ReplayList;
import java.io.IOException;
import java.io.Writer;
import java.util.Map;

/** Writes one timeline as a replay file, and refuses to write what could not be read again. */
public final class ReplayWriter<S, M> {
  private static final int BUFFER = 8192;

  private final Timeline<S, M> timeline;
  private final NotatedGame<S, M> game;
  private final int ticksPerSecond;
  private final StringBuilder pending = new StringBuilder();
  private int lineStart;
  private long characters;

  /** Checks what can be checked before anything is written. */
  public ReplayWriter(MatchRules<S, M> rules, Timeline<S, M> timeline) {
    if (!(rules.game instanceof NotatedGame<S, M> notated)) {
      throw unsavable(rules.game.getClass().getName() + " is not a NotatedGame");
    }
    this.timeline = timeline;
    this.game = notated;
    this.ticksPerSecond = rules.ticksPerSecond;
    requireAtMost(ReplayFormat.MOST_MOVES, timeline.moves().size(), "moves");
    requireAtMost(ReplayFormat.lastTick(rules), timeline.endTime(), "ticks");
  }

  /** Writes the file. A writer serves once. */
  public void writeTo(Writer out) throws IOException {
    writeHeader();
    for (ReplayList.Entry<M> move : timeline.moves()) {
      pending.append(move.time()).append(' ');
      endLine(Quoting.written(textOf(move.value())));
      if (pending.length() >= BUFFER) {
        out.append(pending);
        pending.setLength(0);
        lineStart = 0;
      }
    }
    if (!timeline.isAtEnd()) {
      writePlace("rewound", timeline.time(), timeline.position());
    }
    writePlace("end", timeline.endTime(), timeline.moves().size());
    out.append(pending);
  }

  private void writeHeader() {
    if (game.rulesVersion() < 1) {
      throw unsavable("the version of its rules is " + game.rulesVersion() + ", not 1 or more");
    }
    endLine("movewright replay " + ReplayFormat.VERSION);
    endLine("game " + Quoting.written(game.id()));
    endLine("rules " + game.rulesVersion());
    endLine("ticks-per-second " + ticksPerSecond);
    Map<String, String> settings = game.settings().asMap();
    requireAtMost(ReplayFormat.MOST_SETTINGS, settings.size(), "settings");
    settings.forEach(this::writeSetting);
    endLine("moves");
    requireAtMost(ReplayFormat.MOST_HEADER_CHARACTERS, characters, "characters of header");
  }

  private void writeSetting(String name, String value) {
    if (value.indexOf('\n') < 0) {
      endLine("set " + name + " " + Quoting.written(value));
      return;
    }
    endLine("set " + name);
    for (String row : value.split("\n", -1)) {
      endLine("  " + Quoting.quoted(row));
    }
  }

  private void writePlace(String keyword, long time, int moves) {
    endLine(keyword + " " + time + " (" + counted(moves, "move") + ")");
  }

  private String textOf(M move) {
    String text;
    M readBack;
    try {
      text = game.format(move);
      readBack = game.parse(text);
    } catch (RuntimeException thrown) {
      IllegalStateException failure = unsavable("its notation threw " + thrown + " on " + move);
      failure.initCause(thrown);
      throw failure;
    }
    if (!move.equals(readBack)) {
      throw unsavable(
          "the move "
              + move
              + " is written as "
              + Printable.quoted(text)
              + " but read as "
              + readBack);
    }
    return text;
  }

  private void endLine(String rest) {
    int length = pending.append(rest).length() - lineStart;
    requireAtMost(ReplayFormat.LONGEST_LINE, length, "characters on a line");
    characters += length + 1;
    requireAtMost(ReplayFormat.MOST_CHARACTERS, characters, "characters");
    lineStart = pending.append('\n').length();
  }

  private static void requireAtMost(long most, long count, String what) {
    if (count > most) {
      throw unsavable("it has " + count + " " + what + ", and a file holds at most " + most);
    }
  }

  private static IllegalStateException unsavable(String reason) {
    return new IllegalStateException("the match cannot be saved: " + reason);
  }
}
