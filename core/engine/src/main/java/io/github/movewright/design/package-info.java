/**
 * A designer's workshop for any one-player puzzle. {@link io.github.movewright.design.Rating} says
 * how hard a level is, and {@link io.github.movewright.design.Generator} finds good ones.
 *
 * <p>{@code LevelSearch} draws candidates and climbs from them, {@code CandidateRater} tries one,
 * and {@code Workers} run that on one thread or several.
 */
@NullMarked
package io.github.movewright.design;

import org.jspecify.annotations.NullMarked;
