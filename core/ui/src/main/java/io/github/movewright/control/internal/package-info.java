/**
 * The machinery behind a controller, which ties the parts together. Each part uses only those
 * before it: {@code offer}, {@code saved}, {@code keep}, {@code think}, {@code play}, {@code desk}
 * and {@code menu}. The last three also read the {@code Platform}, which a front end hands in.
 */
@NullMarked
package io.github.movewright.control.internal;

import org.jspecify.annotations.NullMarked;
