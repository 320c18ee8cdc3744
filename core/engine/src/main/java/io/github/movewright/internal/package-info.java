/** Code that the library's own parts share. It is not API and changes without notice. */
@NullMarked
package io.github.movewright.internal;

import org.jspecify.annotations.NullMarked;
