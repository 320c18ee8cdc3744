package io.github.movewright.control;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A storage with room for so many characters, or one that refuses every write. */
final class CrampedStorage implements Storage {
  final Map<String, String> texts = new HashMap<>();
  int room = Integer.MAX_VALUE;
  boolean locked;
  int listings;

  @Override
  public Optional<String> read(String name) {
    return Optional.ofNullable(texts.get(name));
  }

  @Override
  public void write(String name, String text) throws IOException {
    if (locked) {
      throw new IOException("it is locked");
    }
    if (used() - read(name).orElse("").length() + text.length() > room) {
      throw new FullException("the box is full");
    }
    texts.put(name, text);
  }

  @Override
  public Optional<Set<String>> names() {
    listings++;
    return Optional.of(Set.copyOf(texts.keySet()));
  }

  @Override
  public void delete(String name) {
    texts.remove(name);
  }

  int used() {
    return texts.values().stream().mapToInt(String::length).sum();
  }

  long matches() {
    return texts.keySet().stream().filter(name -> name.endsWith(".match")).count();
  }
}
