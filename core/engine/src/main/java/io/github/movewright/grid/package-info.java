/** Cells, directions and an immutable grid. 0,0 is the top left. */
@NullMarked
package io.github.movewright.grid;

import org.jspecify.annotations.NullMarked;
