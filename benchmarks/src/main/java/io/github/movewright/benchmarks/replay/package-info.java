/** The replay list beside the JDK's collections, and long matches. */
@NullMarked
package io.github.movewright.benchmarks.replay;

import org.jspecify.annotations.NullMarked;
