/**
 * Stands in for {@code java.util.regex}. TeaVM's engine lacks {@code \h}, {@code \R}, {@code
 * \x{...}} and several properties, captures all repeats of a group, and splits wrongly at an empty
 * match.
 */
@NullMarked
package io.github.movewright.web.internal.jdk.regex;

import org.jspecify.annotations.NullMarked;
