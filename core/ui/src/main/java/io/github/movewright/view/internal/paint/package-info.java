/** Lays out a screen in pixels and paints it on a canvas, alike for every front end. */
@NullMarked
package io.github.movewright.view.internal.paint;

import org.jspecify.annotations.NullMarked;
