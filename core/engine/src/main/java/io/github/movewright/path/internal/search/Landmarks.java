package io.github.movewright.path.internal.search;

import io.github.movewright.path.internal.grid.CostMap;
import io.github.movewright.path.internal.grid.StepRules;
import io.github.movewright.search.Answer;
import java.util.Arrays;
import java.util.function.Function;

/**
 * The cost from every cell to each of a few far-flung ones (Goldberg and Harrelson's ALT). A cell
 * that is 100 from a landmark is at least 70 from a goal that is 30 from it. That bound knows of
 * walls and mud, and still holds when cells get dearer or steps are forbidden. Once filled, it
 * never changes.
 */
public final class Landmarks {
  private static final int COUNT = 16;

  /** What preparing takes at its height: the tables, the regions and the selection. */
  static final int BYTES_A_CELL =
      COUNT * Float.BYTES + Regions.BYTES_A_CELL + LandmarkSelection.BYTES_A_CELL;

  // Twice a float's rounding, so that a bound is never too high.
  private static final double MARGIN = 0x1p-23;
  // A bound still holds if all costs above some size are cut down to it, which keeps it finite.
  private static final double HIGHEST = 1e38;

  private final CostMap terrain;
  private final StepRules rules;
  private final RefusedSteps refused;
  private final Regions regions;
  // Regions share no cell, so each table serves one landmark in every region.
  private final float[][] tables;

  Landmarks(CostMap terrain, StepRules rules) {
    this.terrain = terrain;
    this.rules = rules;
    refused = new RefusedSteps(terrain.index().height);
    regions = new Regions(terrain.index().size);
    tables = new float[COUNT][terrain.index().size];
  }

  /** Fills the tables, each by one search backwards from its landmarks. */
  Answer<Landmarks> fill(Workspace workspace, GridQuery asked) {
    GridQuery query = new GridQuery(refused.noting(rules), null, asked.budget());
    if (!regions.label(workspace.map, query.rules(), query.budget())) {
      return query.budget().stopped();
    }
    LandmarkSelection selection = new LandmarkSelection(regions, terrain.index().size);
    for (float[] table : tables) {
      Function<GridAStar, Answer<float[]>> measure =
          search ->
              search
                  .cover(selection.next(), true, Double.POSITIVE_INFINITY)
                  .map(tree -> copy(tree, selection, table));
      if (!workspace.search(query, false, measure).isFound()) {
        return query.budget().stopped();
      }
    }
    return new Answer.Found<>(this);
  }

  /** Returns whether the bounds are sure to hold on another terrain, under other rules. */
  public boolean holdFor(CostMap otherTerrain, StepRules otherRules) {
    return otherRules.areWithin(rules) && otherTerrain.isNowhereCheaperThan(terrain);
  }

  /** Returns whether a step from a cell of a box has opened since the tables were filled. */
  boolean areOutdatedBy(StepRules present, CellBox box) {
    return refused.anyIsAllowed(present, box);
  }

  /** Returns those of some goals that lie in the region of an open start. */
  int[] inRegionOf(int start, int[] goals) {
    int[] kept = new int[goals.length];
    int count = 0;
    for (int goal : goals) {
      if (regions.of(goal) == regions.of(start)) {
        kept[count++] = goal;
      }
    }
    return Arrays.copyOf(kept, count);
  }

  /** Returns the bound that is highest at the start. Asking more landmarks saves under a tenth. */
  Bound bound(int start, int[] goals) {
    Bound best = new Bound(tables[0], goals);
    for (int table = 1; table < COUNT; table++) {
      Bound bound = new Bound(tables[table], goals);
      best = bound.from(start) > best.from(start) ? bound : best;
    }
    return best;
  }

  private static float[] copy(SearchTree tree, LandmarkSelection selection, float[] costs) {
    selection.note(tree);
    for (int cell = 0; cell < costs.length; cell++) {
      costs[cell] = (float) Math.min(tree.to(cell), HIGHEST);
    }
    return costs;
  }

  /** What one landmark says of the cost from any cell to some goals. */
  static final class Bound {
    private final float[] costs;
    private final double atGoals;

    Bound(float[] costs, int[] goals) {
      this.costs = costs;
      float most = 0;
      for (int goal : goals) {
        most = Math.max(most, costs[goal]);
      }
      atGoals = most * (1 + MARGIN) + Float.MIN_NORMAL;
    }

    double from(int cell) {
      return costs[cell] * (1 - MARGIN) - atGoals;
    }
  }
}
