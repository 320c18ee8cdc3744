/**
 * Compact tables for millions of states: the {@code PagedList}s, which grow without copying, and
 * {@code NodeIndex}, a hash table with open addressing. Not API.
 */
@NullMarked
package io.github.movewright.search.internal.tables;

import org.jspecify.annotations.NullMarked;
