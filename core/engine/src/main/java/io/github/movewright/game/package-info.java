/** The contract between a game's rules and every engine, and the interfaces a game can opt into. */
@NullMarked
package io.github.movewright.game;

import org.jspecify.annotations.NullMarked;
