package io.github.movewright.match.internal;

import io.github.movewright.game.Settings;

/**
 * All that is saved of a match.
 *
 * @param ticksSpent all the time that has passed in play, undone or not
 */
public record MatchRecord<S, M>(
    Timeline<S, M> timeline, Journal journal, Settings options, long ticksSpent) {}
