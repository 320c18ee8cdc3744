/**
 * A designer's workshop for any one-player puzzle. {@link io.github.movewright.design.Rating} says
 * how hard a level is, and {@link io.github.movewright.design.Generator} finds good ones.
 *
 * <p>{@code LevelSearch} draws candidates and climbs from them, and {@code CandidateRater} tries
 * one.
 */
@NullMarked
package io.github.movewright.design;

import org.jspecify.annotations.NullMarked;
