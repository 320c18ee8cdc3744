package io.github.movewright.place.internal;

import java.util.function.Predicate;

/** A user's rule on a finished placement, with its name. */
public record WholeRule(String name, Predicate<Assignment> test) {}
