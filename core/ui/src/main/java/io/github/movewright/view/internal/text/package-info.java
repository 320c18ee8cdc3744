/** Draws a screen as text, with or without the escape codes of a terminal. */
@NullMarked
package io.github.movewright.view.internal.text;

import org.jspecify.annotations.NullMarked;
