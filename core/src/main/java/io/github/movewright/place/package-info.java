/** Items put on spots under rules, by backtracking. */
@NullMarked
package io.github.movewright.place;

import org.jspecify.annotations.NullMarked;
