/** What scenes and presentations are made of, and the following of a match. Not API. */
@NullMarked
package io.github.movewright.view.internal;

import org.jspecify.annotations.NullMarked;
