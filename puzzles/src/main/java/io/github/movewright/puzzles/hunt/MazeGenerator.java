package io.github.movewright.puzzles.hunt;

import io.github.movewright.game.Dice;
import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Direction;
import io.github.movewright.grid.Grid;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/**
 * Generates walls. A depth-first walk joins the cells with odd coordinates into a tree, so all free
 * cells are connected; then some walls between them go, since a maze without loops leaves no way
 * round an evil bot.
 */
final class MazeGenerator {
  private final int width;
  private final int height;
  private final boolean[][] free;
  private final Dice dice;

  private MazeGenerator(int width, int height, Dice dice) {
    this.width = width;
    this.height = height;
    this.free = new boolean[height][width];
    this.dice = dice;
  }

  /** Returns a maze in which about {@code loops} percent of the tree's walls have been opened. */
  static Grid<Optional<ElementKind>> generate(int width, int height, int loops, Dice dice) {
    MazeGenerator maze = new MazeGenerator(oddUpTo(width), oddUpTo(height), dice);
    maze.digTree();
    maze.openLoops(loops);
    // An even size gets one corridor of double width, rather than a double outer wall.
    int wideColumn = width == maze.width ? width : maze.anyOddBelow(maze.width);
    int wideRow = height == maze.height ? height : maze.anyOddBelow(maze.height);
    Optional<ElementKind> wall = Optional.of(ElementKind.WALL);
    return Grid.of(
        width,
        height,
        cell -> {
          int x = cell.x() > wideColumn ? cell.x() - 1 : cell.x();
          int y = cell.y() > wideRow ? cell.y() - 1 : cell.y();
          return maze.free[y][x] ? Optional.empty() : wall;
        });
  }

  private void digTree() {
    Deque<Cell> way = new ArrayDeque<>();
    way.push(dig(new Cell(anyOddBelow(width), anyOddBelow(height))));
    while (!way.isEmpty()) {
      Cell here = way.element();
      List<Direction> untouched = new ArrayList<>();
      for (Direction direction : Direction.values()) {
        Cell next = here.step(direction).step(direction);
        if (isInner(next.x(), next.y()) && !free[next.y()][next.x()]) {
          untouched.add(direction);
        }
      }
      if (untouched.isEmpty()) {
        way.pop();
      } else {
        Direction direction = dice.pick(untouched);
        way.push(dig(dig(here.step(direction)).step(direction)));
      }
    }
  }

  private void openLoops(int percent) {
    for (int y = 1; y < height - 1; y++) {
      for (int x = 1 + y % 2; x < width - 1; x += 2) {
        free[y][x] |= dice.below(100) < percent;
      }
    }
  }

  private Cell dig(Cell cell) {
    free[cell.y()][cell.x()] = true;
    return cell;
  }

  private boolean isInner(int x, int y) {
    return x > 0 && x < width - 1 && y > 0 && y < height - 1;
  }

  private int anyOddBelow(int bound) {
    return 1 + 2 * dice.below(bound / 2);
  }

  private static int oddUpTo(int size) {
    return size % 2 == 1 ? size : size - 1;
  }
}
