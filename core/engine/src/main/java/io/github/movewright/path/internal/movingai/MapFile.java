package io.github.movewright.path.internal.movingai;

import java.util.BitSet;

/**
 * What a map file says.
 *
 * @param width the number of columns
 * @param height the number of rows
 * @param land a bit for each cell in reading order
 * @param water the same for water
 */
public record MapFile(int width, int height, BitSet land, BitSet water) {
  /** Returns whether a cell of the map is land. */
  public boolean isLand(int x, int y) {
    return land.get(y * width + x);
  }

  /** Returns whether a cell of the map is water. */
  public boolean isWater(int x, int y) {
    return water.get(y * width + x);
  }
}
