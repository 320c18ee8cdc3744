/**
 * What runs at build time: TeaVM's compiler, told of the JDK's stand-ins, and the packing of its
 * output into one file.
 */
@NullMarked
package io.github.movewright.web.internal.teavm;

import org.jspecify.annotations.NullMarked;
