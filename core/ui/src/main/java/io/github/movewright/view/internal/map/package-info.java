/** A pathfinder's terrain and answers, as text and as a picture. Not API. */
@NullMarked
package io.github.movewright.view.internal.map;

import org.jspecify.annotations.NullMarked;
