/** What scenes and presentations are made of. Not API. */
@NullMarked
package io.github.movewright.view.internal;

import org.jspecify.annotations.NullMarked;
