package io.github.movewright.puzzles.released;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Two breaks that a comparison of jars lets through: a new default method can collide with one of
 * the user's own, and a record's new component breaks the patterns that take it apart.
 */
class ShapesTest {
  @Test
  void openInterfacesGainNoMethodAndRecordsNoComponent() throws ClassNotFoundException {
    Recording recording = new Recording();
    for (String line : Recording.read("shapes.txt").lines().toList()) {
      String name = line.substring(0, line.indexOf(':'));
      recording.add(name, members(Class.forName("io.github.movewright." + name)));
    }
    recording.assertSameAs("shapes.txt");
  }

  private static List<String> members(Class<?> type) {
    if (type.isRecord()) {
      return Stream.of(type.getRecordComponents()).map(RecordComponent::getName).toList();
    }
    return Stream.of(type.getMethods())
        .filter(method -> !Modifier.isStatic(method.getModifiers()))
        .map(Method::getName)
        .sorted()
        .toList();
  }
}
