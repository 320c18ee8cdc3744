/** The cost of a move in five in a row, and the strength of its computer player. */
@NullMarked
package io.github.movewright.benchmarks.inarow;

import org.jspecify.annotations.NullMarked;
