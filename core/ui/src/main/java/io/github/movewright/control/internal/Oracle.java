package io.github.movewright.control.internal;

/** Gets questions answered in the background. It is given one at a time. */
@FunctionalInterface
public interface Oracle {
  /** Starts on a question, and returns what cancels it. */
  Runnable start(Question<?> question);
}
