/**
 * The one saved form: what a front end adds to a match's text, finding the game that a text belongs
 * to, and links.
 */
@NullMarked
package io.github.movewright.control.internal.saved;

import org.jspecify.annotations.NullMarked;
