/**
 * What is before the player. {@code Desk} decides which match is in play, {@code Loader} gets one
 * ready, and {@code Front} holds the form in front of it. None of them knows a particular menu.
 */
@NullMarked
package io.github.movewright.control.internal.desk;

import org.jspecify.annotations.NullMarked;
