/** The page of all the games in the catalogue. */
@NullMarked
package io.github.movewright.web.internal;

import org.jspecify.annotations.NullMarked;
