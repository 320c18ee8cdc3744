/**
 * The machinery behind {@code Laws}. Not API.
 *
 * <ul>
 *   <li>{@code Law} words each law, the {@code ...Checks} classes test them, and {@code
 *       BuiltInLaws} lists those that a game gets.
 *   <li>{@code LawRunner} is one run. {@code PlayChecker} follows a play that {@code
 *       ChoiceSequence} decodes from integers, {@code StateEnumeration} visits all states breadth
 *       first, and {@code MoveSampler} picks the moves to try in each.
 *   <li>{@code Shrinker} shortens a {@code Counterexample} by delta debugging.
 * </ul>
 */
@NullMarked
package io.github.movewright.laws.internal;

import org.jspecify.annotations.NullMarked;
