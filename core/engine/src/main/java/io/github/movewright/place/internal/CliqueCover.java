package io.github.movewright.place.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Splits a kind's spots into cliques: groups that can each hold at most one of its items, as a row
 * holds one queen. Fewer cliques than items is then a dead end, and exactly as many means that each
 * must get one. Any split is sound; the fewer the cliques, the more it tells.
 */
final class CliqueCover {
  private static final int QUESTIONS_TO_SPARE = 1 << 25;
  private static final int LEAST_PATIENCE = 4;
  private static final int MOST_PATIENCE = 512;

  private final Domains domains;
  private final int kind;
  private final int[] spots;

  /** How many spots in a row may fail to clash before the rest are taken to be far away. */
  private final int patience;

  CliqueCover(Domains domains, int kind, int options) {
    this.domains = domains;
    this.kind = kind;
    spots = domains.listOf(kind);
    patience = Math.max(LEAST_PATIENCE, Math.min(MOST_PATIENCE, QUESTIONS_TO_SPARE / options));
  }

  List<int[]> cover() {
    if (domains.counts[kind] == 1) {
      return List.of(spots);
    }
    if (!domains.checker.relates(kind, kind)) {
      return Arrays.stream(spots).mapToObj(spot -> new int[] {spot}).toList();
    }
    // Following the user's order finds the rows of a board; seeking size finds the sides of a ring.
    List<int[]> inOrder = split(false);
    if (inOrder.size() <= domains.counts[kind]) {
      return inOrder;
    }
    List<int[]> bySize = split(true);
    return bySize.size() < inOrder.size() ? bySize : inOrder;
  }

  private List<int[]> split(boolean seekSize) {
    List<int[]> cliques = new ArrayList<>();
    boolean[] covered = new boolean[spots.length];
    for (int seed = 0; seed < spots.length; seed++) {
      if (!covered[seed]) {
        List<Integer> rivals = rivalsOf(seed, covered);
        List<Integer> clique = drawClique(rivals);
        while (seekSize && rivals.size() > clique.size()) {
          List<Integer> another = drawClique(rivals);
          clique = another.size() > clique.size() ? another : clique;
        }
        clique.add(0, seed);
        clique.forEach(member -> covered[member] = true);
        cliques.add(clique.stream().mapToInt(member -> spots[member]).toArray());
      }
    }
    return cliques;
  }

  private List<Integer> rivalsOf(int seed, boolean[] covered) {
    List<Integer> rivals = new ArrayList<>();
    int misses = 0;
    for (int other = seed + 1; other < spots.length && misses < patience; other++) {
      if (!covered[other] && clash(seed, other)) {
        rivals.add(other);
        misses = 0;
      } else {
        misses++;
      }
    }
    return rivals;
  }

  /** Removes and returns the first candidate, and each later one that clashes with all so far. */
  private List<Integer> drawClique(List<Integer> candidates) {
    List<Integer> clique = new ArrayList<>();
    List<Integer> rest = new ArrayList<>();
    for (int candidate : candidates) {
      (clashesWithAll(candidate, clique) ? clique : rest).add(candidate);
    }
    candidates.clear();
    candidates.addAll(rest);
    return clique;
  }

  private boolean clashesWithAll(int candidate, List<Integer> clique) {
    for (int member : clique) {
      if (!clash(member, candidate)) {
        return false;
      }
    }
    return true;
  }

  private boolean clash(int one, int other) {
    return domains.checker.clash(kind, spots[one], kind, spots[other]);
  }
}
