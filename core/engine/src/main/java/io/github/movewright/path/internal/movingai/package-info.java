/** The readers of Moving AI maps and scenarios. Not API. */
@NullMarked
package io.github.movewright.path.internal.movingai;

import org.jspecify.annotations.NullMarked;
