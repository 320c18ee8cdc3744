/**
 * A game's looks and controls as plain data, and their drawing as text and SVG. Start at {@link
 * io.github.movewright.view.Presentation}.
 *
 * <p>The machinery is in {@code internal}: {@code picture.Flattener} turns a picture into parts,
 * {@code paint.ScreenLayout} places the panels, {@code paint.Motion} glides the parts, {@code
 * paint.PartRenderer} paints them, {@code svg.SvgAnimation} writes SVG, {@code text.TextScreen}
 * fits text to a terminal, and {@code advice.DefaultAdviser} chooses who gives hints.
 */
@NullMarked
package io.github.movewright.view;

import org.jspecify.annotations.NullMarked;
