/** Reads users' games and files for the engines, and reports their faults. Not API. */
@NullMarked
package io.github.movewright.game.internal;

import org.jspecify.annotations.NullMarked;
