package io.github.movewright.match.internal.file;

import static io.github.movewright.game.Plurals.counted;

import io.github.movewright.game.NotatedGame;
import io.github.movewright.game.Printable;
import io.github.movewright.game.Settings;
import io.github.movewright.match.internal.Journal;
import io.github.movewright.match.internal.MatchRecord;
import io.github.movewright.match.internal.MatchRules;
import io.github.movewright.match.internal.Timeline;
import io.github.movewright.replay.ReplayList;
import java.io.IOException;
import java.io.Writer;
import java.util.List;

/** Writes one match as a replay file, and refuses to write what could not be read again. */
public final class ReplayWriter<S, M> {
  private static final int BUFFER = 8192;

  private final MatchRules<S, M> rules;
  private final MatchRecord<S, M> record;
  private final Timeline<S, M> timeline;
  private final Journal journal;
  private final SavingCache<S, M> cache;
  private final MoveText<M> textOf;
  private final StringBuilder pending = new StringBuilder();
  private int lineStart;
  private long characters;
  private int itemsWritten;

  private interface MoveText<M> {
    String at(int position, M move);
  }

  /** Checks what can be checked before anything is written. */
  public ReplayWriter(MatchRules<S, M> rules, MatchRecord<S, M> record, SavingCache<S, M> cache) {
    this.rules = rules;
    this.record = record;
    this.cache = cache;
    this.timeline = record.timeline();
    this.journal = record.journal();
    requireAtMost(ReplayFormat.MOST_MOVES, timeline.moves().size(), "moves");
    requireAtMost(ReplayFormat.MOST_NOTES, journal.notesAmong(journal.items().size()), "notes");
    requireAtMost(ReplayFormat.lastTick(rules), timeline.endTime(), "ticks");
    requireAtMost(ReplayFormat.MOST_TICKS_SPENT, record.ticksSpent(), "ticks spent");
    if (rules.game instanceof NotatedGame<S, M> notated) {
      textOf = (position, move) -> textOf(notated, move);
    } else {
      List<String> texts = plainTexts();
      textOf = (position, move) -> texts.get(position);
    }
  }

  /** Writes the file. A writer serves once. */
  public void writeTo(Writer out) throws IOException {
    writeHeader();
    int position = 0;
    for (ReplayList.Entry<M> move : timeline.moves()) {
      writeItemsAt(position);
      pending.append(move.time()).append(' ');
      endLine(Quoting.written(textOf.at(position++, move.value())));
      if (pending.length() >= BUFFER) {
        out.append(pending);
        pending.setLength(0);
        lineStart = 0;
      }
    }
    writeItemsAt(position);
    writeEnding();
    out.append(pending);
  }

  private void writeHeader() {
    int rulesVersion = ReplayFormat.rulesVersionOf(rules.game);
    if (rulesVersion < 1) {
      throw unsavable("the version of its rules is " + rulesVersion + ", not 1 or more");
    }
    endLine("movewright replay " + ReplayFormat.VERSION);
    endLine("game " + Quoting.written(ReplayFormat.idOf(rules.game)));
    endLine("rules " + rulesVersion);
    endLine("ticks-per-second " + rules.ticksPerSecond);
    if (rules.game instanceof NotatedGame<S, M> notated) {
      writeSettings("set", notated.settings(), "settings");
    } else {
      endLine("notation none");
    }
    writeSettings("option", record.options(), "options");
    endLine("moves");
    requireAtMost(ReplayFormat.MOST_HEADER_CHARACTERS, characters, "characters of header");
  }

  private void writeSettings(String keyword, Settings settings, String what) {
    requireAtMost(ReplayFormat.MOST_SETTINGS, settings.asMap().size(), what);
    settings.asMap().forEach((name, value) -> writeSetting(keyword + " " + name, value));
  }

  private void writeSetting(String start, String value) {
    if (value.indexOf('\n') < 0) {
      endLine(start + " " + Quoting.written(value));
      return;
    }
    endLine(start);
    for (String row : value.split("\n", -1)) {
      endLine("  " + Quoting.quoted(row));
    }
  }

  private void writeItemsAt(int position) {
    ReplayList<Journal.Item> items = journal.items();
    while (itemsWritten < items.size() && items.get(itemsWritten).time() == position) {
      endLine(
          items.get(itemsWritten++).value() instanceof Journal.Note note
              ? "note " + Quoting.quoted(note.name()) + " " + Quoting.written(note.text())
              : "and");
    }
  }

  private void writeEnding() {
    if (!timeline.isAtEnd() || journal.done() < journal.items().size()) {
      writePlace("rewound", timeline.time(), timeline.position(), journal.done());
    }
    if (record.ticksSpent() != timeline.endTime()) {
      endLine("spent " + record.ticksSpent());
    }
    PlayCheck check = cache.check(timeline);
    endLine("check " + check.digests() + " " + check.ending());
    writePlace("end", timeline.endTime(), timeline.moves().size(), journal.items().size());
  }

  private void writePlace(String keyword, long time, int moves, int items) {
    int notes = journal.notesAmong(items);
    String counts = counted(moves, "move") + (notes == 0 ? "" : ", " + counted(notes, "note"));
    endLine(keyword + " " + time + " (" + counts + ")");
  }

  private List<String> plainTexts() {
    try {
      return cache.plainTexts(timeline);
    } catch (IllegalArgumentException unlisted) {
      IllegalStateException failure = unsavable(String.valueOf(unlisted.getMessage()));
      failure.initCause(unlisted);
      throw failure;
    }
  }

  private static <M> String textOf(NotatedGame<?, M> game, M move) {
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
