/** What the controller gets from a desktop: a thread, time, sound, files and a log. */
@NullMarked
package io.github.movewright.player.host;

import org.jspecify.annotations.NullMarked;
