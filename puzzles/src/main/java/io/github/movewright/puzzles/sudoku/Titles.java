package io.github.movewright.puzzles.sudoku;

import java.util.List;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Tells titles and headers from cells, so that no damaged puzzle passes for one. */
final class Titles {
  static final String BLANKS = "._Xx*";
  static final String SMALL_CELL = "[0-4" + BLANKS + "]";
  private static final Pattern DATE =
      Pattern.compile("\\d{4}([-./]\\d\\d?){2}|(\\d\\d?[-./]){2}(\\d\\d){1,2}");
  private static final Pattern NUMBERING =
      Pattern.compile("\\d{1,3}[.:]?|\\d\\d? ?[xX\u00d7] ?\\d\\d?|(" + DATE + ")([ T]\\d+:\\S+)?");
  private static final Pattern SMALL_GRID =
      Pattern.compile("(?=.*\\d)(?=.*[0" + BLANKS + "])" + SMALL_CELL + "{14,}");
  private static final Pattern FIRST_TO_LAST_DIGIT = Pattern.compile("\\d.*\\d");
  private static final Pattern GAP = Pattern.compile("[\\s,;|]+");
  private static final Pattern NO_CELL = Pattern.compile("[^\\d" + BLANKS + "]");
  private static final Pattern LETTERS = Pattern.compile("\\p{L}{2,}");

  // A title may hold a date and a number, but more digits and blanks than this are a puzzle.
  private static final int MOST_SIGNS = 29;

  private Titles() {}

  static boolean isWords(String text) {
    return LETTERS.matcher(text).results().anyMatch(run -> isWord(run.group()))
        && !holdsAGrid(text);
  }

  static boolean isNumbering(String text) {
    return NUMBERING.matcher(text).matches();
  }

  /** Returns whether names count up as no row can: A, B, C or V1, V2, V3 or 1 to 81. */
  static boolean isHeader(List<String> names) {
    if (names.size() < GridShape.FOUR.size || !names.get(0).matches(".*[01]|[Aa]")) {
      return false;
    }
    String stem = names.get(0).substring(0, names.get(0).length() - 1);
    char first = names.get(0).charAt(stem.length());
    IntFunction<String> name =
        x -> first > '1' ? "" + (char) (first + x) : stem + (first - '0' + x);
    return (first > '1' || !stem.isEmpty() || names.size() > GridShape.SIXTEEN.size)
        && IntStream.range(0, names.size()).allMatch(x -> names.get(x).equals(name.apply(x)));
  }

  /** Returns whether there are about as many digits and blanks as some grid has. */
  static boolean holdsAGrid(String text) {
    // Other signs count only among the digits, since round a title they are ornament.
    Matcher among = FIRST_TO_LAST_DIGIT.matcher(text);
    int blanks = among.find() ? among.group().replaceAll("[^-_Xx*?]", "").length() : 0;
    return blanks + text.replaceAll("[^\\d.]", "").length() > MOST_SIGNS
        || SMALL_GRID.matcher(signsAmongWords(text)).matches();
  }

  /** Returns the longest stretch of digits and blanks that no word or date breaks. */
  static String signsAmongWords(String text) {
    String longest = "";
    String stretch = "";
    for (String piece : GAP.split(text, -1)) {
      String signs = DATE.matcher(piece).matches() ? "" : NO_CELL.matcher(piece).replaceAll("");
      // One slip of the keyboard among eight signs does not make a word.
      stretch = 8 * signs.length() >= 7 * piece.length() ? stretch + signs : "";
      longest = stretch.length() > longest.length() ? stretch : longest;
    }
    return longest;
  }

  private static boolean isWord(String letters) {
    return !letters.matches("[A-Ga-gXx]+") && letters.chars().distinct().count() > 1;
  }
}
