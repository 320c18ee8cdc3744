/** The searches on a grid, and the {@code Workspace} that picks one for each query. Not API. */
@NullMarked
package io.github.movewright.path.internal.search;

import org.jspecify.annotations.NullMarked;
