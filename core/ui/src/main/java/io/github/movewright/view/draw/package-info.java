/**
 * Painting screens and pictures with any graphics library, and measuring text for a terminal.
 * Implement {@link io.github.movewright.view.draw.Canvas}, and hand it to a {@link
 * io.github.movewright.view.draw.ScreenRenderer}.
 */
@NullMarked
package io.github.movewright.view.draw;

import org.jspecify.annotations.NullMarked;
