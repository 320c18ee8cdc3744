package io.github.movewright.control.internal;

import io.github.movewright.view.Cue;
import java.util.concurrent.Executor;
import java.util.function.Consumer;

/** All that a session needs from the platform, apart from the time that it is told of. */
public record Ports(
    Executor thinking, Consumer<Cue> sound, Consumer<Throwable> errors, MatchStore saves) {}
