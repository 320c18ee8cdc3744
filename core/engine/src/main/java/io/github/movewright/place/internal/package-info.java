/**
 * The placer's searches, which {@code PlacementSearch} starts. They know items and spots by number.
 * A kind is all the items that are equal, and an option is a kind on a spot that it may use.
 */
@NullMarked
package io.github.movewright.place.internal;

import org.jspecify.annotations.NullMarked;
