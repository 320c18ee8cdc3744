/** The solver and the opponents, and the answers and limits that every search shares. */
@NullMarked
package io.github.movewright.search;

import org.jspecify.annotations.NullMarked;
