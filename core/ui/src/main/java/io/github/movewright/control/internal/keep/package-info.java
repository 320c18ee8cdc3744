/** Keeping matches and progress in a storage that other runs may share. */
@NullMarked
package io.github.movewright.control.internal.keep;

import org.jspecify.annotations.NullMarked;
