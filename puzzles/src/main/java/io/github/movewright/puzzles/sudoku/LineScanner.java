package io.github.movewright.puzzles.sudoku;

import io.github.movewright.game.FileFormatException;
import io.github.movewright.game.internal.LineReader;
import java.text.Normalizer;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Says what one line is, as far as that can be told from the line alone. */
final class LineScanner {
  private static final String SYMBOL = "[0-9A-Ga-g._Xx]";
  private static final String DRAWN = "\\u2500-\\u257f";
  private static final Pattern WRAPPING =
      Pattern.compile("[\"'`\\[\\]{}()\\p{Pi}\\p{Pf}\\p{Cf}\\x1a]");
  // A spreadsheet's errors, such as #REF! and #N/A, are no comments.
  private static final Pattern COMMENT =
      Pattern.compile("(?:^\\s*|[ \\t])(?://|#(?![A-Z/0]+[!?]|N/A))");
  private static final Pattern RULE = Pattern.compile("[-=+|*.:,;\\s\\p{Pd}" + DRAWN + "]*");
  private static final Pattern STROKE = Pattern.compile("[-=+*\\p{Pd}\\u2500\\u2501\\u2550]");
  private static final Pattern SYMBOLS = Pattern.compile(SYMBOL + "+");
  private static final Pattern NUMBER = Pattern.compile("(\\d\\d?)(?:\\.0+)?(?:[eE]\\+0+)?");
  private static final Pattern BAR = Pattern.compile("[|+!/" + DRAWN + "]");
  private static final Pattern GAP = Pattern.compile("[\\s,;|+!/" + DRAWN + "]+");
  private static final Pattern NOTE_GAP = Pattern.compile("[\\s,;:|]+");
  private static final Pattern TALL_BOXES = Pattern.compile("\\|?[^|]{2}(\\|[^|]{2}){2}\\|?");
  private static final Pattern LETTERS = Pattern.compile("\\p{L}{2,}");
  private static final Pattern BLANK_ROW =
      Pattern.compile("[|+]?(\\.{2}[|+]\\.{2}|\\.{3}([|+]\\.{3}){1,2}|\\.{4}([|+]\\.{4}){3})[|+]?");
  private static final Pattern FIRST_TO_LAST_DIGIT = Pattern.compile("\\d.*\\d");

  // A title may hold a date and a number, but this many digits and blanks are a damaged puzzle.
  private static final int TOO_MANY_FOR_A_TITLE = 30;

  // No layout breaks a line into longer pieces, so a longer one is meant as a whole puzzle.
  private static final int LONGEST_PIECE = 64;

  private final int line;
  private final String text;

  private LineScanner(int line, String text) {
    this.line = line;
    this.text = text;
  }

  static Row scan(int line, String raw) throws FileFormatException {
    // Normalising undoes what word processors do to dots and spaces.
    String text = WRAPPING.matcher(Normalizer.normalize(raw, Normalizer.Form.NFKC)).replaceAll("");
    Matcher comment = COMMENT.matcher(text);
    if (!comment.find()) {
      return new LineScanner(line, text).scan();
    }
    String before = text.substring(0, comment.start());
    return before.isBlank() ? new Row(line, Row.Kind.DECORATION) : scan(line, before);
  }

  private Row scan() throws FileFormatException {
    if (text.isBlank() && text.indexOf('\t') < 0) {
      return new Row(line, Row.Kind.EMPTY);
    }
    if (RULE.matcher(text).matches()
        && STROKE.matcher(text).find()
        && !BLANK_ROW.matcher(text.replace(" ", "")).matches()) {
      return new Row(line, Row.Kind.DECORATION);
    }
    List<String> pieces = pieces(NOTE_GAP, text);
    List<String> grids = pieces.stream().filter(LineScanner::isWholeGrid).toList();
    if (!grids.isEmpty()) {
      return puzzleAmongNotes(grids);
    }
    List<String> fields = fields();
    List<String> odd = fields.stream().filter(field -> !isOneCell(field)).toList();
    if (isTitle()) {
      if (odd.size() == 1 && fields.stream().filter(field -> field.length() == 1).count() > 1) {
        throw notOneCell(odd.get(0));
      }
      return new Row(line, Row.Kind.TITLE);
    }
    for (String piece : pieces) {
      if (piece.length() > LONGEST_PIECE && !BAR.matcher(piece).find()) {
        return sideBySide(piece);
      }
    }
    if (odd.isEmpty() && !fields.isEmpty()) {
      return oneAField(fields);
    }
    // Separators may only set groups of cells apart, but then no field within the row is empty.
    if (String.join("\t", fields).strip().contains("\t\t")) {
      throw notOneCell(odd.get(0));
    }
    return sideBySide(text);
  }

  private static boolean isWholeGrid(String piece) {
    return piece.length() > GridShape.FOUR.area
        && GridShape.withArea(piece.length()).isPresent()
        && SYMBOLS.matcher(piece).matches();
  }

  /** Collections put a rating, a count or the solution beside each puzzle. */
  private Row puzzleAmongNotes(List<String> grids) throws FileFormatException {
    Row puzzle = new Row(line, Row.Kind.PUZZLE, symbols(grids.get(0)));
    for (String other : grids.subList(1, grids.size())) {
      if (!completes(symbols(other), puzzle)) {
        throw puzzle.fault("a second grid on the line is not the solution of the first");
      }
    }
    return puzzle;
  }

  private static boolean completes(byte[] cells, Row puzzle) {
    int lowest = cells.length == GridShape.SIXTEEN.area ? 0 : 1;
    return cells.length == puzzle.width()
        && IntStream.range(0, cells.length)
            .allMatch(x -> cells[x] >= lowest && (puzzle.get(x) <= 0 || puzzle.get(x) == cells[x]));
  }

  private boolean isTitle() {
    return !holdsCells()
        && LETTERS.matcher(text).results().anyMatch(letters -> isWord(letters.group()));
  }

  // Other signs count only among the digits, since round a title they are ornament.
  private boolean holdsCells() {
    Matcher among = FIRST_TO_LAST_DIGIT.matcher(text);
    long blanks =
        among.find()
            ? among.group().chars().filter(each -> "_Xx-*?".indexOf(each) >= 0).count()
            : 0;
    return blanks + text.chars().filter(each -> each == '.' || Character.isDigit(each)).count()
        >= TOO_MANY_FOR_A_TITLE;
  }

  private static boolean isWord(String letters) {
    return !SYMBOLS.matcher(letters).matches() && letters.chars().distinct().count() > 1;
  }

  /** Returns what stands between the separators; nothing if the line has none. */
  private List<String> fields() {
    return Stream.of(",", ";", "\t")
        .filter(text::contains)
        .limit(1)
        .flatMap(separator -> Stream.of(text.split(separator, -1)))
        .map(String::strip)
        .toList();
  }

  private Row oneAField(List<String> fields) throws FileFormatException {
    Row row = new Row(line, Row.Kind.FIELDS, oneEach(fields));
    for (GridShape shape : List.of(GridShape.SIX, GridShape.NINE, GridShape.SIXTEEN)) {
      boolean fits = row.width() == shape.area || row.width() == shape.area + 1;
      if (fits && row.end() > 2 * shape.size && row.end() <= shape.area) {
        return new Row(line, Row.Kind.PUZZLE, oneEach(fields.subList(0, shape.area)));
      }
    }
    return row;
  }

  private Row sideBySide(String written) throws FileFormatException {
    List<String> pieces = pieces(GAP, written);
    String joined = String.join("", pieces);
    // A dash is a blank in some layouts, so it counts as a border only where nothing is missing.
    String undashed = joined.replace("-", "");
    boolean hasNumbers =
        (pieces.size() == GridShape.SIXTEEN.size || pieces.size() == GridShape.SIXTEEN.area)
            && pieces.stream().allMatch(LineScanner::isOneCell);
    byte[] cells =
        hasNumbers
            ? oneEach(pieces)
            : symbols(undashed.length() == GridShape.NINE.area ? undashed : joined);
    if (cells.length == 0) {
      return new Row(line, Row.Kind.DECORATION);
    }
    if (TALL_BOXES.matcher(BAR.matcher(written).replaceAll("|").replace(" ", "")).matches()) {
      throw fault("the boxes of 6 by 6 are 3 wide and 2 high, but these are drawn 2 wide");
    }
    if (cells.length <= GridShape.SIXTEEN.size + 1) {
      return new Row(line, Row.Kind.CELLS, cells);
    }
    if (GridShape.withArea(cells.length).isEmpty()) {
      throw fault("expected 81 cells (or 16, 36 or 256), but found " + cells.length);
    }
    return new Row(line, Row.Kind.PUZZLE, cells);
  }

  private static boolean isOneCell(String field) {
    return field.isEmpty()
        || NUMBER.matcher(field).matches()
        || (field.length() == 1 && SYMBOLS.matcher(field).matches());
  }

  private byte[] oneEach(List<String> fields) throws FileFormatException {
    byte[] cells = new byte[fields.size()];
    for (int x = 0; x < cells.length; x++) {
      String field = fields.get(x);
      Matcher number = NUMBER.matcher(field);
      if (number.matches()) {
        cells[x] = Byte.parseByte(number.group(1));
      } else {
        cells[x] = field.isEmpty() ? Row.NOTHING : symbols(field)[0];
      }
    }
    return cells;
  }

  private byte[] symbols(String written) throws FileFormatException {
    byte[] cells = new byte[written.length()];
    for (int x = 0; x < cells.length; x++) {
      int symbol = written.codePointAt(x);
      int digit = Character.digit(symbol, GridShape.SIXTEEN.size + 1);
      if (digit < 0 && "._Xx".indexOf(symbol) < 0) {
        String stray = LineReader.quoted(Character.toString(symbol));
        throw fault("cell " + (x + 1) + " is " + stray + "; expected a digit, or 0 . _ or X");
      }
      cells[x] = digit < 0 ? Row.BLANK : (byte) digit;
    }
    return cells;
  }

  private static List<String> pieces(Pattern gap, String written) {
    return gap.splitAsStream(written).filter(piece -> !piece.isEmpty()).toList();
  }

  private FileFormatException notOneCell(String field) {
    return fault("expected one digit or a blank, but found " + LineReader.quoted(field));
  }

  private FileFormatException fault(String reason) {
    return new FileFormatException(line, reason);
  }
}
