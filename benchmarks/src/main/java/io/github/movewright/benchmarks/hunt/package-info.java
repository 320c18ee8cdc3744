/** The cost of a tick and of a step in the treasure hunt, on the usual field and a large one. */
@NullMarked
package io.github.movewright.benchmarks.hunt;

import org.jspecify.annotations.NullMarked;
