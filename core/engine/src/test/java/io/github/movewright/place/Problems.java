package io.github.movewright.place;

import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Grid;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** The problems that several tests share. */
public final class Problems {
  private Problems() {}

  static List<Cell> cells(int width, int height) {
    return Grid.filled(width, height, 0).cells().toList();
  }

  public static List<Integer> numbers(int count) {
    return IntStream.range(0, count).boxed().toList();
  }

  static Placer<String, Cell> queens(int size) {
    return Placer.<String, Cell>builder(cells(size, size))
        .add("queen", size)
        .pair("no attack", (a, p, b, q) -> !attacks(p, q))
        .build();
  }

  static boolean attacks(Cell p, Cell q) {
    return p.x() == q.x() || p.y() == q.y() || Math.abs(p.x() - q.x()) == Math.abs(p.y() - q.y());
  }

  static Placer<String, Cell> hunt(int width, int height, int players, int treasures) {
    return huntRules(width, height).add("player", players).add("treasure", treasures).build();
  }

  /** The size includes an outer wall, and whatever is not a treasure is a player. */
  static Placer.Builder<String, Cell> huntRules(int width, int height) {
    Predicate<String> treasure = "treasure"::equals;
    Predicate<String> player = treasure.negate();
    Predicate<Cell> inner = CellRules.inside(new Cell(1, 1), new Cell(width - 4, height - 4));
    return Placer.<String, Cell>builder(cells(width - 2, height - 2))
        .where("on the ring", player, inner.negate())
        .where("inside the ring", treasure, inner)
        .pair("far apart", player, player, CellRules.apartMoreThan(5))
        .pair("out of line", player, player, CellRules.notInOneRowOrColumn())
        .pair("room around", treasure, item -> true, CellRules.apartMoreThan(2));
  }

  /** Returns the least squared distance between two of the cells. */
  static int closest(List<Cell> cells) {
    int least = Integer.MAX_VALUE;
    for (int i = 0; i < cells.size(); i++) {
      for (int j = 0; j < i; j++) {
        int dx = cells.get(i).x() - cells.get(j).x();
        int dy = cells.get(i).y() - cells.get(j).y();
        least = Math.min(least, dx * dx + dy * dy);
      }
    }
    return least;
  }
}
