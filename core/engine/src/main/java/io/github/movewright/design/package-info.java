/**
 * A designer's workshop for any one-player puzzle. {@link io.github.movewright.design.Rating} says
 * how hard a level is, and {@link io.github.movewright.design.Generator} finds good ones. A {@link
 * io.github.movewright.design.LevelFormat} makes levels of pictures in text, and reads files of
 * them.
 *
 * <p>{@code LevelSearch} draws candidates and climbs from them, {@code CandidateRater} tries one,
 * and {@code PackChooser} picks a pack from them.
 */
@NullMarked
package io.github.movewright.design;

import org.jspecify.annotations.NullMarked;
