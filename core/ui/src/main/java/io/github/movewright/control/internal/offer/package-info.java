/** How games are offered: their presets, daily puzzles, and the editor that comes with a pack. */
@NullMarked
package io.github.movewright.control.internal.offer;

import org.jspecify.annotations.NullMarked;
