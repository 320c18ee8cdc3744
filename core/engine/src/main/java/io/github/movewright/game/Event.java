package io.github.movewright.game;

/**
 * Something that happened in a step, such as a treasure taken. Events are returned values, usually
 * records; {@link Step#events(Class)} picks them out by class.
 */
public interface Event {}
