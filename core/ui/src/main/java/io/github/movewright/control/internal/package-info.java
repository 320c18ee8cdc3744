/**
 * The machinery behind a controller. {@code Session} holds the form that is up and carries out
 * commands, {@code Desk} decides which match is in play, and {@code Loader} gets one ready.
 *
 * <p>The parts lie below, and each uses only those before it: {@code saved}, {@code keep}, {@code
 * think}, {@code play} and {@code menu}.
 */
@NullMarked
package io.github.movewright.control.internal;

import org.jspecify.annotations.NullMarked;
