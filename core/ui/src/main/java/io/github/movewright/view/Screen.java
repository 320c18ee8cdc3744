package io.github.movewright.view;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** All that a game shows at one moment: panels side by side, status and a log. Immutable. */
public final class Screen {
  private final List<Panel> panels;
  private final List<String> status;
  private final List<String> log;
  private final String notice;
  private final @Nullable Cursor cursor;
  private final Map<String, Colour> colours;

  private Screen(
      List<Panel> panels,
      List<String> status,
      List<String> log,
      String notice,
      @Nullable Cursor cursor,
      Map<String, Colour> colours) {
    this.panels = panels;
    this.status = status;
    this.log = log;
    this.notice = Objects.requireNonNull(notice, "notice");
    this.cursor = cursor;
    this.colours = colours;
  }

  /** Returns a screen of one or more panels, from left to right. */
  public static Screen of(Panel... panels) {
    if (panels.length == 0) {
      throw new IllegalArgumentException("a screen needs at least one panel");
    }
    return new Screen(List.of(panels), List.of(), List.of(), "", null, Map.of());
  }

  /** Returns this screen with these lines of status, such as a score. */
  public Screen withStatus(String... lines) {
    return new Screen(panels, List.of(lines), log, notice, cursor, colours);
  }

  /** Returns this screen with a log, oldest line first; see {@link Scene#latest}. */
  public Screen withLog(List<String> lines) {
    return new Screen(panels, status, List.copyOf(lines), notice, cursor, colours);
  }

  /**
   * Returns this screen with the words that announce the end. A finished game without them gets a
   * notice from its status, such as "Player 1 has won!".
   */
  public Screen withNotice(String notice) {
    return new Screen(panels, status, log, notice, cursor, colours);
  }

  /**
   * Returns this screen with some words, such as a player's name, in a colour wherever they stand
   * as whole words in the status or the log.
   *
   * @throws IllegalArgumentException if the words are empty
   */
  public Screen withColour(String words, Colour colour) {
    if (words.isEmpty()) {
      throw new IllegalArgumentException("there are no words to colour");
    }
    Map<String, Colour> more = new LinkedHashMap<>(colours);
    more.put(words, Objects.requireNonNull(colour, "colour"));
    return new Screen(panels, status, log, notice, cursor, Collections.unmodifiableMap(more));
  }

  Screen withMarksOf(Advice<?> hint) {
    Map<Cursor, Emphasis> marks = new LinkedHashMap<>(hint.marks());
    hint.cursor().ifPresent(at -> marks.put(at, Emphasis.HINTED));
    List<Panel> marked = new ArrayList<>(panels);
    marks.forEach(
        (at, mark) -> {
          if (at.panel() < marked.size()) {
            marked.set(at.panel(), marked.get(at.panel()).withMark(at.cell(), mark));
          }
        });
    return new Screen(List.copyOf(marked), status, log, notice, cursor, colours);
  }

  Screen withPanels(List<Panel> others) {
    return new Screen(List.copyOf(others), status, log, notice, cursor, colours);
  }

  Screen withCursor(Cursor cursor) {
    return new Screen(panels, status, log, notice, cursor, colours);
  }

  /** Returns the panels, from left to right. */
  public List<Panel> panels() {
    return panels;
  }

  /** Returns the lines of status. */
  public List<String> status() {
    return status;
  }

  /** Returns the lines of the log, oldest first. */
  public List<String> log() {
    return log;
  }

  /** Returns the words that announce the end, which are empty until then. */
  public String notice() {
    return notice;
  }

  /** Returns the words that have a colour in the status and the log. */
  public Map<String, Colour> colours() {
    return colours;
  }

  /** Returns where the cursor is, if one is shown. */
  public Optional<Cursor> cursor() {
    return Optional.ofNullable(cursor);
  }

  @Override
  @SuppressWarnings("exports")
  public boolean equals(@Nullable Object other) {
    return other instanceof Screen that
        && panels.equals(that.panels)
        && status.equals(that.status)
        && log.equals(that.log)
        && notice.equals(that.notice)
        && colours.equals(that.colours)
        && Objects.equals(cursor, that.cursor);
  }

  @Override
  public int hashCode() {
    return Objects.hash(panels, status, log, notice, cursor);
  }

  /** Returns this screen as plain text. */
  @Override
  public String toString() {
    return TextPainter.plain().paint(this);
  }
}
