/** The front end for a desktop, in Swing. */
@NullMarked
package io.github.movewright.player.window;

import org.jspecify.annotations.NullMarked;
