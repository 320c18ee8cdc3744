/**
 * The machinery of the middle layer, which the library's own front ends drive directly. {@link
 * io.github.movewright.control.internal.Session} is the way in, and {@code Ports} holds what the
 * platform hands it. It shows a {@code Display}, and every menu or question as a {@code Form}.
 *
 * <p>{@code MatchPlay} runs one match, with {@code AdviserPlay} for hints and the computer, {@code
 * ReplayViewer} for its replay and {@code HandOver} for hidden games. {@code MatchStack} keeps the
 * matches before it, and {@code Packs} the levels, pars and progress. Slow work is a {@code
 * Question}, which a {@code Oracle} gets answered on a thread or by a {@code RemoteAdviser}.
 */
@NullMarked
package io.github.movewright.control.internal;

import org.jspecify.annotations.NullMarked;
