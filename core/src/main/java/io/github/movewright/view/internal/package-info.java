/**
 * What the view shares with the player and hides from users: the layout and painting of pictures,
 * and the following of a match.
 */
@NullMarked
package io.github.movewright.view.internal;

import org.jspecify.annotations.NullMarked;
