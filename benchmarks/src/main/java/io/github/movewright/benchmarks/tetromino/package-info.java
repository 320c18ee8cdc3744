/** What the falling blocks cost, and how long their bot lasts. */
@NullMarked
package io.github.movewright.benchmarks.tetromino;

import org.jspecify.annotations.NullMarked;
