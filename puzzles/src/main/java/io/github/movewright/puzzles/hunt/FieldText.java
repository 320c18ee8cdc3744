package io.github.movewright.puzzles.hunt;

import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Grid;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads and writes a field as text, one glyph a cell. */
final class FieldText {
  static final List<ElementKind> BUILT_IN =
      List.of(
          ElementKind.WALL,
          ElementKind.TREASURE,
          ElementKind.HUMAN,
          ElementKind.BOT,
          ElementKind.EVIL_BOT);
  static final int LONGEST_SIDE = 500;
  static final char DEAD_HUMAN = '☻';

  /** What a keyboard has for each of {@link #BUILT_IN}. A user's kind may take the letters. */
  private static final String TYPED = "#$@be";

  private static final char FREE = '.';
  private static final int MOST_CHARACTERS = 4 * LONGEST_SIDE * LONGEST_SIDE;
  private static final Pattern ROW_END = Pattern.compile("[/\\r\\n]");

  /** A byte order mark, and the marks by which a pasted ☺ asks to be drawn as text or emoji. */
  private static final Pattern UNSEEN = Pattern.compile("\\uFEFF|\\uFE0E|\\uFE0F");

  private static final Pattern SPACE = Pattern.compile("\\p{Zs}");
  private static final Pattern VISIBLE = Pattern.compile("[\\p{L}\\p{N}\\p{P}\\p{S}]");

  private FieldText() {}

  static String write(Grid<Optional<ElementKind>> plan) {
    StringBuilder text = new StringBuilder();
    for (int y = 0; y < plan.height(); y++) {
      text.append(y == 0 ? "" : "\n");
      for (int x = 0; x < plan.width(); x++) {
        text.append(plan.get(x, y).map(kind -> kind.glyph).orElse(FREE));
      }
    }
    return text.toString();
  }

  static Grid<Optional<ElementKind>> read(String text, List<ElementKind> ownKinds) {
    List<int[]> rows = rowsOf(text);
    Map<Integer, Optional<ElementKind>> meanings = meanings(ownKinds);
    int width = rows.get(0).length;
    Grid<Optional<ElementKind>> plan =
        Grid.of(
            width,
            rows.size(),
            cell -> {
              int glyph = rows.get(cell.y())[cell.x()];
              Optional<ElementKind> meaning = meanings.get(glyph);
              if (meaning == null) {
                throw unknown(glyph, cell, ownKinds);
              }
              return meaning;
            });
    plan.cells().forEach(cell -> requireWallOnEdge(plan, cell));
    return plan;
  }

  /** Returns 0 for a cell of the outer wall, 1 for the ring next to it, and so on inwards. */
  static int depthOf(Cell cell, Grid<?> plan) {
    return Math.min(
        Math.min(cell.x(), plan.width() - 1 - cell.x()),
        Math.min(cell.y(), plan.height() - 1 - cell.y()));
  }

  /** Returns a kind's stand-in in ASCII. */
  static String typed(ElementKind kind) {
    int index = BUILT_IN.indexOf(kind);
    if (index >= 0) {
      return TYPED.substring(index, index + 1);
    }
    return kind.glyph <= '~' ? String.valueOf(kind.glyph) : kind.name.substring(0, 1);
  }

  static boolean isSpare(char glyph) {
    return VISIBLE.matcher(String.valueOf(glyph)).matches()
        && glyph != FREE
        && glyph != '/'
        && glyph != DEAD_HUMAN
        && (Character.isLetter(glyph) || TYPED.indexOf(glyph) < 0)
        && BUILT_IN.stream().noneMatch(kind -> kind.glyph == glyph);
  }

  static String describe(int glyph) {
    String code = String.format(Locale.ROOT, "U+%04X", glyph);
    String itself = Character.toString(glyph);
    return VISIBLE.matcher(itself).matches() ? "'" + itself + "' (" + code + ")" : code;
  }

  private static List<int[]> rowsOf(String text) {
    if (text.length() > MOST_CHARACTERS) {
      throw tooLarge(text.length() + " characters");
    }
    String plain = SPACE.matcher(UNSEEN.matcher(text).replaceAll("")).replaceAll(" ");
    List<int[]> rows = new ArrayList<>();
    for (String line : ROW_END.split(plain, -1)) {
      // The outer wall makes it safe to drop indentation and trailing spaces.
      if (!line.isBlank()) {
        rows.add(line.strip().codePoints().toArray());
      }
    }
    int width = rows.isEmpty() ? 0 : rows.get(0).length;
    for (int y = 0; y < rows.size(); y++) {
      if (rows.get(y).length != width) {
        throw new IllegalArgumentException(
            "the field's rows are ragged: row 0 has "
                + width
                + " cells, but row "
                + y
                + " has "
                + rows.get(y).length);
      }
    }
    if (width > LONGEST_SIDE || rows.size() > LONGEST_SIDE) {
      throw tooLarge(width + " by " + rows.size());
    }
    if (width < 3 || rows.size() < 3) {
      throw new IllegalArgumentException(
          "the field is too small: it is "
              + width
              + " by "
              + rows.size()
              + ", but needs a wall all"
              + " round; give its rows, with a line break or a / between them");
    }
    return rows;
  }

  private static Map<Integer, Optional<ElementKind>> meanings(List<ElementKind> ownKinds) {
    Map<Integer, Optional<ElementKind>> meanings = new HashMap<>();
    meanings.put((int) FREE, Optional.empty());
    meanings.put((int) ' ', Optional.empty());
    for (int index = 0; index < BUILT_IN.size(); index++) {
      meanings.put((int) TYPED.charAt(index), Optional.of(BUILT_IN.get(index)));
    }
    all(ownKinds).forEach(kind -> meanings.put((int) kind.glyph, Optional.of(kind)));
    return meanings;
  }

  private static void requireWallOnEdge(Grid<Optional<ElementKind>> plan, Cell cell) {
    if (depthOf(cell, plan) == 0 && !plan.get(cell).equals(Optional.of(ElementKind.WALL))) {
      throw new IllegalArgumentException(
          "the field needs a wall all round, but has none at " + cell);
    }
  }

  private static IllegalArgumentException unknown(
      int glyph, Cell cell, List<ElementKind> ownKinds) {
    String known =
        all(ownKinds).map(kind -> kind.glyph + " " + kind).collect(Collectors.joining(", "));
    return new IllegalArgumentException(
        "the field has the unknown glyph "
            + describe(glyph)
            + " at "
            + cell
            + "; expected "
            + known
            + ", or a dot or space for a free cell");
  }

  private static IllegalArgumentException tooLarge(String size) {
    return new IllegalArgumentException(
        "the field is too large: "
            + size
            + ", but at most "
            + LONGEST_SIDE
            + " by "
            + LONGEST_SIDE);
  }

  private static Stream<ElementKind> all(List<ElementKind> ownKinds) {
    return Stream.concat(BUILT_IN.stream(), ownKinds.stream());
  }
}
