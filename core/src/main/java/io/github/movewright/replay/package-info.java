/** Time with no game: the time-stamped list, its recorder and the clocks. */
@NullMarked
package io.github.movewright.replay;

import org.jspecify.annotations.NullMarked;
