/** Opens any game in a window or a terminal. */
@NullMarked
package io.github.movewright.player;

import org.jspecify.annotations.NullMarked;
