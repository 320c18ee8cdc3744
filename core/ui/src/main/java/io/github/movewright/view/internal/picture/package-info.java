/** What a picture is made of, and its geometry. */
@NullMarked
package io.github.movewright.view.internal.picture;

import org.jspecify.annotations.NullMarked;
