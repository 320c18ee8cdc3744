package io.github.movewright.logic.internal;

import java.util.Arrays;

/**
 * The spots with one value hang together. A depth-first search from one that has it takes the value
 * from spots out of reach, and gives it to the cut vertices between those that have it (Tarjan).
 */
final class ConnectedConstraint extends Constraint {
  // The scratch array holds these numbers for each position.
  private static final int ORDER = 0;
  private static final int LOW = 1;
  private static final int PARENT = 2;
  private static final int TRIED = 3;
  private static final int SURE_BELOW = 4;
  private static final int FIELDS = 5;

  private final long bit;
  private final int[][] neighbours;

  ConnectedConstraint(int[] spots, int value, int[][] neighbours) {
    super(spots);
    this.bit = 1L << value;
    this.neighbours = neighbours;
  }

  @Override
  int scratchSize() {
    return FIELDS * spots.length;
  }

  @Override
  boolean narrow(long[] domains, long[] marks) {
    int root = 0;
    while (root < spots.length && domains[root] != bit) {
      root++;
    }
    if (root == spots.length) {
      return true;
    }
    Arrays.fill(marks, 0, scratchSize(), 0);
    explore(root, domains, marks);
    for (int i = 0; i < spots.length; i++) {
      if (marks[FIELDS * i + ORDER] == 0) {
        if (domains[i] == bit) {
          return false;
        }
        domains[i] &= ~bit;
      }
    }
    return true;
  }

  private void explore(int root, long[] domains, long[] marks) {
    int visited = 1;
    marks[FIELDS * root + ORDER] = visited;
    int at = root;
    while (true) {
      int here = FIELDS * at;
      if (marks[here + TRIED] < neighbours[at].length) {
        int other = neighbours[at][(int) marks[here + TRIED]++];
        int there = FIELDS * other;
        if (marks[there + ORDER] != 0) {
          marks[here + LOW] = Math.min(marks[here + LOW], marks[there + ORDER]);
        } else if ((domains[other] & bit) != 0) {
          marks[there + ORDER] = ++visited;
          marks[there + LOW] = visited;
          marks[there + PARENT] = at;
          marks[there + SURE_BELOW] = domains[other] == bit ? 1 : 0;
          at = other;
        }
      } else if (at == root) {
        return;
      } else {
        at = (int) marks[here + PARENT];
        int parent = FIELDS * at;
        marks[parent + LOW] = Math.min(marks[parent + LOW], marks[here + LOW]);
        marks[parent + SURE_BELOW] += marks[here + SURE_BELOW];
        if (marks[here + SURE_BELOW] > 0 && marks[here + LOW] >= marks[parent + ORDER]) {
          domains[at] = bit;
        }
      }
    }
  }
}
