/** The hints and computer player that a game gets without asking. */
@NullMarked
package io.github.movewright.view.internal.advice;

import org.jspecify.annotations.NullMarked;
