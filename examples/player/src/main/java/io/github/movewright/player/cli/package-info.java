/** The command line. */
@NullMarked
package io.github.movewright.player.cli;

import org.jspecify.annotations.NullMarked;
