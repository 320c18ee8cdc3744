/**
 * A game as one web page: {@link io.github.movewright.web.WebPlayer} shows it, and {@link
 * io.github.movewright.web.PageBuilder} makes the file.
 */
@NullMarked
package io.github.movewright.web;

import org.jspecify.annotations.NullMarked;
