/** Routes and distances on a grid. */
@NullMarked
package io.github.movewright.path;

import org.jspecify.annotations.NullMarked;
