package io.github.movewright.view;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * All that a game shows at one moment: panels side by side, scores, status, rules and a log.
 * Immutable.
 */
public final class Screen {
  private record Facts(Map<String, String> scores, List<String> rules) {}

  private final List<Panel> panels;
  private final List<String> status;
  private final List<String> log;
  private final String notice;
  private final @Nullable Cursor cursor;
  private final Map<String, Colour> colours;
  private final Facts facts;

  private Screen(
      List<Panel> panels,
      List<String> status,
      List<String> log,
      String notice,
      @Nullable Cursor cursor,
      Map<String, Colour> colours,
      Facts facts) {
    this.facts = facts;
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
    return new Screen(
        List.of(panels), List.of(), List.of(), "", null, Map.of(), new Facts(Map.of(), List.of()));
  }

  /**
   * Returns this screen with one more figure, such as a score or a clock, which stands large by the
   * board and on the card at the end. It replaces any of the same name.
   *
   * @param value a number, a short text, or a {@link Duration}, which is shown as a clock shows it
   */
  public Screen withScore(String name, Object value) {
    Map<String, String> more = new LinkedHashMap<>(facts.scores());
    more.put(
        Objects.requireNonNull(name, "name"),
        value instanceof Duration time ? clock(time) : value.toString());
    return with(new Facts(Collections.unmodifiableMap(more), facts.rules()));
  }

  /**
   * Returns this screen with the game's rules, the goal first. They stand by the board, and in the
   * help.
   */
  public Screen withRules(String... sentences) {
    return with(new Facts(facts.scores(), List.of(sentences)));
  }

  /** Returns this screen with these lines of status, such as whose turn it is. */
  public Screen withStatus(String... lines) {
    return new Screen(panels, List.of(lines), log, notice, cursor, colours, facts);
  }

  /** Returns this screen with a log, oldest line first; see {@link Scene#latest}. */
  public Screen withLog(List<String> lines) {
    return new Screen(panels, status, List.copyOf(lines), notice, cursor, colours, facts);
  }

  /**
   * Returns this screen with the words that announce the end. A finished game without them gets a
   * notice from its status, such as "Player 1 has won!".
   */
  public Screen withNotice(String notice) {
    return new Screen(panels, status, log, notice, cursor, colours, facts);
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
    return new Screen(
        panels, status, log, notice, cursor, Collections.unmodifiableMap(more), facts);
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
    return new Screen(List.copyOf(marked), status, log, notice, cursor, colours, facts);
  }

  Screen withPanels(List<Panel> others) {
    return new Screen(List.copyOf(others), status, log, notice, cursor, colours, facts);
  }

  Screen withCursor(Cursor cursor) {
    return new Screen(panels, status, log, notice, cursor, colours, facts);
  }

  /** Returns the panels, from left to right. */
  public List<Panel> panels() {
    return panels;
  }

  /** Returns the figures in order, by name. */
  public Map<String, String> scores() {
    return facts.scores();
  }

  /** Returns the rules, a sentence or two at a time. */
  public List<String> rules() {
    return facts.rules();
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
        && facts.equals(that.facts)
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

  private Screen with(Facts other) {
    return new Screen(panels, status, log, notice, cursor, colours, other);
  }

  private static String clock(Duration time) {
    long seconds = time.toSeconds();
    return seconds / 60 + (seconds % 60 < 10 ? ":0" : ":") + seconds % 60;
  }
}
