/**
 * The machinery of the middle layer, which the library's own front ends drive directly. {@link
 * io.github.movewright.control.internal.Session} is the way in. {@code MatchPlay} runs one match,
 * {@code ReplayViewer} its replay, and {@code Ports} holds what the platform hands in.
 */
@NullMarked
package io.github.movewright.control.internal;

import org.jspecify.annotations.NullMarked;
