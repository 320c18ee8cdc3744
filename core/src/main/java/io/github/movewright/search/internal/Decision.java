package io.github.movewright.search.internal;

import io.github.movewright.game.Status;
import org.jspecify.annotations.Nullable;

/**
 * What an opponent's search came to, from which the API makes a {@code Choice}.
 *
 * @param outcome how perfect play ends, if that is proved
 */
public record Decision<M>(M move, double value, @Nullable Status outcome) {}
