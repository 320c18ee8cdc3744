package io.github.movewright.design;

import io.github.movewright.game.FileFormatException;
import io.github.movewright.game.Game;
import io.github.movewright.game.LineReader;
import io.github.movewright.game.Printable;
import io.github.movewright.grid.Grid;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads one pack file, a paragraph at a time. A line of symbols is a row. One that is mostly
 * symbols is a row with a slip in it, and is refused rather than taken for a title.
 */
final class PackReader<G extends Game<?, ?>> {
  static final int LONGEST_LINE = 20_000;

  private static final int MOST_LEVELS = 10_000;
  private static final Pattern FIELD = Pattern.compile("([A-Za-z][A-Za-z -]{0,30}):(.*)");
  private static final Pattern NUMBER_ONLY = Pattern.compile("(?i)(level|no)?[ .#]*[0-9]+[.:]?");

  /** The lines between two empty ones: a picture, words about one, or both. */
  private static final class Paragraph {
    final List<String> rows = new ArrayList<>();
    int firstRow;
    int lastRow;
    int fieldLine;
    boolean hasFields;
    String heading = "";
    String title = "";
    OptionalLong par = OptionalLong.empty();

    String name() {
      return title.isEmpty() ? heading : title;
    }
  }

  private final LevelFormat<G> format;
  private final PictureText text;
  private final List<LevelPack.Entry<G>> levels = new ArrayList<>();
  private Paragraph open = new Paragraph();
  private Paragraph above = new Paragraph();
  private boolean firstIsNamedFromAbove;
  private boolean laterAreNamedFromAbove;
  private boolean generated;

  PackReader(LevelFormat<G> format, PictureText text) {
    this.format = format;
    this.text = text;
  }

  LevelPack<G> read(LineReader lines) throws IOException {
    while (lines.advance()) {
      String line = text.trimmed(lines.line());
      if (line.isBlank()) {
        close();
      } else {
        take(line, lines);
      }
    }
    close();
    if (above.fieldLine > 0) {
      throw new FileFormatException(
          above.fieldLine, "no picture follows; write this directly above or below its picture");
    }
    if (levels.isEmpty()) {
      throw lines.fault("there is no picture of a level");
    }
    // Words that stand apart above the first picture alone are about the whole file.
    if (firstIsNamedFromAbove && !laterAreNamedFromAbove && levels.size() > 1) {
      LevelPack.Entry<G> first = levels.get(0);
      levels.set(0, new LevelPack.Entry<>(first.picture(), first.game(), "", first.par()));
    }
    return new LevelPack<>(format, levels, generated);
  }

  private void take(String line, LineReader lines) throws FileFormatException {
    int comment = text.isSymbol(';') ? -1 : line.indexOf(';');
    String row = comment < 0 ? line : text.trimmed(line.substring(0, comment));
    String words = line.strip();
    Matcher field = FIELD.matcher(words);
    if (!row.isEmpty() && row.chars().allMatch(text::isInRow)) {
      addRow(row, lines);
    } else if (field.matches()) {
      open.hasFields = true;
      takeField(field.group(1).strip().toLowerCase(Locale.ROOT), field.group(2).strip(), lines);
    } else if (row.isEmpty() || isComment(words)) {
      return;
    } else if (isRuler(words) && !text.isSymbol(words.charAt(0))) {
      return;
    } else if (looksLikeRow(row)) {
      int stranger = row.codePoints().filter(each -> !text.isInRow(each)).findFirst().orElseThrow();
      throw lines.fault(
          ("this row has " + text.stranger(stranger))
              + "; if it is no row, begin it with \"Title:\" or \";\"");
    } else if (open.heading.isEmpty() && !open.hasFields) {
      open.heading = nameIn(words);
    }
  }

  private void addRow(String row, LineReader lines) throws FileFormatException {
    if (open.rows.isEmpty()) {
      open.firstRow = lines.number();
    } else if (open.lastRow + 1 != lines.number()) {
      throw new FileFormatException(
          open.lastRow + 1, "this stands between rows; leave an empty line between two levels");
    } else if (open.rows.size() == LevelFormat.LONGEST_SIDE) {
      throw lines.fault("a picture has at most " + LevelFormat.LONGEST_SIDE + " rows");
    }
    open.lastRow = lines.number();
    open.rows.add(row);
  }

  private void takeField(String name, String value, LineReader lines) throws FileFormatException {
    if (name.equals("title") || name.equals("name")) {
      open.title = nameIn(value);
      open.fieldLine = lines.number();
    } else if (name.equals("par")) {
      if (!value.matches("[0-9]{1,18}( [^0-9]*)?") || open.par.isPresent()) {
        throw lines.fault("expected one par, a whole number, but got " + Printable.quoted(value));
      }
      open.par = OptionalLong.of(Long.parseLong(value.split(" ", -1)[0]));
      open.fieldLine = lines.number();
    }
    generated |= name.equals("generator") && value.equals(LevelPack.GENERATOR);
  }

  private void close() throws FileFormatException {
    Paragraph ended = open;
    open = new Paragraph();
    if (ended.rows.isEmpty() || isOnlyARuler(ended.rows)) {
      if (!ended.name().isEmpty()) {
        above.title = ended.name();
      }
      above.par = ended.par.isPresent() ? ended.par : above.par;
      above.fieldLine = Math.max(above.fieldLine, ended.fieldLine);
      return;
    }
    if (levels.size() == MOST_LEVELS) {
      throw new FileFormatException(
          ended.firstRow, "a pack has at most " + MOST_LEVELS + " levels");
    }
    boolean fromAbove = ended.name().isEmpty() && !above.name().isEmpty();
    firstIsNamedFromAbove |= fromAbove && levels.isEmpty();
    laterAreNamedFromAbove |= fromAbove && !levels.isEmpty();
    try {
      Grid<Character> picture = text.parse(ended.rows);
      levels.add(
          new LevelPack.Entry<>(
              picture,
              format.game(picture),
              fromAbove ? above.name() : ended.name(),
              ended.par.isPresent() ? ended.par : above.par));
    } catch (IllegalArgumentException refused) {
      String level = "level " + (levels.size() + 1) + " is refused: ";
      FileFormatException fault =
          new FileFormatException(ended.firstRow, level + refused.getMessage());
      fault.initCause(refused);
      throw fault;
    }
    above = new Paragraph();
  }

  private boolean isComment(String words) {
    boolean isHashed = !text.isSymbol('#') && (words + " ").startsWith("# ");
    return (words.startsWith("//") && !text.isSymbol('/'))
        || (words.startsWith("#") && (isHashed || !looksLikeRow(words)));
  }

  private boolean looksLikeRow(String line) {
    long seen = line.chars().filter(letter -> letter != ' ').count();
    long symbols = line.chars().filter(letter -> letter != ' ' && text.isInRow(letter)).count();
    boolean isAsWide = !open.rows.isEmpty() && open.rows.get(0).length() == line.length();
    return 2 * symbols >= seen
        || line.chars().noneMatch(Character::isLetterOrDigit)
        || (isAsWide && symbols > 0 && seen == line.length());
  }

  /** A lone row such as "-----" parts two levels, unless the game takes it for one. */
  private boolean isOnlyARuler(List<String> rows) {
    if (rows.size() > 1 || !isRuler(rows.get(0).strip())) {
      return false;
    }
    try {
      format.game(text.parse(rows));
      return false;
    } catch (IllegalArgumentException refused) {
      return true;
    }
  }

  private static boolean isRuler(String line) {
    return line.length() > 2
        && line.chars().distinct().count() == 1
        && "-=_*~#".contains(line.substring(0, 1));
  }

  /** A level's number is no name, as the player counts levels itself. */
  private static String nameIn(String words) {
    boolean quoted = words.matches("'.*'|\".*\"");
    String name = quoted ? words.substring(1, words.length() - 1).strip() : words;
    return !quoted && NUMBER_ONLY.matcher(name).matches() ? "" : Printable.of(name);
  }
}
