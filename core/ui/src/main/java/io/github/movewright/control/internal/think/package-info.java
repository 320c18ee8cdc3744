/** Slow work as questions, which are answered on a thread or by a worker. */
@NullMarked
package io.github.movewright.control.internal.think;

import org.jspecify.annotations.NullMarked;
