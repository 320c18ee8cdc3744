/**
 * The parts of the JDK that Movewright uses and TeaVM lacks or gets wrong. A page has one thread,
 * so none of them locks.
 */
@NullMarked
package io.github.movewright.web.internal.jdk;

import org.jspecify.annotations.NullMarked;
