/**
 * Puzzles that are solved by deduction: state the rules once, and get solutions, hints, a grade and
 * new puzzles. Start at {@link io.github.movewright.logic.LogicPuzzle}.
 *
 * <p>In {@code internal}, each {@code Statement} becomes {@code Constraint}s, which a {@code
 * Propagator} keeps consistent. {@code Labelling} searches, and {@code Probing} supposes. A {@code
 * Reasoner} finds the steps that are open to a player, from which the {@code Tutor} makes hints and
 * the {@code Grader} a grade. The {@code ClueReducer} takes idle clues away.
 */
@NullMarked
package io.github.movewright.logic;

import org.jspecify.annotations.NullMarked;
