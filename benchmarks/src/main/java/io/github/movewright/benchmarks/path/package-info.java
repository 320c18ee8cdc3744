/** The pathfinder beside gdx-ai, gand and SquidLib. */
@NullMarked
package io.github.movewright.benchmarks.path;

import org.jspecify.annotations.NullMarked;
