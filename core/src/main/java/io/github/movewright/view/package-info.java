/** What a game looks like and how it is controlled, as data that any front end can use. */
@NullMarked
package io.github.movewright.view;

import org.jspecify.annotations.NullMarked;
