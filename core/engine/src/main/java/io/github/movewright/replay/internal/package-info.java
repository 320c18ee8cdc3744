/** What the recorder shares with the match and hides from users: how a playback is driven. */
@NullMarked
package io.github.movewright.replay.internal;

import org.jspecify.annotations.NullMarked;
