/** Solving and generating logic puzzles, beside Choco and the generators of Simon Tatham. */
@NullMarked
package io.github.movewright.benchmarks.logic;

import org.jspecify.annotations.NullMarked;
