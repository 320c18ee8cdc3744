/**
 * The level editor of a pack of pictures. It is a game like any other, whose state is the picture
 * and whose moves are edits, so every front end shows it, and undo and kept drafts come with it.
 */
@NullMarked
package io.github.movewright.view.internal.editor;

import org.jspecify.annotations.NullMarked;
