/** The placer beside Choco. */
@NullMarked
package io.github.movewright.benchmarks.place;

import org.jspecify.annotations.NullMarked;
