/** The solver and the river engine beside Hipster and a plain search. */
@NullMarked
package io.github.movewright.benchmarks.solver;

import org.jspecify.annotations.NullMarked;
