package io.github.movewright.benchmarks.opponents;

import static io.github.movewright.benchmarks.opponents.ConnectFour.HEIGHT;
import static io.github.movewright.benchmarks.opponents.ConnectFour.WIDTH;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/** Monte Carlo tree search (UCT) written for Connect Four alone, on one array that it changes. */
final class PlainUct {
  private static final double EXPLORATION = 1.4;

  private final SplittableRandom random = new SplittableRandom(1);
  private final int[] cells = new int[WIDTH * HEIGHT];
  private final int[] heights = new int[WIDTH];
  private final int[] open = new int[WIDTH];
  private int discs;
  private int winner;
  private long followed;

  private static final class Node {
    final int column;
    final List<Node> children = new ArrayList<>();
    int nextUntried;
    int visits;
    double total;

    Node(int column) {
      this.column = column;
    }
  }

  /** Follows so many moves from the empty board, and returns the column that it tried most. */
  int choose(long moves) {
    Node root = new Node(-1);
    List<Node> path = new ArrayList<>();
    while (followed < moves) {
      Arrays.fill(cells, 0);
      Arrays.fill(heights, 0);
      discs = 0;
      winner = 0;
      path.clear();
      path.add(root);
      for (Node node = root; !isOver() && (node.visits > 0 || node.equals(root)); path.add(node)) {
        node = next(node);
        drop(node.column);
      }
      while (!isOver()) {
        drop(randomColumn());
      }
      for (int depth = 0; depth < path.size(); depth++) {
        path.get(depth).visits++;
        path.get(depth).total += winner == 0 ? 0 : winner % 2 == depth % 2 ? 1 : -1;
      }
    }
    return root.children.stream().max((a, b) -> a.visits - b.visits).orElseThrow().column;
  }

  private Node next(Node node) {
    while (node.nextUntried < WIDTH) {
      int column = node.nextUntried++;
      if (heights[column] < HEIGHT) {
        Node child = new Node(column);
        node.children.add(child);
        return child;
      }
    }
    double bonus = EXPLORATION * Math.sqrt(Math.log(node.visits));
    Node best = node;
    double highest = Double.NEGATIVE_INFINITY;
    for (Node child : node.children) {
      double bound = child.total / child.visits + bonus / Math.sqrt(child.visits);
      if (bound > highest) {
        highest = bound;
        best = child;
      }
    }
    return best;
  }

  private int randomColumn() {
    int count = 0;
    for (int column = 0; column < WIDTH; column++) {
      if (heights[column] < HEIGHT) {
        open[count++] = column;
      }
    }
    return open[random.nextInt(count)];
  }

  private boolean isOver() {
    return winner != 0 || discs == cells.length;
  }

  private void drop(int x) {
    int player = 1 + discs++ % 2;
    int y = heights[x]++;
    cells[y * WIDTH + x] = player;
    followed++;
    if (isFour(x, y, 1, 0) || isFour(x, y, 0, 1) || isFour(x, y, 1, 1) || isFour(x, y, 1, -1)) {
      winner = player;
    }
  }

  private boolean isFour(int x, int y, int dx, int dy) {
    return 1 + run(x, y, dx, dy) + run(x, y, -dx, -dy) >= 4;
  }

  private int run(int fromX, int fromY, int dx, int dy) {
    int player = cells[fromY * WIDTH + fromX];
    int length = 0;
    for (int x = fromX + dx, y = fromY + dy;
        x >= 0 && x < WIDTH && y >= 0 && y < HEIGHT && cells[y * WIDTH + x] == player;
        x += dx, y += dy) {
      length++;
    }
    return length;
  }
}
