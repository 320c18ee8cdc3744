package io.github.movewright.path.internal.movingai;

import java.util.BitSet;

/**
 * What a map file says.
 *
 * @param width the number of columns
 * @param height the number of rows
 * @param land a bit for each cell in reading order
 */
public record MapFile(int width, int height, BitSet land) {}
