package io.github.movewright.control.internal.keep;

import io.github.movewright.control.Storage;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A storage that lasts for one run. */
public final class MemoryStorage implements Storage {
  private final Map<String, String> texts = new HashMap<>();

  @Override
  public Optional<String> read(String name) {
    return Optional.ofNullable(texts.get(name));
  }

  @Override
  public void write(String name, String text) {
    texts.put(name, text);
  }

  @Override
  public Optional<Set<String>> names() {
    return Optional.of(Set.copyOf(texts.keySet()));
  }

  @Override
  public void delete(String name) {
    texts.remove(name);
  }
}
