/**
 * The replay file. {@code ReplayWriter} writes it through {@code AtomicFile}; {@code ReplayHeader}
 * and {@code ReplayLoader} read it, word by word from each {@code ReplayLine}.
 */
@NullMarked
package io.github.movewright.match.internal.file;

import org.jspecify.annotations.NullMarked;
