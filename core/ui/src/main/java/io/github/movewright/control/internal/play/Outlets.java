package io.github.movewright.control.internal.play;

import io.github.movewright.match.Update;
import io.github.movewright.view.Cue;
import java.util.function.Consumer;

/**
 * Where a match in play sends what it has to tell.
 *
 * @param textOnly whether the front end shows only tiles, and no pictures
 */
public record Outlets(
    Consumer<? super Cue> sound,
    Consumer<? super Throwable> errors,
    Consumer<? super Update<?, ?>> updates,
    boolean textOnly) {}
