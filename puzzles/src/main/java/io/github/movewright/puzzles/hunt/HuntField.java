package io.github.movewright.puzzles.hunt;

import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Grid;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The cells and all that is on them, at one moment. Immutable; rules change it through a {@link
 * Stage}. A query costs what its area does, however many elements there are elsewhere.
 */
public final class HuntField {
  private final Grid<List<Element>> cells;

  /** Whatever moves or acts, by id. */
  private final PatriciaTrie<Element> tracked;

  private final int treasures;

  private HuntField(Grid<List<Element>> cells, PatriciaTrie<Element> tracked, int treasures) {
    this.cells = cells;
    this.tracked = tracked;
    this.treasures = treasures;
  }

  static HuntField empty(int width, int height) {
    return new HuntField(Grid.filled(width, height, List.of()), PatriciaTrie.empty(), 0);
  }

  /** Returns the number of columns, the outer wall included. */
  public int width() {
    return cells.width();
  }

  /** Returns the number of rows, the outer wall included. */
  public int height() {
    return cells.height();
  }

  /** Returns the number of treasures that are left. */
  public int treasures() {
    return treasures;
  }

  /** Returns the elements at a cell, in the order they came; none if it is off the field. */
  public List<Element> at(Cell cell) {
    return at(cell.x(), cell.y());
  }

  /**
   * Returns the elements within a Euclidean distance of a cell, the bound included, in reading
   * order.
   *
   * @throws IllegalArgumentException if the distance is negative or not a number
   */
  public List<Element> within(Cell centre, double distance) {
    if (!(distance >= 0)) {
      throw new IllegalArgumentException("a distance is at least 0, but got " + distance);
    }
    List<Element> found = new ArrayList<>();
    forEachCellWithin(centre, distance, cell -> found.addAll(at(cell)));
    return List.copyOf(found);
  }

  List<Element> at(int x, int y) {
    return cells.contains(x, y) ? cells.get(x, y) : List.of();
  }

  boolean holds(ElementKind kind, Cell cell) {
    for (Element element : at(cell)) {
      if (element.kind().equals(kind)) {
        return true;
      }
    }
    return false;
  }

  boolean contains(Cell cell) {
    return cells.contains(cell);
  }

  void forEachCellWithin(Cell centre, double distance, Consumer<Cell> action) {
    int left = (int) Math.max(0, Math.floor(centre.x() - distance));
    int right = (int) Math.min(width() - 1, centre.x() + distance);
    int bottom = (int) Math.min(height() - 1, centre.y() + distance);
    for (int y = (int) Math.max(0, Math.floor(centre.y() - distance)); y <= bottom; y++) {
      for (int x = left; x <= right; x++) {
        Cell cell = new Cell(x, y);
        if (cell.distanceTo(centre) <= distance) {
          action.accept(cell);
        }
      }
    }
  }

  /** Returns whether the hunt is over: the last treasure is gone, or the human is dead. */
  boolean isFinal() {
    return treasures == 0
        || (withId(HuntPlayer.HUMAN_NUMBER) instanceof HuntPlayer human && !human.isAlive());
  }

  /** Returns whatever moves or acts, oldest first. */
  List<Element> tracked() {
    return tracked.values();
  }

  @Nullable Element withId(long id) {
    return tracked.get(id);
  }

  /** Returns an element as it is now, or null if it has left. */
  @Nullable Element current(Element element) {
    if (element.id != Element.ANONYMOUS) {
      return withId(element.id);
    }
    return at(element.cell()).contains(element) ? element : null;
  }

  HuntField with(Element element) {
    List<Element> more = new ArrayList<>(at(element.cell()));
    more.add(element);
    return new HuntField(
        cells.with(element.cell(), List.copyOf(more)),
        element.id == Element.ANONYMOUS ? tracked : tracked.with(element.id, element),
        treasures + treasuresIn(element));
  }

  HuntField without(Element element) {
    return new HuntField(
        cellsWithout(element),
        element.id == Element.ANONYMOUS ? tracked : tracked.without(element.id),
        treasures - treasuresIn(element));
  }

  /** Returns this field with a tracked element moved, or changed in its place among the others. */
  HuntField replacing(Element before, Element after) {
    if (!before.cell().equals(after.cell())) {
      return new HuntField(cellsWithout(before), tracked, treasures).with(after);
    }
    List<Element> here = new ArrayList<>(at(before.cell()));
    here.set(here.indexOf(before), after);
    return new HuntField(
        cells.with(after.cell(), List.copyOf(here)), tracked.with(after.id, after), treasures);
  }

  @Override
  @SuppressWarnings("exports")
  public boolean equals(@Nullable Object other) {
    return other instanceof HuntField that && cells.equals(that.cells);
  }

  @Override
  public int hashCode() {
    return cells.hashCode();
  }

  /** Returns the rows on lines of their own: the glyph of each cell's last element, or a dot. */
  @Override
  public String toString() {
    return FieldText.write(
        Grid.of(
            width(),
            height(),
            cell -> at(cell).stream().reduce((first, last) -> last).map(Element::kind)));
  }

  private Grid<List<Element>> cellsWithout(Element element) {
    List<Element> fewer = new ArrayList<>(at(element.cell()));
    fewer.remove(element);
    return cells.with(element.cell(), List.copyOf(fewer));
  }

  private static int treasuresIn(Element element) {
    return element.kind().equals(ElementKind.TREASURE) ? 1 : 0;
  }
}
