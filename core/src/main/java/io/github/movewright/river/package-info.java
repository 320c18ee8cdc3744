/** River-crossing puzzles from a cast and three kinds of rule. */
@NullMarked
package io.github.movewright.river;

import org.jspecify.annotations.NullMarked;
