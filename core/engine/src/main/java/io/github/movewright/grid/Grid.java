package io.github.movewright.grid;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An immutable rectangle of values, made to be part of a state. Changing a cell copies only a few
 * small arrays and updates the hash in place, whatever the size. A grid has at least one cell and
 * at most 2<sup>26</sup>.
 *
 * @param <T> a cell's content, itself an immutable value
 */
public final class Grid<T> {
  private static final int MOST_CELLS = 1 << 26;

  private final int width;
  private final int height;
  private final SharedArray<T> contents;
  private final int hash;

  private Grid(int width, int height, SharedArray<T> contents, int hash) {
    this.width = width;
    this.height = height;
    this.contents = contents;
    this.hash = hash;
  }

  /** Returns a grid with the same content in every cell. */
  public static <T> Grid<T> filled(int width, int height, T content) {
    return hashed(width, height, SharedArray.filled(area(width, height), present(content)));
  }

  /** Returns a grid filled by a function, which is asked once a cell, in reading order. */
  public static <T> Grid<T> of(int width, int height, Function<Cell, ? extends T> content) {
    return hashed(
        width,
        height,
        SharedArray.of(area(width, height), i -> present(content.apply(cellAt(i, width)))));
  }

  /**
   * Reads a text with a line for each row and a character for each cell, spaces included. Empty
   * lines before and after it are ignored.
   *
   * <pre>{@code
   * Grid<Boolean> walls = Grid.parse("#..\n.#.").map(symbol -> symbol == '#');
   * System.out.println(walls.get(1, 1)); // true
   * }</pre>
   *
   * @throws IllegalArgumentException if there is no row, if rows differ in length, or if a symbol,
   *     such as most emoji, does not fit a {@code char}
   */
  public static Grid<Character> parse(String text) {
    List<String> rows = GridText.rowsOf(text);
    return of(rows.get(0).length(), rows.size(), cell -> rows.get(cell.y()).charAt(cell.x()));
  }

  /** Returns the number of columns. */
  public int width() {
    return width;
  }

  /** Returns the number of rows. */
  public int height() {
    return height;
  }

  /** Returns whether a cell is on this grid. */
  public boolean contains(Cell cell) {
    return contains(cell.x(), cell.y());
  }

  /** Returns whether column x of row y is on this grid. */
  public boolean contains(int x, int y) {
    return x >= 0 && x < width && y >= 0 && y < height;
  }

  /**
   * Returns a cell's content.
   *
   * @throws IndexOutOfBoundsException naming the cell and the size, if it is off the grid
   */
  public T get(Cell cell) {
    return get(cell.x(), cell.y());
  }

  /** Returns the content of column x in row y, as {@link #get(Cell)} does. */
  public T get(int x, int y) {
    return contents.get(indexOf(x, y));
  }

  /**
   * Returns this grid with one cell changed.
   *
   * @throws IndexOutOfBoundsException naming the cell and the size, if it is off the grid
   */
  public Grid<T> with(Cell cell, T content) {
    int index = indexOf(cell.x(), cell.y());
    int newHash = hash - hashOf(index, contents.get(index)) + hashOf(index, present(content));
    return new Grid<>(width, height, contents.with(index, content), newHash);
  }

  /** Returns a grid of this size with each content converted, in reading order. */
  public <U> Grid<U> map(Function<? super T, ? extends U> convert) {
    return of(
        width,
        height,
        cell ->
            Objects.requireNonNull(
                convert.apply(get(cell)),
                () -> "the " + get(cell) + " at " + cell + " was converted to null"));
  }

  /** Returns every cell, in reading order. */
  public Stream<Cell> cells() {
    return IntStream.range(0, width * height).mapToObj(index -> cellAt(index, width));
  }

  /**
   * Returns the cells in which a grid of the same size differs, in reading order. When one was made
   * from the other, the cost follows the changes and not the size.
   */
  public List<Cell> differences(Grid<T> other) {
    if (!hasSizeOf(other)) {
      throw new IllegalArgumentException(
          "cannot compare a grid of " + size() + " with one of " + other.size());
    }
    List<Cell> changed = new ArrayList<>();
    contents.forEachDifference(other.contents, index -> changed.add(cellAt(index, width)));
    return Collections.unmodifiableList(changed);
  }

  /**
   * Returns the {@code toString} of each content, a line for each row, with no line break after the
   * last. If each is one character, {@link #parse} reads that back. Otherwise the cells stand in
   * columns with a space between.
   */
  public String toText() {
    return GridText.of(cells().map(cell -> get(cell).toString()).toList(), width);
  }

  @Override
  @SuppressWarnings("exports")
  public boolean equals(@Nullable Object other) {
    if (!(other instanceof Grid<?> that) || hash != that.hash || !hasSizeOf(that)) {
      return false;
    }
    boolean[] same = {true};
    contents.forEachDifference(that.contents, index -> same[0] = false);
    return same[0];
  }

  @Override
  public int hashCode() {
    return hash;
  }

  /** Returns the rows, as in {@code [a b / c d]}. */
  @Override
  public String toString() {
    return IntStream.range(0, height)
        .mapToObj(this::rowText)
        .collect(Collectors.joining(" / ", "[", "]"));
  }

  private String rowText(int y) {
    return IntStream.range(0, width)
        .mapToObj(x -> String.valueOf(get(x, y)))
        .collect(Collectors.joining(" "));
  }

  private boolean hasSizeOf(Grid<?> other) {
    return width == other.width && height == other.height;
  }

  private String size() {
    return width + " by " + height;
  }

  private int indexOf(int x, int y) {
    if (!contains(x, y)) {
      throw new IndexOutOfBoundsException(
          "the cell " + new Cell(x, y) + " is outside the grid of " + size());
    }
    return y * width + x;
  }

  private static Cell cellAt(int index, int width) {
    return new Cell(index % width, index / width);
  }

  private static <T> T present(T content) {
    return Objects.requireNonNull(content, "a grid's cell cannot hold null");
  }

  private static int area(int width, int height) {
    if (width < 1 || height < 1 || (long) width * height > MOST_CELLS) {
      throw new IllegalArgumentException(
          "a grid has from 1 to " + MOST_CELLS + " cells, but got " + width + " by " + height);
    }
    return width * height;
  }

  private static <T> Grid<T> hashed(int width, int height, SharedArray<T> contents) {
    int hash = 0;
    for (int index = 0; index < width * height; index++) {
      hash += hashOf(index, contents.get(index));
    }
    return new Grid<>(width, height, contents, hash);
  }

  // The grid's hash is a sum of these, so one term can be swapped for another.
  private static int hashOf(int index, Object content) {
    return Hashes.of(index, content.hashCode());
  }
}
