/**
 * Stands in for {@code Formatter}, and so for {@code String.format} and {@code printf}. TeaVM's
 * lacks {@code %n}, {@code %e} and {@code %g}, and rounds halves to even.
 */
@NullMarked
package io.github.movewright.web.internal.jdk.format;

import org.jspecify.annotations.NullMarked;
