/**
 * The machinery behind {@code Arena}. Not API. {@code ArenaGame} plays one game between {@code
 * Entrant}s, a {@code Tally} counts one entrant's results, and {@code ConfidenceInterval} has
 * Wilson's and Student's intervals.
 */
@NullMarked
package io.github.movewright.search.internal.arena;

import org.jspecify.annotations.NullMarked;
