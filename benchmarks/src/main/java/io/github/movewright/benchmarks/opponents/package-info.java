/** Games with dice, hidden cards and scores, and how well and how fast the opponents play them. */
@NullMarked
package io.github.movewright.benchmarks.opponents;

import org.jspecify.annotations.NullMarked;
