/** The forms that a player is shown, and which commands are on offer. */
@NullMarked
package io.github.movewright.control.internal.menu;

import org.jspecify.annotations.NullMarked;
