package io.github.movewright.laws.internal;

import java.util.function.Consumer;

/** One test of a law, which throws a {@link Violation} if it fails. */
public record Check<S, M>(Law law, Scope scope, Consumer<Visit<S, M>> test) {
  /** What a check looks at, and so how often it runs. */
  enum Scope {
    /** A state and the moves from it. */
    STATE,
    /** The step that led to a position: once for every way of getting to a state. */
    STEP,
    /** All the play that led to a position: once, at its end. */
    PLAY
  }
}
