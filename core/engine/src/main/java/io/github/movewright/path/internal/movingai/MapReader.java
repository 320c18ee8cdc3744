package io.github.movewright.path.internal.movingai;

import io.github.movewright.game.FileFormatException;
import io.github.movewright.game.LineReader;
import io.github.movewright.game.Printable;
import io.github.movewright.path.internal.grid.CostMap;
import java.io.IOException;
import java.io.InputStream;
import java.util.BitSet;
import java.util.Locale;

/** Reads one Moving AI map. Memory follows the rows that are there, not what the header claims. */
public final class MapReader {
  private static final int WIDEST = 1 << 20;
  private static final int LONGEST_LINE = WIDEST + 1000;

  private final MovingAiLines lines;
  private final BitSet land = new BitSet();
  private final BitSet water = new BitSet();
  private int width;
  private int height;

  private MapReader(MovingAiLines lines) {
    this.lines = lines;
  }

  /** Reads a whole map. */
  public static MapFile read(InputStream bytes) throws IOException {
    return new MapReader(new MovingAiLines(LineReader.of(bytes, LONGEST_LINE))).read();
  }

  private MapFile read() throws IOException {
    readHeader();
    for (int y = 0; y < height; y++) {
      readRow(y);
    }
    if (!lines.next().isEmpty()) {
      throw lines.fault("the header gives a height of " + height + ", but there are more rows");
    }
    return new MapFile(width, height, land, water);
  }

  private void readHeader() throws IOException {
    for (String line = lines.next(); !line.equalsIgnoreCase("map"); line = lines.next()) {
      String[] words = MovingAiLines.words(line);
      switch (words.length == 2 ? words[0].toLowerCase(Locale.ROOT) : "") {
        case "type" -> {
          if (!words[1].equalsIgnoreCase("octile")) {
            throw lines.expected("the type \"octile\"", words[1]);
          }
        }
        case "width" -> width = side("width", width, words[1]);
        case "height" -> height = side("height", height, words[1]);
        default ->
            throw lines.expected("\"type octile\", \"height N\", \"width N\" or \"map\"", line);
      }
      if (width > WIDEST) {
        throw lines.fault("a map is at most " + WIDEST + " wide, but this one claims " + width);
      }
      if ((long) Math.max(width, 1) * height > CostMap.MOST_CELLS) {
        String claim = width == 0 ? height + " rows" : width + " by " + height;
        throw lines.fault(
            "a map has at most " + CostMap.MOST_CELLS + " cells, but this one claims " + claim);
      }
    }
    if (width == 0 || height == 0) {
      throw lines.fault("the header gives no " + (height == 0 ? "height" : "width"));
    }
  }

  private int side(String name, int earlier, String word) throws FileFormatException {
    if (earlier != 0) {
      throw lines.fault("the header gives the " + name + " twice");
    }
    int side = lines.wholeNumber(word, "the " + name);
    if (side == 0) {
      throw lines.fault("the " + name + " must be at least 1");
    }
    return side;
  }

  private void readRow(int y) throws IOException {
    String row = lines.next();
    if (row.isEmpty()) {
      throw lines.fault("the file ends after " + y + " of its " + height + " rows");
    }
    for (int x = 0; x < Math.min(row.length(), width); x++) {
      switch (row.charAt(x)) {
        case '.', 'G', 'g', 'S', 's' -> land.set(y * width + x);
        case 'W', 'w' -> water.set(y * width + x);
        case '@', 'O', 'o', 'T', 't' -> {}
        default -> {
          String glyph = Printable.quoted(Character.toString(row.codePointAt(x)));
          throw lines.fault("the cell " + x + "," + y + " is " + glyph + ", not one of .GS@OTW");
        }
      }
    }
    if (row.length() != width) {
      throw lines.fault(
          "the header gives a width of " + width + ", but this row's is " + row.length());
    }
  }
}
