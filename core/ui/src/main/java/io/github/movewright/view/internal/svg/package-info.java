/** Writes screens as SVG documents, still or animated. */
@NullMarked
package io.github.movewright.view.internal.svg;

import org.jspecify.annotations.NullMarked;
