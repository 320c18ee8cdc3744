/**
 * What every front end does between a key and a screen: undo, hints, the computer's turns, the
 * clock and the replay. Start at {@link io.github.movewright.control.Controller}.
 */
@NullMarked
package io.github.movewright.control;

import org.jspecify.annotations.NullMarked;
