package io.github.movewright.puzzles.sudoku;

import io.github.movewright.game.FileFormatException;
import io.github.movewright.game.Printable;
import io.github.movewright.puzzles.sudoku.Row.Kind;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Says what one line is, as far as that can be told from the line alone. */
record LineParser(int line, String text) {
  private static final String DRAWN = "\u2500-\u257f";
  private static final Pattern BORDER = Pattern.compile("[-=+|!*.:,;\\s\\p{Pd}" + DRAWN + "]*");
  private static final Pattern STROKE = Pattern.compile("[-=+*\\p{Pd}\u2500\u2501\u2550]");
  private static final Pattern BLANK_ROW =
      Pattern.compile("[|+]?(\\.{2}[|+]\\.{2}|\\.{3}([|+]\\.{3}){1,2}|\\.{4}([|+]\\.{4}){3})[|+]?");
  private static final Pattern SIGNS = Pattern.compile("[0-9A-Ga-g" + Titles.BLANKS + "]+");
  private static final Pattern LARGE = Pattern.compile("(?=(.{36}|.{81}|.{256})$)" + SIGNS);
  private static final Pattern SMALL = Pattern.compile(Titles.SMALL_CELL + "{16}");
  private static final Pattern NUMBER = Pattern.compile("(\\d\\d?)(?:\\.0+)?(?:[eE]\\+0+)?");
  private static final Pattern BAR = Pattern.compile("[|+!/" + DRAWN + "]");
  private static final Pattern GAP = Pattern.compile("[\\s,;|+!/" + DRAWN + "]+");
  private static final Pattern NOTE_GAP = Pattern.compile("[\\s,;:|]+");
  private static final Pattern SPACED_DIGITS =
      Pattern.compile("(^| )[1-9A-G]+( [1-9A-G]+){2}( |$)");

  // No layout breaks a line into longer pieces, so a longer one is meant as a whole puzzle.
  private static final int LONGEST_PIECE = 64;

  Row parse() throws FileFormatException {
    List<String> fields = fields();
    if (text.isBlank() || text.chars().allMatch(sign -> ",;\t ".indexOf(sign) >= 0)) {
      return row(fields.isEmpty() ? Kind.EMPTY : Kind.FIELDS, " ".repeat(fields.size()));
    }
    List<String> pieces = pieces(NOTE_GAP, text);
    List<String> grids = wholeGrids(pieces);
    if (BORDER.matcher(text).matches()
        && STROKE.matcher(text).find()
        && !BLANK_ROW.matcher(text.replace(" ", "")).matches()) {
      return row(Kind.BORDER, "");
    } else if (!grids.isEmpty()) {
      return puzzleAmongNotes(grids, pieces);
    } else if (fields.isEmpty() && NUMBER.matcher(text.strip()).matches()) {
      return row(Kind.NUMBERING, oneEach(pieces));
    }
    List<String> odd = fields.stream().filter(field -> !isOneCell(field)).toList();
    String alone = String.join(" ", text.split("[,;\t]", -1)).strip();
    if (Titles.isNumbering(alone) && (fields.isEmpty() || odd.equals(List.of(alone)))) {
      boolean likeCells = fields.isEmpty() && SIGNS.matcher(alone).matches();
      return likeCells ? row(Kind.NUMBERING, signs(alone)) : row(Kind.TITLE, "");
    } else if (2 * pieces.size() > fields.size() && Titles.isHeader(pieces)) {
      return row(Kind.TITLE, "");
    } else if (Titles.isWords(text)) {
      if (odd.size() == 1 && fields.stream().filter(field -> field.length() == 1).count() > 1) {
        throw notOneCell(odd.get(0));
      }
      return row(Kind.TITLE, Titles.signsAmongWords(text));
    }
    for (String piece : pieces) {
      if (piece.length() > LONGEST_PIECE && !BAR.matcher(piece).find()) {
        return sideBySide(piece);
      }
    }
    if (odd.isEmpty() && !fields.isEmpty()) {
      return oneAField(oneEach(fields));
    }
    // Separators may only set groups of cells apart, but then no field within the row is empty.
    if (String.join("\t", fields).strip().contains("\t\t")) {
      throw notOneCell(odd.get(0));
    }
    return sideBySide(text);
  }

  /** Sixteen cells are a whole grid only beside a note; alone they may be a row. */
  private static List<String> wholeGrids(List<String> pieces) {
    List<String> large = pieces.stream().filter(piece -> LARGE.matcher(piece).matches()).toList();
    return large.isEmpty() && pieces.size() > 1 && pieces.size() < GridShape.SIXTEEN.size
        ? pieces.stream().filter(piece -> SMALL.matcher(piece).matches()).toList()
        : large;
  }

  /** Collections put an id, a rating, a count or the solution beside each puzzle. */
  private Row puzzleAmongNotes(List<String> grids, List<String> pieces) throws FileFormatException {
    // The solution may stand in the column before its puzzle.
    boolean isSecond = grids.size() == 2 && completes(signs(grids.get(0)), signs(grids.get(1)));
    String puzzle = signs(grids.get(isSecond ? 1 : 0));
    for (String other : isSecond ? List.<String>of() : grids.subList(1, grids.size())) {
      if (!completes(signs(other), puzzle)) {
        throw fault("a second grid on the line is not the solution of the first");
      }
    }
    // Beside a grid with no blank, which may be a solution, the notes may be its puzzle.
    boolean isFull = completes(puzzle, puzzle);
    int least = isFull ? 0 : LONGEST_PIECE;
    String notes = String.join(" ", pieces.stream().filter(p -> !grids.contains(p)).toList());
    if (isFull && SPACED_DIGITS.matcher(notes).find()) {
      throw fault(
          "the puzzle beside this solution has spaces among its cells; write blanks as dots");
    }
    int found = Titles.signsAmongWords(notes).length();
    if (found >= least && Titles.holdsAGrid(notes)) {
      String apart = found == puzzle.length() ? " in several" : "";
      throw fault(
          "expected " + puzzle.length() + " cells in one piece, but found " + found + apart);
    }
    return row(Kind.PUZZLE, puzzle);
  }

  private static boolean completes(String solution, String puzzle) {
    char lowest = solution.length() == GridShape.SIXTEEN.area ? '0' : '1';
    return solution.length() == puzzle.length()
        && solution.chars().allMatch(cell -> cell >= lowest)
        && IntStream.range(0, puzzle.length())
            .allMatch(x -> puzzle.charAt(x) <= '0' || puzzle.charAt(x) == solution.charAt(x));
  }

  /** Returns what stands between the separators; nothing if the line has none. */
  private List<String> fields() {
    String separator = text.contains(",") ? "," : text.contains(";") ? ";" : "\t";
    String[] fields = text.split(separator, -1);
    return fields.length == 1 ? List.of() : Stream.of(fields).map(String::strip).toList();
  }

  private Row oneAField(String cells) {
    Row row = row(Kind.FIELDS, cells);
    return GridShape.withArea(row.width())
        .or(() -> GridShape.withArea(row.width() - 1))
        .filter(shape -> shape.size > 4 && row.end() > 2 * shape.size && row.end() <= shape.area)
        .map(shape -> row(Kind.PUZZLE, cells.substring(0, shape.area)))
        .orElse(row);
  }

  private Row sideBySide(String written) throws FileFormatException {
    List<String> pieces = pieces(GAP, written);
    String joined = String.join("", pieces);
    if (String.join(" ", pieces).matches("(?=.*(u|\\d\\d))u?[1-9]{1,8}( u?[1-9]{1,8}){8}")) {
      throw fault("some cells hold several digits; files with pencil marks are not read");
    }
    // A dash is a blank in some layouts, so it counts as a border only where nothing is missing.
    String undashed = joined.replace("-", "");
    boolean hasNumbers =
        (pieces.size() == GridShape.SIXTEEN.size || pieces.size() == GridShape.SIXTEEN.area)
            && pieces.stream().allMatch(LineParser::isOneCell);
    String cells =
        hasNumbers
            ? oneEach(pieces)
            : signs(undashed.length() == GridShape.NINE.area ? undashed : joined);
    if (BAR.matcher(written)
        .replaceAll("|")
        .replace(" ", "")
        .matches("\\|?[^|]{2}(\\|[^|]{2}){2}\\|?")) {
      throw fault("the boxes of 6 by 6 are 3 wide and 2 high, but these are drawn 2 wide");
    } else if (cells.length() <= GridShape.SIXTEEN.size + 1) {
      return row(cells.isEmpty() ? Kind.BORDER : Kind.CELLS, cells);
    } else if (GridShape.withArea(cells.length()).isEmpty()) {
      throw fault("expected 81 cells (or 16, 36 or 256), but found " + cells.length());
    }
    return row(Kind.PUZZLE, cells);
  }

  private static boolean isOneCell(String field) {
    return field.isEmpty() || (field.length() == 1 ? SIGNS : NUMBER).matcher(field).matches();
  }

  private String oneEach(List<String> fields) throws FileFormatException {
    StringBuilder cells = new StringBuilder();
    for (String field : fields) {
      Matcher number = NUMBER.matcher(field);
      if (number.matches()) {
        cells.append((char) ('0' + Integer.parseInt(number.group(1))));
      } else {
        cells.append(field.isEmpty() ? " " : signs(field));
      }
    }
    return cells.toString();
  }

  private String signs(String written) throws FileFormatException {
    // Stars also draw borders, so they are blanks only where no other sign is.
    String blanks = written.indexOf('.') < 0 ? Titles.BLANKS : Titles.BLANKS.replace("*", "");
    char[] cells = new char[written.length()];
    for (int x = 0; x < cells.length; x++) {
      int sign = written.codePointAt(x);
      int digit = Character.digit(sign, GridShape.SIXTEEN.size + 1);
      if (digit < 0 && blanks.indexOf(sign) < 0) {
        String stray = Printable.quoted(Character.toString(sign));
        throw fault("cell " + (x + 1) + " is " + stray + "; expected a digit, or 0 . _ or X");
      }
      cells[x] = digit >= 0 ? (char) ('0' + digit) : '.';
    }
    return new String(cells);
  }

  private static List<String> pieces(Pattern gap, String written) {
    return Stream.of(gap.split(written)).filter(piece -> !piece.isEmpty()).toList();
  }

  private Row row(Kind kind, String cells) {
    return new Row(line, kind, cells);
  }

  private FileFormatException notOneCell(String field) {
    return fault("expected one digit or a blank, but found " + Printable.quoted(field));
  }

  private FileFormatException fault(String reason) {
    return new FileFormatException(line, reason);
  }
}
