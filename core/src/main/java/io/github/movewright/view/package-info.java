/**
 * A game's looks and controls as plain data, and their drawing as text and SVG. Start at {@link
 * io.github.movewright.view.Presentation}.
 */
@NullMarked
package io.github.movewright.view;

import org.jspecify.annotations.NullMarked;
