/**
 * What a search has taken of the heap. {@code MemoryAccount} decides when it must stop, and {@code
 * Heap} is all that asks the JVM.
 */
@NullMarked
package io.github.movewright.search.internal.memory;

import org.jspecify.annotations.NullMarked;
