/** The algorithms behind {@code search}, one package for each engine. Not API. */
@NullMarked
package io.github.movewright.search.internal;

import org.jspecify.annotations.NullMarked;
