/**
 * A terrain as the searches see it: {@code CostMap} is the immutable value, and {@code FlatMap} its
 * working copy in flat arrays. Not API.
 */
@NullMarked
package io.github.movewright.path.internal.grid;

import org.jspecify.annotations.NullMarked;
