package io.github.movewright.web.internal.jdk;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Stands in for the engine's reflection on records. */
final class WebRecords {
  private WebRecords() {}

  static @Nullable Object[] parts(Object record) {
    return record instanceof OpenRecord open ? open.componentsOfOpenRecord() : new Object[0];
  }

  static List<String> names(Object record) {
    return List.of();
  }

  static boolean comparesByParts(Object record) {
    return record instanceof OpenRecord;
  }
}
