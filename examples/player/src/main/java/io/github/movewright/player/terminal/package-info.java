/** The front end for a terminal. */
@NullMarked
package io.github.movewright.player.terminal;

import org.jspecify.annotations.NullMarked;
