/**
 * Routes, distances and sight on a grid. Start at {@link io.github.movewright.path.Pathfinder}.
 *
 * <p>The algorithms are in {@code internal.search}, where {@code Workspace} picks one for each
 * query:
 *
 * <ul>
 *   <li>{@code GridAStar}: A* and Dijkstra's algorithm, for any costs and any movement
 *   <li>{@code Landmarks}: the ALT heuristic that a prepared pathfinder gives it
 *   <li>{@code JumpPointSearch}: between two cells, where all cells cost 1
 *   <li>{@code HadlockSearch}: the same four-way, among scattered walls
 *   <li>{@code GridBreadthFirst}: four-way fields and nearest goals, where all cells cost 1
 *   <li>{@code BitboardFirstStep}: the first step to such a goal, if it is close by
 *   <li>{@code PlaneBreadthFirst}: breadth-first search with no edges
 *   <li>{@code Shadowcasting}: fields of view and lines of sight
 *   <li>{@code PathSmoothing}: straightened routes
 * </ul>
 */
@NullMarked
package io.github.movewright.path;

import org.jspecify.annotations.NullMarked;
