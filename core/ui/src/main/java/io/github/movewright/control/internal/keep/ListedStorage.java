package io.github.movewright.control.internal.keep;

import io.github.movewright.control.Storage;
import java.io.IOException;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * Gives a list of names to a storage that has none. Such a storage may not delete either, so the
 * texts lie in numbered cells that are used again, and one more text says which cell has which.
 */
record ListedStorage(Storage storage) implements Storage {
  private static final String LIST = "kept.list";

  @Override
  public Optional<Set<String>> names() throws IOException {
    return Optional.of(cells().keySet());
  }

  @Override
  public Optional<String> read(String name) throws IOException {
    synchronized (storage) {
      String cell = cells().get(name);
      return cell == null ? Optional.empty() : storage.read(cell);
    }
  }

  @Override
  public void write(String name, String text) throws IOException {
    synchronized (storage) {
      Map<String, String> cells = cells();
      Set<String> taken = new HashSet<>(cells.values());
      int free = 1;
      while (taken.contains("kept." + free)) {
        free++;
      }
      String cell = cells.getOrDefault(name, "kept." + free);
      storage.write(cell, text);
      cells.put(name, cell);
      store(cells);
    }
  }

  @Override
  public void delete(String name) throws IOException {
    synchronized (storage) {
      Map<String, String> cells = cells();
      String cell = cells.remove(name);
      if (cell != null) {
        store(cells);
        storage.delete(cell);
      }
    }
  }

  private Map<String, String> cells() throws IOException {
    Map<String, String> cells = new TreeMap<>();
    for (String line : storage.read(LIST).orElse("").lines().toList()) {
      String[] parts = line.replace("\ufeff", "").strip().split(" ", -1);
      if (parts.length == 2) {
        cells.put(parts[0], parts[1]);
      }
    }
    return cells;
  }

  private void store(Map<String, String> cells) throws IOException {
    storage.write(
        LIST,
        cells.entrySet().stream()
            .map(cell -> cell.getKey() + " " + cell.getValue() + "\n")
            .collect(Collectors.joining()));
  }
}
