/** Runs the benchmarks and prints their table. */
@NullMarked
package io.github.movewright.benchmarks;

import org.jspecify.annotations.NullMarked;
