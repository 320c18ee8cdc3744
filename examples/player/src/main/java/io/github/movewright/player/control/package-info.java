/** All that the window and the terminal have in common, free of any toolkit. */
@NullMarked
package io.github.movewright.player.control;

import org.jspecify.annotations.NullMarked;
