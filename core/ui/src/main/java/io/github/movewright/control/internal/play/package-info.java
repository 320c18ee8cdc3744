/** One match at a front end: input, undo, the adviser's part, the replay and hidden hands. */
@NullMarked
package io.github.movewright.control.internal.play;

import org.jspecify.annotations.NullMarked;
