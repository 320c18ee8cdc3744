/**
 * The parts of the JDK that TeaVM 0.16 lacks or gets wrong. Each names the fault, and can go when
 * {@code ConformanceTest} passes without it. A page has one thread, so none of them locks.
 */
@NullMarked
package io.github.movewright.web.internal.jdk;

import org.jspecify.annotations.NullMarked;
